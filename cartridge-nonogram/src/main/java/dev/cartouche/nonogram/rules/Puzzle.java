package dev.cartouche.nonogram.rules;

import java.util.Optional;

/**
 * Clues, and what is known about them.
 *
 * @param solution filled and crossed cells. Always present when the verdict is unique; otherwise
 *     one answer among others, if the solver met one
 */
public record Puzzle(String name, Clues clues, Verdict verdict, Optional<Board> solution) {
  public Puzzle {
    if (verdict.isUnique() && solution.isEmpty()) {
      throw new IllegalArgumentException("a unique puzzle needs its solution");
    }
    if (solution
        .filter(
            board ->
                board.count(Cell.EMPTY) + board.count(Cell.PENCILLED) > 0
                    || !Clues.of(board, clues.colors()).equals(clues))
        .isPresent()) {
      throw new IllegalArgumentException("the solution does not meet the clues");
    }
  }

  /**
   * Reads what {@link #encode} wrote, without solving again.
   *
   * @throws IllegalArgumentException if the text is not a playable puzzle
   */
  public static Puzzle decode(String text) {
    String[] parts = text.split(";", 4);
    if (parts.length != 4) {
      throw new IllegalArgumentException("not a puzzle");
    }
    Verdict verdict = Verdict.ofId(parts[0]);
    Clues clues = Clues.decode(parts[1]);
    if (verdict == Verdict.NONE || Solver.plainContradiction(clues).isPresent()) {
      throw new IllegalArgumentException("the clues contradict each other");
    }
    Optional<Board> solution =
        parts[2].isEmpty()
            ? Optional.empty()
            : Optional.of(Board.decode(clues.width(), clues.height(), parts[2]));
    return new Puzzle(parts[3], clues, verdict, solution);
  }

  /** The whole puzzle as one string, for a save. */
  public String encode() {
    return String.join(
        ";", verdict.id(), clues.encode(), solution.map(Board::encode).orElse(""), name);
  }

  public int width() {
    return clues.width();
  }

  public int height() {
    return clues.height();
  }

  /** Whether the line's filled cells are exactly its clue. Crosses do not matter. */
  public boolean isMet(Board board, Line line) {
    return board.runs(line).equals(clues.of(line));
  }

  /** Whether the line's own marks leave its clue no way to fit. */
  public boolean isBroken(Board board, Line line) {
    return !LineFit.of(clues, board, line).isPossible();
  }

  /** Whether every line is met, so that any valid answer wins. */
  public boolean isWon(Board board) {
    return clues.lines().stream().allMatch(line -> isMet(board, line));
  }

  /**
   * For each number of the line's clue, whether its run is filled in and can be nowhere else. Only
   * the line's own marks count, so this gives nothing away; if they break the clue, none is placed.
   */
  public boolean[] placed(Board board, Line line) {
    var fit = LineFit.of(clues, board, line);
    boolean[] placed = new boolean[clues.of(line).size()];
    for (int run = 0; run < placed.length; run++) {
      placed[run] = fit.isPlaced(run);
    }
    return placed;
  }
}
