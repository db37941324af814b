package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class DirectionTest {
  private record Cell(int column, int row) {}

  @Property(seed = "1", tries = 300)
  void arrowsReachEveryChoiceFromAnyCell(
      @ForAll @Size(min = 1, max = 18) Set<@IntRange(max = 29) Integer> places,
      @ForAll @IntRange(max = 29) int start) {
    List<Cell> choices = places.stream().sorted().map(i -> new Cell(i % 5, i / 5)).toList();
    List<Cell> reached = new ArrayList<>(List.of(new Cell(start % 5, start / 5)));
    for (int i = 0; i < reached.size(); i++) {
      for (Direction way : Direction.values()) {
        Optional<Cell> next = way.next(reached.get(i), choices, Cell::column, Cell::row);
        next.filter(cell -> !reached.contains(cell)).ifPresent(reached::add);
      }
    }
    assertThat(reached).containsAll(choices);
  }

  @Test
  void aStepStopsAtTheEdgeOfAGrid() {
    assertThat(Direction.DOWN.step(2, 3, 2)).isEqualTo(5);
    assertThat(Direction.DOWN.step(5, 3, 2)).isEqualTo(5);
    assertThat(Direction.RIGHT.step(2, 3, 2)).isEqualTo(2);
  }
}
