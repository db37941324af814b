package dev.cartouche.nonogram.pictures;

import dev.cartouche.kit.daily.DailySeed;
import dev.cartouche.nonogram.rules.Difficulty;
import dev.cartouche.nonogram.rules.Generator;
import dev.cartouche.nonogram.rules.Puzzle;
import java.time.LocalDate;
import java.util.List;

/** Each day's puzzle, the same for everyone. They get harder from Monday to Sunday. */
public final class DailyPuzzle {
  private record Grade(int size, Difficulty difficulty) {}

  private static final List<Grade> WEEK =
      List.of(
          new Grade(10, Difficulty.EASY),
          new Grade(10, Difficulty.MEDIUM),
          new Grade(15, Difficulty.EASY),
          new Grade(15, Difficulty.MEDIUM),
          new Grade(15, Difficulty.HARD),
          new Grade(20, Difficulty.MEDIUM),
          new Grade(20, Difficulty.HARD));

  private DailyPuzzle() {}

  public static Puzzle of(LocalDate day) {
    Grade grade = WEEK.get(day.getDayOfWeek().getValue() - 1);
    Puzzle made =
        Generator.generate(
            grade.size(), grade.size(), grade.difficulty(), DailySeed.of("nonogram", day));
    return new Puzzle("Daily Puzzle", made.clues(), made.verdict(), made.solution());
  }
}
