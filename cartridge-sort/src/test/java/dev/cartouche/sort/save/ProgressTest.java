package dev.cartouche.sort.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Dailies;
import dev.cartouche.sort.rules.Dealer;
import dev.cartouche.sort.rules.Level;
import dev.cartouche.sort.rules.Levels;
import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.rules.Solver;
import dev.cartouche.spi.Data;
import dev.cartouche.testkit.MemorySave;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final MemorySave save = MemorySave.empty();
  private final Level level = Levels.make(3);
  private final List<Move> solution = Solver.solve(level.deal()).orElseThrow();

  @Test
  void keepsTheBestStarsAndTheWholeAttempt() {
    new Progress(save).keep(new Attempt(level, solution, false, false));
    new Progress(save).keep(new Attempt(level, solution, true, true));
    new Progress(save).keep(new Attempt(level, solution.subList(0, 2), true, false));
    Progress progress = new Progress(save);
    assertThat(List.of(progress.stars(3), progress.totalStars(), progress.reached()))
        .containsExactly(3, 3, 4);
    Attempt attempt = progress.attempt().orElseThrow();
    assertThat(attempt.level()).isEqualTo(level);
    assertThat(attempt.moves()).isEqualTo(solution.subList(0, 2));
    assertThat(List.of(attempt.hinted(), attempt.undone())).containsExactly(true, false);
  }

  @Test
  void everyLevelThatWasBegunWaitsUntilItIsWon() {
    Level other = Levels.make(2);
    new Progress(save).keep(new Attempt(level, solution.subList(0, 2), true, false).restart());
    new Progress(save).keep(Attempt.of(other));
    new Progress(save).keep(Attempt.of(Levels.make(1)));
    Progress progress = new Progress(save);
    assertThat(progress.attempt(2)).isEmpty();
    Attempt back = progress.attempt(3).orElseThrow().beforeRestart();
    assertThat(back.moves()).isEqualTo(solution.subList(0, 2));
    assertThat(List.of(back.hinted(), back.undone())).containsExactly(true, false);
    progress.keep(new Attempt(level, solution, false, false));
    assertThat(new Progress(save).attempt(3)).isEmpty();
  }

  @Test
  void aDailyIsKeptApartFromTheLevelsAndWinsItsOwnDay() {
    LocalDate day = LocalDate.of(2025, 12, 29);
    Level daily = new Dealer(Dailies.recipe(day, 1)).finish();
    List<Move> moves = Solver.solve(daily.deal()).orElseThrow();
    new Progress(save).keep(Attempt.of(daily).play(moves.get(0)));
    Progress progress = new Progress(save);
    assertThat(progress.daily(day).orElseThrow().level()).isEqualTo(daily);
    assertThat(progress.daily(day.plusDays(1))).isEmpty();
    progress.keep(new Attempt(daily, moves, false, false));
    progress = new Progress(save);
    assertThat(progress.daily(day)).isEmpty();
    assertThat(progress.daysWon().has(day)).isTrue();
    assertThat(List.of(progress.reached(), progress.totalStars())).containsExactly(1, 0);
  }

  @Test
  void aNonsensicalWaitingAttemptCostsNoOther() {
    new Progress(save).keep(Attempt.of(level).play(solution.get(0)));
    Data good = save.read().child("attempt");
    save.write(
        Data.empty().with("waiting", List.of(good.with("level", 4).with("moves", "?"), good)));
    Progress progress = new Progress(save);
    assertThat(progress.attempt(4)).isEmpty();
    assertThat(progress.attempt(3).orElseThrow().moves()).hasSize(1);
  }

  @Test
  void aNonsensicalAttemptIsLeftOutAndTheStarsStay() {
    new Progress(save).keep(new Attempt(level, solution, false, false));
    new Progress(save).keep(Attempt.of(level));
    Data good = save.read().with("stars", Map.of("3", 3, "0", 2, "x", 1, "4", 9, "99999999999", 1));
    for (String name : List.of("level", "deal", "par", "twist", "firstColor", "moves")) {
      for (Object value : List.of("0>0", "40>1", "ZZZA/AAAZ/-", "AAAA/-", "-/-", "?")) {
        save.write(good.with("attempt", good.child("attempt").with(name, value)));
        Progress progress = new Progress(save);
        assertThat(progress.attempt()).as("%s = %s", name, value).isEmpty();
        assertThat(progress.totalStars()).isEqualTo(3);
      }
    }
  }
}
