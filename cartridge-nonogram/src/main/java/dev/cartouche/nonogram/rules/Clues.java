package dev.cartouche.nonogram.rules;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The run lengths of every row and column. A line with no runs has an empty list. */
public record Clues(List<List<Integer>> rows, List<List<Integer>> columns) {
  public Clues {
    Board.checkSize(columns.size(), rows.size());
    rows = checkedCopy(rows);
    columns = checkedCopy(columns);
  }

  /** The clues that describe a board's filled cells. */
  public static Clues of(Board picture) {
    return new Clues(
        IntStream.range(0, picture.height()).mapToObj(Line::row).map(picture::runs).toList(),
        IntStream.range(0, picture.width()).mapToObj(Line::column).map(picture::runs).toList());
  }

  public List<Integer> of(Line line) {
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
    List<Integer> runs = of(line);
    return Math.max(0, sum(runs) + runs.size() - 1);
  }

  /** How many cells the rows say are filled. */
  public long filledByRows() {
    return rows.stream().mapToLong(Clues::sum).sum();
  }

  /** How many cells the columns say are filled. */
  public long filledByColumns() {
    return columns.stream().mapToLong(Clues::sum).sum();
  }

  /** The line's numbers separated by spaces, or {@code 0} for none. */
  public String label(Line line) {
    return text(of(line));
  }

  String encode() {
    return encodeLines(rows) + "/" + encodeLines(columns);
  }

  static Clues decode(String text) {
    String[] halves = text.split("/", -1);
    if (halves.length != 2) {
      throw new IllegalArgumentException("clues need rows and columns");
    }
    return new Clues(decodeLines(halves[0]), decodeLines(halves[1]));
  }

  private static String encodeLines(List<List<Integer>> lines) {
    return lines.stream().map(Clues::text).collect(joining(","));
  }

  private static List<List<Integer>> decodeLines(String text) {
    return Arrays.stream(text.split(",", -1))
        .map(
            line ->
                Arrays.stream(line.split(" ", -1))
                    .map(Integer::valueOf)
                    .filter(run -> run != 0)
                    .toList())
        .toList();
  }

  private static String text(List<Integer> runs) {
    return runs.isEmpty() ? "0" : runs.stream().map(String::valueOf).collect(joining(" "));
  }

  private static long sum(List<Integer> runs) {
    return runs.stream().mapToLong(Integer::longValue).sum();
  }

  private static List<List<Integer>> checkedCopy(List<List<Integer>> lines) {
    for (List<Integer> runs : lines) {
      for (int run : runs) {
        if (run < 1) {
          throw new IllegalArgumentException("a run cannot be " + run + " cells long");
        }
      }
    }
    return lines.stream().map(List::copyOf).toList();
  }
}
