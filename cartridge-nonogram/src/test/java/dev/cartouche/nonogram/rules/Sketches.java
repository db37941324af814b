package dev.cartouche.nonogram.rules;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Boards and puzzles for tests. */
final class Sketches {
  private Sketches() {}

  static Board board(String... rows) {
    return Board.decode(rows[0].length(), rows.length, String.join("", rows));
  }

  static Puzzle puzzle(String... rows) {
    return Solver.solve("Test", Clues.of(board(rows)));
  }

  static Cell anyMark(Random random) {
    return List.of(Cell.EMPTY, Cell.CROSSED, Cell.FILLED).get(random.nextInt(3));
  }

  static Board noise(int width, int height, double density, Random random) {
    return Board.of(
        width, height, (row, column) -> random.nextDouble() < density ? Cell.FILLED : Cell.CROSSED);
  }

  /** One solution, which neither line logic nor a single "what if" comes near. */
  static Clues dominoes(int count) {
    int side = 2 * count + 1;
    return Clues.of(
        Board.of(
            side,
            side,
            (row, column) -> {
              int fromRight = side - 1 - column;
              boolean across =
                  row % 2 == 0 && row < side - 1 && fromRight >= row && fromRight <= row + 2;
              boolean down = row > 0 && fromRight == (row - 1) / 2 * 2;
              return across || down ? Cell.FILLED : Cell.CROSSED;
            }));
  }

  /** Each cell is as likely to be crossed as to have any one ink. */
  static Board colorNoise(int width, int height, int inks, Random random) {
    return Board.of(
        width,
        height,
        (row, column) ->
            random.nextInt(inks + 1) == 0 ? Cell.CROSSED : Cell.filled(random.nextInt(inks)));
  }

  static Clues inColor(Board picture, int inks) {
    return Clues.of(picture, IntStream.range(0, inks).boxed().toList());
  }
}
