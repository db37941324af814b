package dev.cartouche.knot.save;

import static org.assertj.core.api.Assertions.assertThat;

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
    State state = LEVEL.start().apply(Solver.hint(LEVEL.start()).orElseThrow()).state();
    new Progress(save).keep(state);
    assertThat(new Progress(save).position()).contains(state);
  }

  @Test
  void aWorseWinKeepsTheBestStars() {
    MemorySave save = MemorySave.empty();
    new Progress(save).keep(wonIn(8));
    assertThat(new Progress(save).stars(4)).isEqualTo(1);
    new Progress(save).keep(wonIn(7));
    new Progress(save).keep(wonIn(20));
    assertThat(new Progress(save).stars(4)).isEqualTo(2);
    assertThat(new Progress(save).position()).isEmpty();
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
    new Progress(save).keep(LEVEL.start());
    save.write(
        save.read().with("position", damaged(save.read().child("position"), new Random(seed))));
    Progress progress = new Progress(save);
    assertThat(progress.totalStars()).isEqualTo(3);
    progress
        .position()
        .ifPresent(
            state -> {
              progress.keep(state.apply(Solver.hint(state).orElseThrow()).state());
              assertThat(state.level().number()).isBetween(1, Levels.COUNT);
            });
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

  private static State wonIn(int moves) {
    return new State(LEVEL, List.of(), moves, 1000);
  }
}
