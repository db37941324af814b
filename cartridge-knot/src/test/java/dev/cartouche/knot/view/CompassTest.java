package dev.cartouche.knot.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.knot.rules.Peg;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class CompassTest {
  @Property(seed = "1", tries = 300)
  void arrowsReachEveryChoiceFromAnyPeg(
      @ForAll @Size(min = 1, max = 18) Set<@IntRange(max = 29) Integer> places,
      @ForAll @IntRange(max = 29) int start) {
    List<Peg> choices = places.stream().sorted().map(i -> new Peg(i % 5, i / 5)).toList();
    List<Peg> reached = new ArrayList<>(List.of(new Peg(start % 5, start / 5)));
    for (int i = 0; i < reached.size(); i++) {
      for (int[] way : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        Optional<Peg> next = Compass.next(reached.get(i), choices, way[0], way[1]);
        next.filter(peg -> !reached.contains(peg)).ifPresent(reached::add);
      }
    }
    assertThat(reached).containsAll(choices);
  }
}
