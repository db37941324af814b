package dev.cartouche.nonogram.formats;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns lines of numbers into clues, and notices if they use more than one colour. */
final class ClueLines {
  private final Source source;
  private @Nullable String ink;

  ClueLines(Source source) {
    this.source = source;
  }

  /** The first {@code count} lines as clues; any that are missing are taken as empty. */
  List<List<Integer>> read(List<TextLine> lines, int count) throws PuzzleFileException {
    var clues = new ArrayList<List<Integer>>();
    for (int i = 0; i < count; i++) {
      clues.add(i < lines.size() ? runs(lines.get(i)) : List.of());
    }
    return clues;
  }

  private List<Integer> runs(TextLine line) throws PuzzleFileException {
    var runs = new ArrayList<Integer>();
    for (String word : line.words()) {
      int digits = word.matches("[0-9]+[A-Za-z]") ? word.length() - 1 : word.length();
      int run = source.run(line.number(), word.substring(0, digits));
      if (run > 0) {
        useInk(line.number(), word.substring(digits));
        runs.add(run);
      }
    }
    return runs;
  }

  /** Refuses the puzzle if this is not the colour of every run before. */
  void useInk(int line, String color) throws PuzzleFileException {
    if (ink != null && !ink.equals(color)) {
      throw source.inColor(line);
    }
    ink = color;
  }
}
