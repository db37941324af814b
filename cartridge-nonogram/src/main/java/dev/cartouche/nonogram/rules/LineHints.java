package dev.cartouche.nonogram.rules;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the cells that one line gives most plainly, and puts the argument into words. */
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
  private final List<Run> runs;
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
        Step step = hints.why(position);
        int order = step.argument().compareTo(bestArgument);
        if (order < 0 || (order == 0 && gain > bestGain)) {
          best = Optional.of(hints.provedBy(step));
          bestArgument = step.argument();
          bestGain = gain;
        }
      }
    }
    return best;
  }

  /** In colour: the row with most cells where it and the column have only one mark in common. */
  static Optional<Hint> crossing(Clues clues, Board board) {
    List<LineFit> columns =
        IntStream.range(0, board.width())
            .mapToObj(column -> LineFit.of(clues, board, Line.column(column)))
            .toList();
    List<Hint.Mark> best = List.of();
    for (int index = 0; index < board.height(); index++) {
      Line row = Line.row(index);
      LineFit fit = LineFit.of(clues, board, row);
      List<Hint.Mark> marks =
          IntStream.range(0, board.width())
              .filter(column -> board.at(row, column) == Cell.EMPTY)
              .mapToObj(column -> Hint.Mark.at(row, column, fit.forcedWith(columns.get(column))))
              .filter(mark -> mark.cell() != Cell.EMPTY)
              .toList();
      best = marks.size() > best.size() ? marks : best;
    }
    if (best.isEmpty()) {
      return Optional.empty();
    }
    Line row = Line.row(best.get(0).row());
    return Optional.of(
        Hint.of(
            false,
            row,
            best,
            "the colours that "
                + row.spoken()
                + " and the columns allow leave one choice for this cell"));
  }

  /** Every cell that the step's argument proves. An exact fit also places the gaps. */
  private Hint provedBy(Step step) {
    List<Hint.Mark> marks =
        IntStream.range(0, board.length(line))
            .filter(this::gives)
            .filter(position -> step.argument() == Argument.EXACT_FIT || why(position).equals(step))
            .mapToObj(position -> Hint.Mark.at(line, position, fit.forced(position)))
            .toList();
    return Hint.of(false, line, marks, step.reason());
  }

  private Step why(int position) {
    return fit.forced(position).isFilled() ? whyFilled(position) : whyEmpty(position);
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
                  + runs.get(0).length()
                  + " takes up the whole of "
                  + line.spoken()
                  + ", so this cell is filled"
              : "with one gap between runs"
                  + (clues.inColor() ? " of the same colour" : "")
                  + ", the clue takes up all of "
                  + line.spoken()
                  + ", so this cell is settled");
    }
    for (int run = 0; run < runs.size(); run++) {
      if (fit.latestStart(run) <= position
          && position < fit.earliestStart(run) + runs.get(run).length()) {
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
      int end = fit.latestStart(run) + runs.get(run).length();
      boolean justBefore = position == first - 1 && (run == 0 || Run.gapAfter(runs, run - 1) > 0);
      boolean justAfter =
          position == end && (run == runs.size() - 1 || Run.gapAfter(runs, run) > 0);
      if ((justBefore || justAfter) && fit.isPlaced(run)) {
        return new Step(Argument.RUN_DONE, nameOf(run) + " is complete, so this cell stays empty");
      }
      inReach |= first <= position && position < end;
    }
    if (gapAround(position) < Collections.min(lengths())) {
      return new Step(
          Argument.GAP_TOO_SMALL,
          "no run in " + line.spoken() + " fits so short a gap, so this cell stays empty");
    }
    return inReach
        ? new Step(
            Argument.ALWAYS_EMPTY,
            "filling this cell would leave no way to fit the clue of " + line.spoken())
        : new Step(
            Argument.OUT_OF_REACH,
            "no run in " + line.spoken() + " can reach this far, so this cell stays empty");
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
    List<Integer> lengths = lengths();
    Integer size = lengths.get(run);
    int earlier = Collections.frequency(lengths.subList(0, run), size);
    if (earlier >= ORDINALS.size()) {
      return "run number " + (run + 1) + " in " + line.spoken();
    }
    String which = Collections.frequency(lengths, size) == 1 ? "" : ORDINALS.get(earlier) + " ";
    return "the " + which + size + " in " + line.spoken();
  }

  private List<Integer> lengths() {
    return runs.stream().map(Run::length).toList();
  }
}
