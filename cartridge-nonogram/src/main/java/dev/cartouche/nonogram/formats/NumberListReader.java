package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code .nin}, {@code .mk} and {@code .cwd}: a size, the rows, then the columns. A {@code
 * .nono} has its columns first, and so may any other list whose clues agree only that way.
 *
 * <p>None of them has a signature, and their writers disagree on whether a blank line is an empty
 * clue or decoration. So a file's possible layouts are tried, likeliest first, and the first whose
 * clues agree with each other is taken. If none does, the likeliest one gives the verdict or error.
 */
final class NumberListReader {
  private record Layout(int width, int height, List<TextLine> rows, List<TextLine> columns) {}

  private final Source source;
  private final List<Layout> layouts = new ArrayList<>();

  private NumberListReader(Source source) {
    this.source = source;
  }

  static Draft read(Source source, List<TextLine> lines) throws PuzzleFileException {
    var reader = new NumberListReader(source);
    List<TextLine> head = lines.stream().filter(TextLine::hasContent).limit(2).toList();
    if (head.isEmpty()) {
      throw source.errorAtEnd("the file ends before it gives a size");
    }
    TextLine first = head.get(0);
    List<String> size = first.words();
    if (size.isEmpty()
        || size.size() > 2
        || !size.stream().allMatch(word -> word.matches("-?[0-9]+"))) {
      throw source.unknown(first.number(), "it starts with " + PlainText.quoted(first.text()));
    }
    if (size.size() == 2) {
      List<TextLine> body = lines.subList(first.number(), lines.size());
      boolean namedNono = source.hasExtension(".nono");
      if (namedNono) {
        reader.addColumnsFirst(first, body);
      }
      reader.addNinAndMk(first, body);
      if (!namedNono) {
        reader.addColumnsFirst(first, body);
      }
    } else if (head.size() == 2) {
      reader.addCwd(first, head.get(1), lines.subList(head.get(1).number(), lines.size()));
    } else {
      throw source.errorAtEnd("the file is cut short: it ends in the middle of the size");
    }
    return new Draft("", reader.choose());
  }

  private void addCwd(TextLine first, TextLine second, List<TextLine> body)
      throws PuzzleFileException {
    int height = source.size(first.number(), "height", first.words().get(0));
    int width = source.size(second.number(), "width", String.join(" ", second.words()));
    List<TextLine> counted = keep(body, line -> !line.isComment());
    List<TextLine> written = keep(body, TextLine::hasContent);
    boolean separated = counted.size() > height && counted.get(height).isBlank();
    if (separated && written.size() < width + height) {
      add(width, height, counted, 1);
    }
    add(width, height, written, 0);
    if (separated) {
      add(width, height, counted, 1);
    }
    addColumnsFirst(width, height, body);
  }

  private void addNinAndMk(TextLine head, List<TextLine> body) throws PuzzleFileException {
    boolean namedMk = source.hasExtension(".mk");
    int first = source.size(head.number(), namedMk ? "height" : "width", head.words().get(0));
    int second = source.size(head.number(), namedMk ? "width" : "height", head.words().get(1));
    List<TextLine> written = keep(body, TextLine::hasContent);
    // A bare # may also be a .nin comment, but then it has the second number of lines above it.
    boolean ninDivided =
        first != second && isDividedAfter(second, keep(body, line -> !line.isBlank()));
    if (namedMk || !ninDivided) {
      addMk(second, first, body);
    }
    if (namedMk
        && !ninDivided
        && (written.size() < first + second
            || body.stream().anyMatch(NumberListReader::isDivider))) {
      add(second, first, written, 0);
    }
    add(first, second, written, 0);
    add(first, second, keep(body, line -> !line.isComment()), 0);
    addMk(second, first, body);
    if (namedMk) {
      add(second, first, written, 0);
    }
  }

  private void addColumnsFirst(TextLine head, List<TextLine> body) throws PuzzleFileException {
    int width = source.size(head.number(), "width", head.words().get(0));
    int height = source.size(head.number(), "height", head.words().get(1));
    addColumnsFirst(width, height, body);
  }

  private void addColumnsFirst(int width, int height, List<TextLine> body) {
    for (List<TextLine> lines :
        List.of(keep(body, TextLine::hasContent), keep(body, line -> !line.isComment()))) {
      // Under another name, a list that was cut short must not pass for one in this order.
      if (source.hasExtension(".nono") || lines.size() >= width + height) {
        layouts.add(new Layout(width, height, slice(lines, width, height), slice(lines, 0, width)));
      }
    }
  }

  private void addMk(int width, int height, List<TextLine> body) {
    if (isDividedAfter(height, keep(body, line -> !line.isBlank()))) {
      add(width, height, keep(body, TextLine::hasContent), 0);
    }
    if (isDividedAfter(height, body)) {
      add(width, height, keep(body, line -> !line.isComment()), 0);
    }
  }

  private void add(int width, int height, List<TextLine> lines, int separator) {
    layouts.add(
        new Layout(
            width, height, slice(lines, 0, height), slice(lines, height + separator, width)));
  }

  private Clues choose() throws PuzzleFileException {
    for (Layout layout : layouts) {
      Clues clues = cluesIfReadable(layout);
      if (clues != null && Solver.isPlausible(clues)) {
        return clues;
      }
    }
    Layout likeliest = layouts.get(0);
    Clues clues = clues(likeliest);
    if (likeliest.rows().size() < likeliest.height()) {
      throw source.cutShort(likeliest.rows().size(), likeliest.height(), "rows");
    }
    if (likeliest.columns().size() < likeliest.width()) {
      throw source.cutShort(likeliest.columns().size(), likeliest.width(), "columns");
    }
    return clues;
  }

  /** Clues missing at the end count as empty, since an editor may have trimmed blank lines. */
  private @Nullable Clues cluesIfReadable(Layout layout) {
    try {
      return layout.rows().isEmpty() || layout.columns().isEmpty() ? null : clues(layout);
    } catch (PuzzleFileException notThisLayout) {
      return null;
    }
  }

  private Clues clues(Layout layout) throws PuzzleFileException {
    var reader = new ClueLines(source);
    return reader.inks.clues(
        reader.read(layout.rows(), layout.height()), reader.read(layout.columns(), layout.width()));
  }

  private static boolean isDividedAfter(int count, List<TextLine> lines) {
    List<TextLine> kept = keep(lines, line -> !line.isComment() || isDivider(line));
    return kept.size() > count
        && isDivider(kept.get(count))
        && kept.subList(0, count).stream().noneMatch(NumberListReader::isDivider);
  }

  private static boolean isDivider(TextLine line) {
    return line.text().equals("#");
  }

  private static List<TextLine> keep(List<TextLine> lines, Predicate<TextLine> wanted) {
    return lines.stream().filter(wanted).toList();
  }

  private static List<TextLine> slice(List<TextLine> lines, int from, int count) {
    return lines.stream().skip(from).limit(count).toList();
  }
}
