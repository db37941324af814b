package dev.cartouche.nonogram.rules;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes endless puzzles: smooth blobs, each proven to yield to line logic. */
public final class Generator {
  public static final int MIN_SIZE = 5;
  public static final int MAX_SIZE = 30;

  private static final double LEAST_FILL = 0.48;
  private static final double MOST_FILL = 0.60;

  /** How often an ambiguous picture is touched up before a new one is drawn. */
  private static final int REPAIRS = 8;

  private Generator() {}

  /** The same size and seed always give the same puzzle. */
  public static Puzzle generate(int width, int height, long seed) {
    if (Math.min(width, height) < MIN_SIZE || Math.max(width, height) > MAX_SIZE) {
      throw new IllegalArgumentException(
          "sizes run from " + MIN_SIZE + " to " + MAX_SIZE + ", not " + width + "x" + height);
    }
    // Random's sequence is fixed by its specification, but close seeds start alike unless mixed.
    var random = new Random(Long.rotateLeft(seed * 0x9E3779B97F4A7C15L, 29));
    while (true) {
      Optional<Puzzle> puzzle = prove(blobs(width, height, random), random);
      if (puzzle.isPresent()) {
        return puzzle.get();
      }
    }
  }

  private static Optional<Puzzle> prove(Board sketch, Random random) {
    Board picture = sketch;
    for (int repair = 0; repair <= REPAIRS; repair++) {
      Clues clues = Clues.of(picture);
      if (isDull(clues)) {
        break;
      }
      var grid = Grid.of(clues);
      if (grid.propagate() && grid.isComplete()) {
        String name = "Endless " + clues.width() + "×" + clues.height();
        return Optional.of(new Puzzle(name, clues, Verdict.LINE_SOLVABLE, Optional.of(picture)));
      }
      picture = fillOneUndecided(picture, grid, random);
    }
    return Optional.empty();
  }

  /** Dull: a blank line, nearly full, or too few lines with several runs or with room to slide. */
  private static boolean isDull(Clues clues) {
    int lines = clues.width() + clues.height();
    int split = 0;
    int given = 0;
    for (Line line : clues.lines()) {
      if (clues.of(line).isEmpty()) {
        return true;
      }
      split += clues.of(line).size() > 1 ? 1 : 0;
      given += clues.span(line) == clues.length(line) ? 1 : 0;
    }
    return 10 * split < 3 * lines
        || 10 * given > 3 * lines
        || 3 * clues.filledByRows(0) > 2L * clues.width() * clues.height();
  }

  private static Board fillOneUndecided(Board picture, Grid grid, Random random) {
    int width = picture.width();
    // Every run has its length, so a line with an undecided cell has an undecided gap.
    int[] gaps =
        IntStream.range(0, grid.cells())
            .filter(
                cell -> grid.isOpen(cell) && picture.at(cell / width, cell % width) == Cell.CROSSED)
            .toArray();
    int cell = gaps[random.nextInt(gaps.length)];
    return picture.with(cell / width, cell % width, Cell.FILLED);
  }

  /** Blurs noise, more on a large grid, and keeps the high ground. */
  private static Board blobs(int width, int height, Random random) {
    int side = Math.min(width, height);
    double spread = Math.min(1, side / 12.0);
    int passes = side < 13 ? 1 : 2;
    double[] field = new double[width * height];
    Arrays.setAll(field, cell -> random.nextDouble() - 0.5);
    for (int pass = 0; pass < passes; pass++) {
      field = blur(blur(field, 1, width, spread), width, height, spread);
    }
    double[] heights = field;
    double[] sorted = field.clone();
    Arrays.sort(sorted);
    double fill = LEAST_FILL + random.nextDouble() * (MOST_FILL - LEAST_FILL);
    double shore = sorted[(int) ((1 - fill) * sorted.length)];
    return Board.of(
        width,
        height,
        (row, column) -> heights[row * width + column] >= shore ? Cell.FILLED : Cell.CROSSED);
  }

  /** Blurs along lines of {@code length} cells that lie {@code stride} apart. */
  private static double[] blur(double[] field, int stride, int length, double spread) {
    double[] blurred = new double[field.length];
    for (int cell = 0; cell < field.length; cell++) {
      int position = cell / stride % length;
      double before = position > 0 ? field[cell - stride] : 0;
      double after = position < length - 1 ? field[cell + stride] : 0;
      blurred[cell] = field[cell] + 0.7 * spread * (before + after);
    }
    return blurred;
  }
}
