package dev.cartouche.nonogram.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A partly solved puzzle as clauses. There is a variable for each cell, and for each run a ladder
 * of them, "it starts at p or later", over the places that line logic has left it.
 */
final class Formula {
  private static final int TRUE = 0;
  private static final int FALSE = 1;

  /** More than any 100x100 needs. A 200x200 could need eight times the memory. */
  private static final int MOST_VARIABLES = 300_000;

  private record Run(int size, int earliest, int latest, int firstVariable) {
    int startsFrom(int position) {
      if (position <= earliest) {
        return TRUE;
      }
      return position > latest ? FALSE : 2 * (firstVariable + position - earliest - 1);
    }

    int startsBefore(int position) {
      return startsFrom(position) ^ 1;
    }

    /** Whether the run's last cell is this one or a later one. */
    int reaches(int position) {
      return startsFrom(position - size + 1);
    }
  }

  private final Board start;
  private final SatSolver solver;

  /** Every line of the board must be possible. */
  Formula(Clues clues, Board start) {
    this.start = start;
    List<Line> lines = clues.lines();
    var runsOfLines = new ArrayList<List<Run>>();
    int variables = 1 + start.width() * start.height();
    for (Line line : lines) {
      var fit = LineFit.of(clues, start, line);
      var runs = new ArrayList<Run>();
      for (int size : clues.of(line)) {
        var run =
            new Run(size, fit.earliestStart(runs.size()), fit.latestStart(runs.size()), variables);
        variables += run.latest() - run.earliest();
        runs.add(run);
      }
      runsOfLines.add(runs);
    }
    solver = new SatSolver(variables);
    solver.require(TRUE);
    for (int i = 0; i < lines.size(); i++) {
      requireMarks(lines.get(i));
      requireRuns(lines.get(i), runsOfLines.get(i));
      requireGaps(lines.get(i), runsOfLines.get(i));
    }
  }

  /** Whether the formula is small enough to build. Every line of the board must be possible. */
  static boolean fits(Clues clues, Board start) {
    int variables = start.width() * start.height();
    for (Line line : clues.lines()) {
      var fit = LineFit.of(clues, start, line);
      for (int run = 0; run < clues.of(line).size(); run++) {
        variables += fit.latestStart(run) - fit.earliestStart(run);
      }
    }
    return variables <= MOST_VARIABLES;
  }

  SatSolver.Answer solve(long workLimit) {
    return solver.solve(workLimit);
  }

  /** Returns the solution just found, and rules it out from now on. */
  Board takeSolution() {
    int width = start.width();
    Board solution =
        Board.of(
            width,
            start.height(),
            (row, column) ->
                solver.holds(filled(Line.row(row), column)) ? Cell.FILLED : Cell.CROSSED);
    // All solutions fill equally many cells, so any other leaves one of these out.
    solver.require(
        IntStream.range(0, width * start.height())
            .map(cell -> filled(Line.row(cell / width), cell % width))
            .filter(solver::holds)
            .map(literal -> literal ^ 1)
            .toArray());
    return solution;
  }

  private void requireMarks(Line line) {
    for (int position = 0; position < start.length(line); position++) {
      Cell mark = start.at(line, position);
      if (mark != Cell.EMPTY) {
        solver.require(mark == Cell.FILLED ? filled(line, position) : blank(line, position));
      }
    }
  }

  /** Runs keep their order, fill the cells they cover, and have a gap on either side. */
  private void requireRuns(Line line, List<Run> runs) {
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      for (int at = run.earliest(); at <= run.latest(); at++) {
        solver.require(run.startsBefore(at + 1), run.startsFrom(at));
        solver.require(run.startsBefore(at), run.startsFrom(at + 1), blank(line, at - 1));
        solver.require(run.startsBefore(at), run.startsFrom(at + 1), blank(line, at + run.size()));
        if (i + 1 < runs.size()) {
          solver.require(run.startsBefore(at), runs.get(i + 1).startsFrom(at + run.size() + 1));
        }
      }
      for (int at = run.earliest(); at < run.latest() + run.size(); at++) {
        solver.require(run.reaches(at) ^ 1, run.startsFrom(at + 1), filled(line, at));
      }
    }
  }

  /** A cell after one run and before the next is blank. */
  private void requireGaps(Line line, List<Run> runs) {
    for (int gap = 0; gap <= runs.size(); gap++) {
      for (int at = 0; at < start.length(line); at++) {
        int reached = gap == 0 ? FALSE : runs.get(gap - 1).reaches(at);
        int begun = gap == runs.size() ? FALSE : runs.get(gap).startsBefore(at + 1);
        solver.require(reached, begun, blank(line, at));
      }
    }
  }

  private int filled(Line line, int position) {
    boolean inside = position >= 0 && position < start.length(line);
    return inside
        ? 2 * (1 + line.rowAt(position) * start.width() + line.columnAt(position))
        : FALSE;
  }

  private int blank(Line line, int position) {
    return filled(line, position) ^ 1;
  }
}
