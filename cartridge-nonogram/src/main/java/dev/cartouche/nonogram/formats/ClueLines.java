package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Turns lines of numbers into clues. A colour's letter follows its number. Its name, perhaps with a
 * colon, leads instead, and holds until the next name or the end of the line.
 */
final class ClueLines {
  final Inks inks;
  private final Source source;

  ClueLines(Source source) {
    this.source = source;
    inks = new Inks(source);
  }

  /** The first {@code count} lines as clues; any that are missing are taken as empty. */
  List<List<Run>> read(List<TextLine> lines, int count) throws PuzzleFileException {
    var clues = new ArrayList<List<Run>>();
    for (int i = 0; i < count; i++) {
      clues.add(i < lines.size() ? runs(lines.get(i)) : List.of());
    }
    return clues;
  }

  /** Whether a word is a declared colour's name, which may be in any letter case. */
  boolean isColorName(String word) {
    return word.length() > 1
        && Character.isLetter(word.charAt(0))
        && inks.isDeclared(word.toLowerCase(Locale.ROOT));
  }

  private List<Run> runs(TextLine line) throws PuzzleFileException {
    var runs = new ArrayList<Run>();
    String named = Inks.DEFAULT;
    boolean awaitsRun = false;
    for (String word : line.words().stream().flatMap(this::nameApart).toList()) {
      if (isColorName(word) && !awaitsRun) {
        named = word.toLowerCase(Locale.ROOT);
        awaitsRun = true;
        continue;
      }
      String last = word.substring(word.length() - 1);
      boolean lettered =
          word.matches("[0-9]+[^0-9]") && (last.matches("[A-Za-z]") || inks.isDeclared(last));
      int length =
          source.run(line.number(), lettered ? word.substring(0, word.length() - 1) : word);
      if (length > 0) {
        runs.add(new Run(length, inks.use(line.number(), lettered ? last : named)));
      }
      awaitsRun = false;
    }
    if (awaitsRun) {
      throw source.error(line.number(), "no run length follows " + PlainText.quoted(named));
    }
    return runs;
  }

  private Stream<String> nameApart(String word) {
    String[] halves = word.split(":", 2);
    return isColorName(halves[0])
        ? Stream.of(halves).filter(half -> !half.isEmpty())
        : Stream.of(word);
  }
}
