package dev.cartouche.knot.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.knot.rules.Attempt;
import dev.cartouche.knot.rules.Level;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.Solver;
import dev.cartouche.knot.rules.State;
import dev.cartouche.spi.Data;
import dev.cartouche.testkit.MemorySave;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private static final Level LEVEL = Levels.get(4);
  private static final List<Object> NONSENSE =
      List.of(-1, 0, 1, 3, 99, Integer.MAX_VALUE, 1.5, "2", true, List.of(), Data.empty());

  @Test
  void aPositionComesBackWithItsWholePuzzle() {
    MemorySave save = MemorySave.empty();
    new Progress(save).keep(begun(4));
    assertThat(new Progress(save).latest()).contains(begun(4));
  }

  @Test
  void aLevelThatWasOnlyLookedAtIsForgottenWhenAnotherOpens() {
    MemorySave save = MemorySave.empty();
    List.of(begun(4), Attempt.at(Levels.get(2)), begun(6)).forEach(new Progress(save)::keep);
    Progress progress = new Progress(save);
    assertThat(progress.latest()).contains(begun(6));
    assertThat(progress.unfinished(4)).contains(begun(4));
    assertThat(progress.unfinished(2)).isEmpty();
  }

  @Test
  void aPositionFromTheFirstReleaseOutlivesAnotherLevelButCannotBePerfect() {
    MemorySave save = MemorySave.empty();
    new Progress(save).keep(begun(4));
    save.write(Data.empty().with("position", save.read().child("position").without("unaided")));
    new Progress(save).keep(begun(6));
    assertThat(new Progress(save).unfinished(4)).contains(new Attempt(begun(4).state(), false));
  }

  @Test
  void aWorseWinKeepsTheBestStars() {
    MemorySave save = MemorySave.empty();
    new Progress(save).keep(wonIn(8));
    assertThat(new Progress(save).stars(4)).isEqualTo(1);
    new Progress(save).keep(wonIn(7));
    new Progress(save).keep(wonIn(20));
    assertThat(new Progress(save).stars(4)).isEqualTo(2);
    assertThat(new Progress(save).latest()).isEmpty();
  }

  @Test
  void starsThatCannotBeEarnedAreLeftOut() {
    MemorySave save = MemorySave.empty();
    save.write(Data.of(Map.of("stars", Map.of("1", 2, "2", 7, "3", -1, "4", "three", "11", 3))));
    assertThat(new Progress(save).totalStars()).isEqualTo(2);
  }

  @Property(seed = "1", tries = 150)
  void aDamagedPositionIsPlayableOrDroppedAndCostsNoStars(@ForAll long seed) {
    MemorySave save = MemorySave.empty();
    new Progress(save).keep(wonIn(3));
    new Progress(save).keep(begun(5));
    new Progress(save).keep(Attempt.at(LEVEL));
    Random random = new Random(seed);
    String part = random.nextBoolean() ? "position" : "earlier";
    save.write(save.read().with(part, damaged(save.read().values().get(part), random)));
    Progress progress = new Progress(save);
    assertThat(progress.totalStars()).isEqualTo(3);
    assertThat(progress.perfect(4)).isTrue();
    assertThat(progress.unfinished(part.equals("position") ? 5 : 4)).isPresent();
    for (int level = 1; level <= Levels.COUNT; level++) {
      progress.unfinished(level).ifPresent(found -> progress.keep(advanced(found.state())));
    }
  }

  /** With one value, at any depth, replaced. */
  private static Object damaged(Object value, Random random) {
    if (value instanceof Data data && random.nextInt(10) > 0) {
      String name = List.copyOf(data.values().keySet()).get(random.nextInt(data.values().size()));
      return data.with(name, damaged(data.values().get(name), random));
    }
    if (value instanceof List<?> list && random.nextInt(10) > 0) {
      List<Object> copy = new ArrayList<>(list);
      int index = random.nextInt(copy.size());
      copy.set(index, damaged(copy.get(index), random));
      return copy;
    }
    return NONSENSE.get(random.nextInt(NONSENSE.size()));
  }

  private static Attempt begun(int level) {
    return advanced(Levels.get(level).start());
  }

  private static Attempt advanced(State state) {
    return new Attempt(state.apply(Solver.hint(state).orElseThrow()).state(), true);
  }

  private static Attempt wonIn(int moves) {
    return new Attempt(new State(LEVEL, List.of(), moves, 1000), true);
  }
}
