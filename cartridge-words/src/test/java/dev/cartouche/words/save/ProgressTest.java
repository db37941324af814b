package dev.cartouche.words.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Data;
import dev.cartouche.testkit.MemorySave;
import dev.cartouche.words.rules.Clock;
import dev.cartouche.words.rules.Mode;
import dev.cartouche.words.rules.Rack;
import dev.cartouche.words.rules.Run;
import dev.cartouche.words.rules.lexicon.Target;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private static final List<Object> NONSENSE =
      List.of(
          -1, 0, 1L << 40, 0.5, true, "", "İİİ", "x".repeat(999), List.of(7, 7, 7), Data.empty());

  private final MemorySave save = MemorySave.empty();

  @Test
  void aRunIsReadAsItWasWritten() {
    new Progress(save).keep(run(420));
    assertThat(new Progress(save).run(Mode.TIMED)).contains(run(420));
  }

  @Test
  void aRelaxedRunIsKeptApartFromTheTimedOneAndItsScores() {
    Run relaxed = run(Mode.RELAXED, 900).reveal();
    Progress progress = new Progress(save);
    progress.keep(run(420));
    progress.keep(relaxed);
    assertThat(new Progress(save).run(Mode.TIMED)).contains(run(420));
    progress.finish();
    assertThat(new Progress(save).run(Mode.RELAXED)).contains(relaxed);
    assertThat(new Progress(save).best()).isEqualTo(420);
  }

  @Test
  void theFiveBestScoresAreKeptInOrder() {
    Progress progress = new Progress(save);
    List<Integer> places = new ArrayList<>();
    for (int points : List.of(0, 300, 500, 300, 100, 900, 50, 400)) {
      progress.keep(run(points));
      places.add(progress.finish().orElse(-1));
    }
    assertThat(places).containsExactly(-1, 0, 0, 2, 3, 0, -1, 2);
    assertThat(new Progress(save).scores())
        .extracting(Progress.Score::points)
        .containsExactly(900, 500, 400, 300, 300);
    assertThat(new Progress(save).run(Mode.TIMED)).isEmpty();
  }

  @Test
  void nonsenseInARunLeavesItPlayableOrGoneAndCostsNoScores() {
    Progress progress = new Progress(save);
    progress.keep(run(700));
    progress.finish();
    progress.keep(run(10));
    Data good = save.read();
    for (String name : good.child("run").values().keySet()) {
      for (Object nonsense : NONSENSE) {
        save.write(good.with("run", good.child("run").with(name, nonsense)));
        Progress read = new Progress(save);
        assertThat(read.best()).isEqualTo(700);
        read.run(Mode.TIMED)
            .ifPresent(
                run -> {
                  assertThat(run.rack()).isEqualTo(run(10).rack());
                  assertThat(run.target().word()).isEqualTo("pot");
                  assertThat(run.revealed()).isEmpty();
                  assertThat(run.isOver()).isFalse();
                  assertThat(Math.min(run.score(), run.words())).isNotNegative();
                });
      }
    }
  }

  private static Run run(int score) {
    return run(Mode.TIMED, score);
  }

  private static Run run(Mode mode, int score) {
    Rack rack = Rack.dealt("tpo").move(0, 2).move(1, 5);
    return new Run(
        mode,
        Long.MIN_VALUE,
        2,
        3,
        score,
        List.of("bed"),
        new Target("pot", "a vessel", 70),
        rack,
        List.of(),
        new Clock(1234));
  }
}
