package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Solver;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Mirek and Petr Olšák's {@code .g}: comments, rows, columns and more comments, divided by lines
 * that start with a colon. No size is given, and a blank line is an empty clue. A line that starts
 * with {@code #d} opens a table of colours.
 */
final class OlsakReader {
  /** The letter in the clues, a colon, a character to print, and the colour. */
  private static final Pattern COLOR = Pattern.compile("(\\S):.\\s*+(\\S++)");

  private OlsakReader() {}

  static boolean recognizes(Source source, List<TextLine> lines) {
    return dividers(lines).size() >= (source.hasExtension(".g") ? 1 : 2);
  }

  static Draft read(Source source, List<TextLine> lines) throws PuzzleFileException {
    List<Integer> dividers = dividers(lines);
    if (dividers.size() < 2) {
      throw source.errorAtEnd("the file is cut short: it ends before its columns");
    }
    for (TextLine comment : lines.subList(0, dividers.get(0))) {
      if (dividers.size() > 3 && comment.text().toLowerCase(Locale.ROOT).startsWith("#t")) {
        throw source.triangular(comment.number());
      }
    }
    boolean closed = dividers.size() > 2;
    List<TextLine> rows = lines.subList(dividers.get(0), dividers.get(1) - 1);
    int end = closed ? dividers.get(2) - 1 : lines.size();
    while (!closed && lines.get(end - 1).isBlank()) {
      end--;
    }
    List<TextLine> columns = lines.subList(dividers.get(1), end);
    Clues clues = agreeing(source, lines, rows, columns);
    if (!closed && !Solver.isPlausible(clues)) {
      throw source.errorAtEnd("the file is cut short: no colon closes its columns");
    }
    return new Draft("", clues);
  }

  /** Blank lines are taken for decoration only if that alone makes the clues agree. */
  private static Clues agreeing(
      Source source, List<TextLine> lines, List<TextLine> rows, List<TextLine> columns)
      throws PuzzleFileException {
    Clues strict = clues(source, lines, rows, columns);
    if (Solver.isPlausible(strict) || written(rows).isEmpty() || written(columns).isEmpty()) {
      return strict;
    }
    Clues compact = clues(source, lines, written(rows), written(columns));
    return Solver.isPlausible(compact) ? compact : strict;
  }

  private static Clues clues(
      Source source, List<TextLine> lines, List<TextLine> rows, List<TextLine> columns)
      throws PuzzleFileException {
    List<Integer> dividers = dividers(lines);
    int height = source.size(dividers.get(0), "height", String.valueOf(rows.size()));
    int width = source.size(dividers.get(1), "width", String.valueOf(columns.size()));
    var reader = new ClueLines(source);
    declareColors(source, lines.subList(0, dividers.get(0) - 1), reader.inks);
    return reader.inks.clues(reader.read(rows, height), reader.read(columns, width));
  }

  /** The letter 1 stands for runs that have none. */
  private static void declareColors(Source source, List<TextLine> head, Inks inks)
      throws PuzzleFileException {
    boolean inTable = false;
    for (TextLine line : head) {
      Matcher color = COLOR.matcher(line.text());
      if (inTable && color.lookingAt()) {
        if (color.group(2).contains("/") || color.group(2).contains("\\")) {
          throw source.error(
              line.number(),
              "this puzzle has triangular half cells, and only square ones can be played");
        }
        inks.declare(color.group(1).equals("1") ? Inks.DEFAULT : color.group(1), color.group(2));
      }
      inTable |= line.text().toLowerCase(Locale.ROOT).startsWith("#d");
    }
  }

  /** The numbers of the dividing lines. */
  private static List<Integer> dividers(List<TextLine> lines) {
    return lines.stream()
        .filter(line -> line.text().startsWith(":"))
        .map(TextLine::number)
        .toList();
  }

  private static List<TextLine> written(List<TextLine> lines) {
    return lines.stream().filter(TextLine::hasContent).toList();
  }
}
