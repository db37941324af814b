package dev.cartouche.nonogram.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A partly solved puzzle as clauses. There is a variable for each cell, and for each run a ladder
 * of them, "it starts at p or later", over the places that line logic has left it. In colour, each
 * cell also has one for each bit of its ink.
 */
final class Formula {
  private static final int TRUE = 0;
  private static final int FALSE = 1;

  /** More than any 100x100 needs. A 200x200 could need eight times the memory. */
  private static final int MOST_VARIABLES = 300_000;

  private record Ladder(int size, int ink, int earliest, int latest, int firstVariable) {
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
  private final int inkBits;
  private final SatSolver solver;

  /** Every line of the board must be possible. */
  Formula(Clues clues, Board start) {
    this.start = start;
    inkBits = inkBits(clues);
    List<Line> lines = clues.lines();
    var runsOfLines = new ArrayList<List<Ladder>>();
    int variables = 1 + (1 + inkBits) * start.width() * start.height();
    for (Line line : lines) {
      var fit = LineFit.of(clues, start, line);
      var runs = new ArrayList<Ladder>();
      for (Run clue : clues.of(line)) {
        var run =
            new Ladder(
                clue.length(),
                clue.ink(),
                fit.earliestStart(runs.size()),
                fit.latestStart(runs.size()),
                variables);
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
    int variables = (1 + inkBits(clues)) * start.width() * start.height();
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
    Board solution = Board.of(width, start.height(), this::solved);
    // All solutions fill equally many cells, so any other leaves one of these out or recolours it.
    solver.require(
        IntStream.range(0, width * start.height())
            .filter(cell -> solution.at(cell / width, cell % width).isFilled())
            .flatMap(
                cell ->
                    Arrays.stream(
                        inked(
                            Line.row(cell / width),
                            cell % width,
                            solution.at(cell / width, cell % width).ink())))
            .map(literal -> literal ^ 1)
            .toArray());
    return solution;
  }

  private Cell solved(int row, int column) {
    int ink = 0;
    for (int bit = 0; bit < inkBits; bit++) {
      ink |= solver.holds(inkBit(Line.row(row), column, bit)) ? 1 << bit : 0;
    }
    return solver.holds(filled(Line.row(row), column)) ? Cell.filled(ink) : Cell.CROSSED;
  }

  private void requireMarks(Line line) {
    for (int position = 0; position < start.length(line); position++) {
      Cell mark = start.at(line, position);
      if (mark == Cell.CROSSED) {
        solver.require(blank(line, position));
      } else if (mark.isFilled()) {
        for (int literal : inked(line, position, mark.ink())) {
          solver.require(literal);
        }
      }
    }
  }

  /** Runs keep their order, fill the cells they cover, and touch only runs of other inks. */
  private void requireRuns(Line line, List<Ladder> runs) {
    for (int i = 0; i < runs.size(); i++) {
      Ladder run = runs.get(i);
      boolean gapBefore = i == 0 || runs.get(i - 1).ink() == run.ink();
      boolean gapAfter = i + 1 == runs.size() || runs.get(i + 1).ink() == run.ink();
      for (int at = run.earliest(); at <= run.latest(); at++) {
        solver.require(run.startsBefore(at + 1), run.startsFrom(at));
        if (gapBefore) {
          solver.require(run.startsBefore(at), run.startsFrom(at + 1), blank(line, at - 1));
        }
        if (gapAfter) {
          solver.require(
              run.startsBefore(at), run.startsFrom(at + 1), blank(line, at + run.size()));
        }
        if (i + 1 < runs.size()) {
          solver.require(
              run.startsBefore(at),
              runs.get(i + 1).startsFrom(at + run.size() + (gapAfter ? 1 : 0)));
        }
      }
      for (int at = run.earliest(); at < run.latest() + run.size(); at++) {
        for (int literal : inked(line, at, run.ink())) {
          solver.require(run.reaches(at) ^ 1, run.startsFrom(at + 1), literal);
        }
      }
    }
  }

  /** A cell after one run and before the next is blank. */
  private void requireGaps(Line line, List<Ladder> runs) {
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

  /** The literals that all hold when a cell has this ink. */
  private int[] inked(Line line, int position, int ink) {
    int[] literals = new int[1 + inkBits];
    literals[0] = filled(line, position);
    for (int bit = 0; bit < inkBits; bit++) {
      literals[1 + bit] = inkBit(line, position, bit) ^ ((~ink >> bit) & 1);
    }
    return literals;
  }

  private int inkBit(Line line, int position, int bit) {
    return filled(line, position) + 2 * (1 + bit) * start.width() * start.height();
  }

  private static int inkBits(Clues clues) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(clues.inks() - 1);
  }
}
