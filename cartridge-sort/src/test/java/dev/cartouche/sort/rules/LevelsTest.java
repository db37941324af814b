package dev.cartouche.sort.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LevelsTest {
  private static final List<Level> LEVELS =
      IntStream.rangeClosed(1, 200).parallel().mapToObj(Levels::make).toList();

  @Test
  void oneShortestPlayOfEachLevelMeetsAllThreeChallenges() {
    for (Level level : LEVELS) {
      Attempt attempt = new Attempt(level, Solver.solve(level.deal()).orElseThrow(), false, false);
      assertThat(attempt.moves()).hasSize(level.par());
      assertThat(attempt.stars()).as("%s", level).isEqualTo(3);
      assertThat(level.moveLimit() - level.par()).isBetween(2, 7);
      assertThat(IntStream.range(0, level.deal().size()).filter(level.deal()::finished)).isEmpty();
    }
  }

  @Test
  void difficultyRisesGentlyAndNeverFalls() {
    for (int i = 1; i < LEVELS.size(); i++) {
      assertThat(LEVELS.get(i).par() - LEVELS.get(i - 1).par())
          .as("par of level %d", i + 1)
          .isBetween(0, 2);
      assertThat(LEVELS.get(i).deal().colors() - LEVELS.get(i - 1).deal().colors()).isBetween(0, 1);
      assertThat(LEVELS.get(i).par()).isGreaterThan(i < 40 ? 0 : LEVELS.get(i - 40).par());
    }
    assertThat(List.of(LEVELS.get(0).deal(), LEVELS.get(59).deal(), LEVELS.get(199).deal()))
        .extracting(deal -> deal.colors() + " in " + deal.size())
        .containsExactly("2 in 3", "12 in 14", "12 in 14");
    assertThat(LEVELS).extracting(Level::deal).doesNotHaveDuplicates();
  }

  @Test
  void theDealsAreTheSameForEveryone() {
    assertThat(LEVELS.get(0).deal()).hasToString("AAAB/ABBB/-");
    assertThat(LEVELS.get(9).deal()).hasToString("DADE/CAAB/AEDB/BBCC/EEDC/-/-");
    assertThat(LEVELS.stream().map(level -> level.deal().toString()).toList().hashCode())
        .isEqualTo(-1792912961);
  }

  @Test
  void eachChallengeCanBeLost() {
    Position deal = Position.parse("AAAB/BBBA/-");
    List<Move> pinkFirst = List.of(new Move(0, 2), new Move(1, 0), new Move(2, 1));
    Level noHints = new Level(false, 1, deal, 3, Twist.NO_HINTS, 'A');
    assertThat(new Attempt(noHints, pinkFirst, false, true).stars()).isEqualTo(3);
    assertThat(new Attempt(noHints, pinkFirst, true, false).stars()).isEqualTo(2);
    assertThat(
            new Attempt(new Level(false, 1, deal, 3, Twist.NO_UNDO, 'A'), pinkFirst, false, true)
                .stars())
        .isEqualTo(2);
    assertThat(
            new Attempt(
                    new Level(false, 1, deal, 3, Twist.COLOR_FIRST, 'B'), pinkFirst, false, false)
                .stars())
        .isEqualTo(2);
    List<Move> longWay =
        List.of(new Move(0, 2), new Move(1, 0), new Move(1, 2), new Move(1, 2), new Move(1, 2));
    assertThat(new Attempt(noHints, longWay, false, false).stars()).isEqualTo(3);
    List<Move> tooLong = new ArrayList<>(longWay);
    tooLong.addAll(3, List.of(new Move(2, 1), new Move(1, 2)));
    assertThat(new Attempt(noHints, tooLong, true, false).stars()).isEqualTo(1);
  }
}
