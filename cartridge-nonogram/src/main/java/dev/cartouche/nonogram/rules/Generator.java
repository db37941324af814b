package dev.cartouche.nonogram.rules;

import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes endless puzzles: symmetric creatures and ornaments, each proven to yield to line logic. */
public final class Generator {
  public static final int MIN_SIZE = 5;
  public static final int MAX_SIZE = 30;

  /** How often an ambiguous picture is touched up before a new one is drawn. */
  private static final int REPAIRS = 3;

  /** A smaller one has too few cells of its own to be a puzzle. */
  private static final int SMALLEST_ORNAMENT = 12;

  private Generator() {}

  /** One of medium difficulty. */
  public static Puzzle generate(int width, int height, long seed) {
    return generate(width, height, Difficulty.MEDIUM, seed);
  }

  /** The same size, difficulty and seed always give the same puzzle. */
  public static Puzzle generate(int width, int height, Difficulty difficulty, long seed) {
    if (Math.min(width, height) < MIN_SIZE || Math.max(width, height) > MAX_SIZE) {
      throw new IllegalArgumentException(
          "sizes run from " + MIN_SIZE + " to " + MAX_SIZE + ", not " + width + "x" + height);
    }
    // Random's sequence is fixed by its specification, but close seeds start alike unless mixed.
    var random = new Random(Long.rotateLeft(seed * 0x9E3779B97F4A7C15L, 29));
    while (true) {
      boolean ornament = Math.min(width, height) >= SMALLEST_ORNAMENT && random.nextInt(3) == 0;
      Optional<Puzzle> puzzle =
          prove(new Figure(width, height, ornament, random), difficulty, random);
      if (puzzle.isPresent()) {
        return puzzle.get();
      }
    }
  }

  private static Optional<Puzzle> prove(Figure figure, Difficulty difficulty, Random random) {
    for (int repair = 0; repair <= REPAIRS; repair++) {
      Board picture = figure.board();
      Clues clues = Clues.of(picture);
      if (isDull(clues)) {
        break;
      }
      Grid grid = Grid.of(clues);
      int sweeps = grid.sweep();
      if (grid.isComplete()) {
        String name = "Endless " + clues.width() + "×" + clues.height();
        return Difficulty.of(sweeps, clues.width(), clues.height()) == difficulty
            ? Optional.of(new Puzzle(name, clues, Verdict.LINE_SOLVABLE, Optional.of(picture)))
            : Optional.empty();
      }
      fillOneUndecided(figure, grid, random);
    }
    return Optional.empty();
  }

  /** Dull: a blank line, nearly empty or full, or too few lines with several runs. */
  private static boolean isDull(Clues clues) {
    int split = 0;
    for (Line line : clues.lines()) {
      if (clues.of(line).isEmpty()) {
        return true;
      }
      split += clues.of(line).size() > 1 ? 1 : 0;
    }
    long percent = 100 * clues.filledByRows(0) / ((long) clues.width() * clues.height());
    return 10 * split < 3 * (clues.width() + clues.height()) || percent < 35 || percent >= 72;
  }

  private static void fillOneUndecided(Figure figure, Grid grid, Random random) {
    // Every run has its length, so a line with an undecided cell has an undecided gap.
    int[] gaps =
        IntStream.range(0, grid.cells())
            .filter(
                cell -> grid.isOpen(cell) && !figure.isFilled(cell / grid.width, cell % grid.width))
            .toArray();
    int cell = gaps[random.nextInt(gaps.length)];
    figure.set(cell / grid.width, cell % grid.width, true);
  }
}
