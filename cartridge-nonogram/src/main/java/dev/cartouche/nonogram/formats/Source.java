package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Board;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A file's name and its text, in which every line ends with a line feed alone.
 *
 * @param lastLine the last line of the puzzle being read, which in a pack is not the file's
 */
record Source(String name, String text, int lastLine) {

  /** Ample for the largest pack, and bounds the memory that a file of blank lines takes. */
  private static final int MOST_LINES = 2_100_000;

  static Source decode(String name, byte[] bytes) throws PuzzleFileException {
    String text =
        Encodings.decode(bytes)
            .replace("\r\n", "\n")
            .replace('\r', '\n')
            .replaceAll("[\\uFEFF\\u200B\\x1A]", "")
            .replaceAll("[\\p{Zs}\\f]", " ");
    var source = new Source(name, text, lineAt(text, Math.max(0, text.length() - 1)));
    if (source.lastLine > MOST_LINES) {
      throw source.errorAtEnd("the file is too large: the limit is " + MOST_LINES + " lines");
    }
    if (text.indexOf(0) >= 0) {
      throw source.unknown(source.lineAt(text.indexOf(0)), "it is not text");
    }
    if (text.isBlank()) {
      throw source.error(1, "the file is empty");
    }
    return source;
  }

  Source endingAt(int line) {
    return new Source(name, text, line);
  }

  List<TextLine> lines() {
    List<String> lines = text.lines().toList();
    return IntStream.range(0, lines.size())
        .mapToObj(i -> new TextLine(i + 1, lines.get(i).strip()))
        .toList();
  }

  boolean hasExtension(String extension) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(extension) || lower.endsWith(extension + ".gz");
  }

  int lineAt(int offset) {
    return lineAt(text, offset);
  }

  private static int lineAt(String text, int offset) {
    return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
  }

  /** A width or a height, checked against the largest grid. */
  int size(int line, String what, String digits) throws PuzzleFileException {
    if (!digits.matches("[0-9]+") || digits.matches("0+")) {
      throw error(
          line,
          "the "
              + what
              + " must be a number from 1 to "
              + Board.MAX_SIZE
              + ", not "
              + PlainText.quoted(digits));
    }
    if (digits.length() > 9 || Integer.parseInt(digits) > Board.MAX_SIZE) {
      throw error(
          line,
          "the puzzle is too large: its "
              + what
              + " is "
              + PlainText.shortened(digits, 12)
              + " and the limit is "
              + Board.MAX_SIZE);
    }
    return Integer.parseInt(digits);
  }

  /** One number of a clue; 0 stands for no run. */
  int run(int line, String digits) throws PuzzleFileException {
    if (!digits.matches("[0-9]+")) {
      throw error(line, PlainText.quoted(digits) + " is not a run length");
    }
    if (digits.length() > 9) {
      throw error(line, PlainText.quoted(digits) + " is too large for a run length");
    }
    return Integer.parseInt(digits);
  }

  PuzzleFileException error(int line, String cause) {
    return new PuzzleFileException(name, line, cause);
  }

  PuzzleFileException errorAtEnd(String cause) {
    return error(lastLine, cause);
  }

  PuzzleFileException cutShort(int found, int expected, String what) {
    return errorAtEnd(
        "the file is cut short: it ends after " + found + " of " + expected + " " + what);
  }

  PuzzleFileException triangular(int line) {
    return error(line, "this puzzle has a triangular grid, and only square cells can be played");
  }

  PuzzleFileException unknown(int line, String sign) {
    return error(
        line,
        "this is not a nonogram in a known format: "
            + sign
            + ". These can be read: "
            + PuzzleFiles.FORMATS);
  }
}
