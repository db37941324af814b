package dev.cartouche.nonogram.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Chooses a hint: a mistake, else line logic, else one "what if", else a cell of a solution. */
public final class Hints {
  /** The bound on each search, a small share of the solver's. */
  private static final long WORK = 5_000_000;

  private final Puzzle puzzle;
  private final Clues clues;
  private final Board board;

  private Hints(Puzzle puzzle, Board board) {
    this.puzzle = puzzle;
    this.clues = puzzle.clues();
    this.board =
        Board.of(
            board.width(),
            board.height(),
            (row, column) -> board.at(row, column).isOpen() ? Cell.EMPTY : board.at(row, column));
  }

  /**
   * Empty once the puzzle is won, or if no solution is known and logic gives nothing. Where a
   * puzzle has several solutions, marks that fit any of them are not mistakes. That may take a
   * search of some seconds on the largest grids.
   */
  public static Optional<Hint> next(Puzzle puzzle, Board board) {
    return puzzle.isWon(board) ? Optional.empty() : new Hints(puzzle, board).choose();
  }

  private Optional<Hint> choose() {
    Optional<Board> target = puzzle.solution();
    int[] suspects =
        IntStream.range(0, board.width() * board.height()).filter(this::isSuspect).toArray();
    if (suspects.length > 0) {
      if (puzzle.verdict().isUnique()) {
        return Optional.of(plainestMistake(suspects));
      }
      Search.Result result = search(board);
      if (isImpossible(result)) {
        return Optional.of(mistakeAt(firstFatal(suspects)));
      }
      target = result.solutions().stream().findFirst();
    }
    Optional<Board> solution = target;
    return LineHints.plainest(clues, board)
        .or(() -> LineHints.crossing(clues, board))
        .or(this::whatIf)
        .or(() -> solution.flatMap(this::reveal));
  }

  /** A mark that the known solution does not vouch for. */
  private boolean isSuspect(int cell) {
    Cell mark = markAt(board, cell);
    return mark != Cell.EMPTY
        && puzzle.solution().map(solution -> markAt(solution, cell) != mark).orElse(true);
  }

  /** Prefers a mistake that the player can see from one line. */
  private Hint plainestMistake(int[] wrong) {
    for (int cell : wrong) {
      if (lineBrokenBy(cell).isPresent()) {
        return mistakeAt(cell);
      }
    }
    return mistakeAt(wrong[0]);
  }

  /** Puts the suspects back in order, to find the one with which no solution is left. */
  private int firstFatal(int[] suspects) {
    int harmless = 0;
    int fatal = suspects.length;
    while (fatal - harmless > 1) {
      int kept = (harmless + fatal) / 2;
      Board partial =
          Board.of(
              board.width(),
              board.height(),
              (row, column) -> {
                int cell = row * board.width() + column;
                return cell >= suspects[kept] && isSuspect(cell)
                    ? Cell.EMPTY
                    : board.at(row, column);
              });
      if (isImpossible(search(partial))) {
        fatal = kept;
      } else {
        harmless = kept;
      }
    }
    return suspects[fatal - 1];
  }

  private Hint mistakeAt(int cell) {
    boolean filled = markAt(board, cell).isFilled();
    String mark = !filled ? "crossed out" : clues.inColor() ? "in this colour" : "filled";
    Optional<Line> broken = lineBrokenBy(cell);
    Cell right =
        puzzle
            .solution()
            .filter(only -> puzzle.verdict().isUnique())
            .map(only -> markAt(only, cell))
            .orElse(clues.inColor() ? Cell.EMPTY : filled ? Cell.CROSSED : Cell.FILLED);
    String reason;
    if (broken.isPresent()) {
      reason = "the clue of " + broken.get().spoken() + " cannot fit with this cell " + mark;
    } else if (!puzzle.verdict().isUnique()) {
      reason = "no solution has this cell " + mark + " along with your other marks";
    } else if (!filled) {
      reason = "this cell is crossed out, but it is part of the picture";
    } else {
      reason =
          "this cell is filled, but "
              + (right.isFilled() ? "in the wrong colour" : "it is not part of the picture");
    }
    return hint(true, broken.orElse(rowOf(cell)), cell, right, reason);
  }

  /** A line through the cell that cannot be completed as it is, but could without that mark. */
  private Optional<Line> lineBrokenBy(int cell) {
    int row = cell / board.width();
    int column = cell % board.width();
    for (Line line : List.of(Line.row(row), Line.column(column))) {
      if (!LineFit.of(clues, board, line).isPossible()
          && LineFit.of(clues, board.with(row, column, Cell.EMPTY), line).isPossible()) {
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  /** Of the assumptions whose failure settles a cell, the shortest, as the easiest to follow. */
  private Optional<Hint> whatIf() {
    Grid grid = Grid.of(clues, board);
    if (!grid.propagate()) {
      return Optional.empty();
    }
    // In colour, ruling colours out from line to line may settle a cell with no assumption.
    for (int cell = 0; cell < grid.cells(); cell++) {
      if (markAt(board, cell) == Cell.EMPTY && !grid.isOpen(cell)) {
        return Optional.of(
            hint(
                false,
                rowOf(cell),
                cell,
                markAt(grid.board(), cell),
                "ruling out colours from line to line leaves one choice for this cell"));
      }
    }
    Optional<Hint> best = Optional.empty();
    int start = grid.steps();
    int fewest = Integer.MAX_VALUE;
    for (int fact = 0; fact < grid.values * grid.cells() && grid.work < WORK; fact++) {
      int cell = fact / grid.values;
      if (grid.isUndecided(fact) && !grid.assume(fact, true) && grid.steps() < fewest) {
        int steps = grid.steps();
        Line broken = grid.brokenLine();
        grid.undoTo(start);
        grid.narrow(fact, false);
        Cell left = grid.at(cell / grid.width, cell % grid.width);
        if (left != Cell.EMPTY) {
          fewest = steps;
          String tried =
              left == Cell.CROSSED ? "filled" : clues.inColor() ? "anything else" : "empty";
          best =
              Optional.of(
                  hint(
                      false,
                      rowOf(cell),
                      cell,
                      left,
                      "if this cell were "
                          + tried
                          + ", the cells that follow from it would break "
                          + broken.spoken()));
        }
      }
      grid.undoTo(start);
    }
    return best;
  }

  private Optional<Hint> reveal(Board solution) {
    String reason =
        puzzle.verdict().isUnique()
            ? "no short argument settles a cell here, but the only solution fills this one"
            : "the clues leave a choice here, and one solution that keeps your marks fills this cell";
    return IntStream.range(0, board.width() * board.height())
        .filter(cell -> markAt(board, cell) == Cell.EMPTY && markAt(solution, cell).isFilled())
        .mapToObj(cell -> hint(false, rowOf(cell), cell, markAt(solution, cell), reason))
        .findFirst();
  }

  private Search.Result search(Board from) {
    return Search.run(clues, from, 1, WORK);
  }

  private static boolean isImpossible(Search.Result result) {
    return result.exhausted() && result.solutions().isEmpty();
  }

  private Hint hint(boolean mistake, Line line, int cell, Cell mark, String reason) {
    return Hint.of(
        mistake,
        line,
        List.of(new Hint.Mark(cell / board.width(), cell % board.width(), mark)),
        reason);
  }

  private Line rowOf(int cell) {
    return Line.row(cell / board.width());
  }

  private static Cell markAt(Board board, int cell) {
    return board.at(cell / board.width(), cell % board.width());
  }
}
