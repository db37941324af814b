package dev.cartouche.nonogram.rules;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The runs of every row and column. A line with no runs has an empty list.
 *
 * @param colors each ink as 0xRRGGBB; empty for black and white
 */
public record Clues(List<List<Run>> rows, List<List<Run>> columns, List<Integer> colors) {
  public Clues {
    Board.checkSize(columns.size(), rows.size());
    if (colors.size() == 1
        || colors.size() > Cell.MOST_INKS
        || colors.stream().anyMatch(rgb -> rgb >>> 24 != 0)) {
      throw new IllegalArgumentException("these cannot be a puzzle's colours: " + colors);
    }
    colors = List.copyOf(colors);
    rows = checkedCopy(rows, Math.max(1, colors.size()));
    columns = checkedCopy(columns, Math.max(1, colors.size()));
  }

  /** The black-and-white clues that describe a board's filled cells. */
  public static Clues of(Board picture) {
    return of(picture, List.of());
  }

  public static Clues of(Board picture, List<Integer> colors) {
    return new Clues(
        IntStream.range(0, picture.height()).mapToObj(Line::row).map(picture::runs).toList(),
        IntStream.range(0, picture.width()).mapToObj(Line::column).map(picture::runs).toList(),
        colors);
  }

  public boolean inColor() {
    return !colors.isEmpty();
  }

  public int inks() {
    return Math.max(1, colors.size());
  }

  public List<Run> of(Line line) {
    return (line.isRow() ? rows : columns).get(line.index());
  }

  public int width() {
    return columns.size();
  }

  public int height() {
    return rows.size();
  }

  /** The rows, then the columns. */
  public List<Line> lines() {
    return Stream.concat(
            IntStream.range(0, height()).mapToObj(Line::row),
            IntStream.range(0, width()).mapToObj(Line::column))
        .toList();
  }

  public int length(Line line) {
    return line.isRow() ? width() : height();
  }

  /** The fewest cells that hold the line's runs and the gaps between them. */
  public long span(Line line) {
    List<Run> runs = of(line);
    long span = 0;
    for (int i = 0; i < runs.size(); i++) {
      span += runs.get(i).length() + Run.gapAfter(runs, i);
    }
    return span;
  }

  /** How many cells the rows say have an ink. */
  public long filledByRows(int ink) {
    return sum(rows, ink);
  }

  /** How many cells the columns say have an ink. */
  public long filledByColumns(int ink) {
    return sum(columns, ink);
  }

  /** The line's numbers separated by spaces, or {@code 0} for none. */
  public String label(Line line) {
    return text(of(line), run -> Integer.toString(run.length()));
  }

  String encode() {
    return encodeLines(rows)
        + "/"
        + encodeLines(columns)
        + colors.stream().map(rgb -> "/" + Integer.toHexString(rgb)).collect(joining());
  }

  static Clues decode(String text) {
    String[] parts = text.split("/", -1);
    if (parts.length < 2) {
      throw new IllegalArgumentException("clues need rows and columns");
    }
    return new Clues(
        decodeLines(parts[0]),
        decodeLines(parts[1]),
        Arrays.stream(parts).skip(2).map(rgb -> Integer.parseInt(rgb, 16)).toList());
  }

  private static String encodeLines(List<List<Run>> lines) {
    return lines.stream().map(runs -> text(runs, Run::encode)).collect(joining(","));
  }

  private static List<List<Run>> decodeLines(String text) {
    return Arrays.stream(text.split(",", -1))
        .map(
            line ->
                Arrays.stream(line.split(" ", -1))
                    .filter(run -> !run.equals("0"))
                    .map(Run::decode)
                    .toList())
        .toList();
  }

  private static String text(List<Run> runs, Function<Run, String> spelling) {
    return runs.isEmpty() ? "0" : runs.stream().map(spelling).collect(joining(" "));
  }

  private static long sum(List<List<Run>> lines, int ink) {
    long sum = 0;
    for (List<Run> runs : lines) {
      for (Run run : runs) {
        sum += run.ink() == ink ? run.length() : 0;
      }
    }
    return sum;
  }

  private static List<List<Run>> checkedCopy(List<List<Run>> lines, int inks) {
    for (List<Run> runs : lines) {
      for (Run run : runs) {
        if (run.ink() >= inks) {
          throw new IllegalArgumentException("ink " + run.ink() + " has no colour");
        }
      }
    }
    return lines.stream().map(List::copyOf).toList();
  }
}
