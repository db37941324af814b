package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Run;
import dev.cartouche.nonogram.rules.Solver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Steve Simpson's {@code .non}, with the extensions of nonogram-db, Nonny and pbnsolve. */
final class NonReader {
  /** A key's value, and the lines between it and the next key. */
  private record Entry(int line, String value, List<TextLine> body) {}

  private static final Pattern KEY =
      Pattern.compile("([A-Za-z][\\w-]*+)[\\s:=]*+(.*)", Pattern.DOTALL);

  /** {@code color r #ff0000}, or with a name and then the letter, {@code color red FF0000 r}. */
  private static final Pattern COLOR =
      Pattern.compile("(?i)colou?r[\\s:=]++(\\S++)\\s++(\\S++)(?:\\s++(\\S)(?!\\S))?");

  private static final Pattern SIGNATURE = Pattern.compile("(?i)(?:width|height)[\\s:=]++[0-9]");
  private static final List<String> OTHER_KEYS =
      List.of(
          "rows", "columns", "title", "catalogue", "by", "copyright", "license", "goal", "color");
  private static final List<String> ONCE_ONLY = List.of("width", "height", "rows", "columns");

  private final Source source;
  private final ClueLines clueLines;
  private final Map<String, Entry> entries = new HashMap<>();
  private @Nullable Entry last;

  /** Why the file should be refused, unless its clues turn out to agree with each other. */
  private @Nullable PuzzleFileException doubt;

  private NonReader(Source source) {
    this.source = source;
    clueLines = new ClueLines(source);
  }

  /** Whether it opens with a key, or gives its size by name. */
  static boolean recognizes(List<TextLine> lines) {
    boolean opensWithKey =
        lines.stream()
            .filter(TextLine::hasContent)
            .limit(1)
            .map(line -> KEY.matcher(line.text()))
            .anyMatch(
                key -> key.matches() && OTHER_KEYS.contains(key.group(1).toLowerCase(Locale.ROOT)));
    return opensWithKey
        || lines.stream().anyMatch(line -> SIGNATURE.matcher(line.text()).lookingAt());
  }

  /** A line of four equals signs divides the puzzles of a pack. */
  static PuzzleFile open(Source source, List<TextLine> lines) throws PuzzleFileException {
    List<PuzzleFile.Part> parts = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= lines.size(); end++) {
      if (end == lines.size() || lines.get(end).text().equals("====")) {
        List<TextLine> part = lines.subList(start, end);
        if (part.stream().anyMatch(TextLine::hasContent)) {
          Source ended = source.endingAt(end);
          parts.add(() -> read(ended, part));
        }
        start = end + 1;
      }
    }
    return new PuzzleFile(source.name(), "", parts);
  }

  private static Draft read(Source source, List<TextLine> lines) throws PuzzleFileException {
    var reader = new NonReader(source);
    reader.declareColors(lines);
    reader.collect(lines);
    Entry title = reader.entries.get("title");
    return new Draft(
        title == null ? "" : HtmlEntities.decode(unquoted(title.value())), reader.clues());
  }

  /** These come first, since a clue that opens with a colour's name looks like a key. */
  private void declareColors(List<TextLine> lines) {
    Inks inks = clueLines.inks;
    inks.alias("black", Inks.DEFAULT);
    inks.alias("1", Inks.DEFAULT);
    for (TextLine line : lines) {
      Matcher color = COLOR.matcher(line.text());
      if (color.lookingAt()) {
        String name =
            color.group(1).length() == 1 ? color.group(1) : color.group(1).toLowerCase(Locale.ROOT);
        String key = name.equals("black") || name.equals("1") ? Inks.DEFAULT : name;
        inks.declare(key, color.group(2));
        if (color.group(3) != null && name.length() > 1) {
          inks.alias(color.group(3), key);
        }
      }
    }
  }

  private void collect(List<TextLine> lines) throws PuzzleFileException {
    for (TextLine line : lines) {
      Matcher key = KEY.matcher(line.text());
      if (key.matches() && !clueLines.isColorName(key.group(1))) {
        String name = key.group(1).toLowerCase(Locale.ROOT);
        last = new Entry(line.number(), key.group(2), new ArrayList<>());
        if (entries.putIfAbsent(name, last) != null && ONCE_ONLY.contains(name)) {
          throw source.error(line.number(), "\"" + name + "\" is given twice");
        }
      } else if (last != null && !line.isComment()) {
        last.body().add(line);
      }
    }
  }

  private Clues clues() throws PuzzleFileException {
    int width = size("width", "columns");
    int height = size("height", "rows");
    Entry goal = entries.get("goal");
    if (goal != null && !entries.containsKey("rows") && !entries.containsKey("columns")) {
      return cluesOfGoal(goal, width, height);
    }
    var clues = clueLines.inks.clues(block("rows", height), block("columns", width));
    if (doubt != null && !Solver.isPlausible(clues)) {
      throw doubt;
    }
    return clues;
  }

  /** A size has its own key, or follows the key of the clues that it counts. */
  private int size(String key, String counted) throws PuzzleFileException {
    Entry entry = entries.getOrDefault(key, entries.get(counted));
    if (entry == null || (entry.value().isEmpty() && !entries.containsKey(key))) {
      throw missing(key);
    }
    return source.size(entry.line(), key, unquoted(entry.value().replaceFirst("#.*", "").strip()));
  }

  private List<List<Run>> block(String key, int count) throws PuzzleFileException {
    Entry entry = entries.get(key);
    if (entry == null) {
      throw doubt != null ? doubt : missing(key);
    }
    List<TextLine> body = entry.body();
    List<TextLine> written = body.stream().filter(TextLine::hasContent).toList();
    // Simpson ignores blank lines, but others write an empty clue as one: the count tells which.
    if (written.size() == count) {
      return clueLines.read(written, count);
    }
    for (TextLine extra : body.subList(Math.min(count, body.size()), body.size())) {
      if (extra.hasContent()) {
        doubt = source.error(extra.number(), "there are more than " + count + " " + key);
        break;
      }
    }
    if (body.size() < count && entry.equals(last)) {
      // An editor may have trimmed empty clues off the end.
      doubt = source.cutShort(body.size(), count, key);
    } else if (body.size() < count) {
      throw source.error(
          entry.line() + body.size() + 1,
          "the " + key + " stop after " + written.size() + " of " + count);
    }
    return clueLines.read(body, count);
  }

  private Clues cluesOfGoal(Entry goal, int width, int height) throws PuzzleFileException {
    var text = new StringBuilder(goal.value());
    goal.body().forEach(line -> text.append(line.text()));
    String cells = text.toString().replaceAll("[\\s\"']", "");
    if (cells.length() != width * height) {
      throw source.error(
          goal.line(), "the goal has " + cells.length() + " cells instead of " + width * height);
    }
    return clueLines.inks.clues(goal.line(), width, cells, '0');
  }

  private PuzzleFileException missing(String key) {
    return source.errorAtEnd("the file ends without giving its \"" + key + "\"");
  }

  private static String unquoted(String value) {
    int close =
        value.startsWith("\"") || value.startsWith("'") ? value.lastIndexOf(value.charAt(0)) : -1;
    return close > 0 ? value.substring(1, close) : value;
  }
}
