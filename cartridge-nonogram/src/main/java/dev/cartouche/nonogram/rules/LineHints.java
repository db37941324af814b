package dev.cartouche.nonogram.rules;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds the cell that one line gives most plainly, and puts the argument into words. */
final class LineHints {
  /** The arguments, best first. Hints are few, so one that fills a cell beats one that crosses. */
  private enum Argument {
    EXACT_FIT,
    OVERLAP,
    ALWAYS_FILLED,
    LINE_DONE,
    RUN_DONE,
    GAP_TOO_SMALL,
    OUT_OF_REACH,
    ALWAYS_EMPTY
  }

  private record Step(Argument argument, String reason) {}

  private static final List<String> ORDINALS =
      List.of(
          "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
          "tenth");

  private final Clues clues;
  private final Board board;
  private final Line line;
  private final List<Integer> runs;
  private final LineFit fit;

  private LineHints(Clues clues, Board board, Line line) {
    this.clues = clues;
    this.board = board;
    this.line = line;
    runs = clues.of(line);
    fit = LineFit.of(clues, board, line);
  }

  /** Of equally plain arguments, takes the one whose line gives the player most to go on with. */
  static Optional<Hint> plainest(Clues clues, Board board) {
    Optional<Hint> best = Optional.empty();
    Argument bestArgument = Argument.ALWAYS_EMPTY;
    int bestGain = 0;
    for (Line line : clues.lines()) {
      var hints = new LineHints(clues, board, line);
      int gain = 0;
      for (int position = 0; position < board.length(line); position++) {
        gain += hints.gives(position) ? 1 : 0;
      }
      for (int position = 0; position < board.length(line); position++) {
        if (!hints.gives(position)) {
          continue;
        }
        Cell cell = hints.fit.forced(position);
        Step step = cell == Cell.FILLED ? hints.whyFilled(position) : hints.whyEmpty(position);
        int order = step.argument().compareTo(bestArgument);
        if (order < 0 || (order == 0 && gain > bestGain)) {
          best = Optional.of(Hint.at(false, line, position, cell, step.reason()));
          bestArgument = step.argument();
          bestGain = gain;
        }
      }
    }
    return best;
  }

  private boolean gives(int position) {
    return board.at(line, position) == Cell.EMPTY && fit.forced(position) != Cell.EMPTY;
  }

  private Step whyFilled(int position) {
    if (clues.span(line) == clues.length(line)) {
      return new Step(
          Argument.EXACT_FIT,
          runs.size() == 1
              ? "the "
                  + runs.get(0)
                  + " takes up the whole of "
                  + line.spoken()
                  + ", so this cell is filled"
              : "with one gap between runs, the clue takes up all of "
                  + line.spoken()
                  + ", so this cell is filled");
    }
    for (int run = 0; run < runs.size(); run++) {
      if (fit.latestStart(run) <= position && position < fit.earliestStart(run) + runs.get(run)) {
        return new Step(
            Argument.OVERLAP,
            fit.earliestStart(run) == fit.latestStart(run)
                ? nameOf(run) + " has only one place left, and it covers this cell"
                : "however far " + nameOf(run) + " slides either way, it covers this cell");
      }
    }
    return new Step(
        Argument.ALWAYS_FILLED,
        "every way to fit the clue around the marks in " + line.spoken() + " fills this cell");
  }

  private Step whyEmpty(int position) {
    if (board.runs(line).equals(runs)) {
      String state = runs.isEmpty() ? " has no runs at all" : " already has all its runs";
      return new Step(Argument.LINE_DONE, line.spoken() + state + ", so this cell stays empty");
    }
    boolean inReach = false;
    for (int run = 0; run < runs.size(); run++) {
      int first = fit.earliestStart(run);
      int end = fit.latestStart(run) + runs.get(run);
      if ((position == first - 1 || position == end) && fit.isPlaced(run)) {
        return new Step(
            Argument.RUN_DONE, nameOf(run) + " is complete, so the cell next to it stays empty");
      }
      inReach |= first <= position && position < end;
    }
    if (gapAround(position) < Collections.min(runs)) {
      return new Step(
          Argument.GAP_TOO_SMALL,
          "this gap is too short for any run in " + line.spoken() + ", so it stays empty");
    }
    return inReach
        ? new Step(
            Argument.ALWAYS_EMPTY,
            "filling this cell would leave no way to fit the clue of " + line.spoken())
        : new Step(
            Argument.OUT_OF_REACH,
            "no run in " + line.spoken() + " can reach this cell, so it stays empty");
  }

  private int gapAround(int position) {
    int from = position;
    int to = position;
    while (from > 0 && board.at(line, from - 1) != Cell.CROSSED) {
      from--;
    }
    while (to < board.length(line) && board.at(line, to) != Cell.CROSSED) {
      to++;
    }
    return to - from;
  }

  /** "The 4 in row 2", or "the second 4 in row 2" where the clue has several. */
  private String nameOf(int run) {
    Integer size = runs.get(run);
    int earlier = Collections.frequency(runs.subList(0, run), size);
    if (earlier >= ORDINALS.size()) {
      return "run number " + (run + 1) + " in " + line.spoken();
    }
    String which = Collections.frequency(runs, size) == 1 ? "" : ORDINALS.get(earlier) + " ";
    return "the " + which + size + " in " + line.spoken();
  }
}
