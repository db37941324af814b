package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Board;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A file's name and its text, in which every line ends with a line feed alone. */
record Source(String name, String text) {
  static Source decode(String name, byte[] bytes) throws PuzzleFileException {
    String text =
        Encodings.decode(bytes, Math.min(bytes.length, PuzzleFiles.MAX_BYTES))
            .replace("\r\n", "\n")
            .replace('\r', '\n')
            .replaceAll("[\\uFEFF\\u200B\\x1A]", "")
            .replaceAll("[\\p{Zs}\\f]", " ");
    var source = new Source(name, text);
    if (bytes.length > PuzzleFiles.MAX_BYTES) {
      throw source.errorAtEnd(
          "the file is too large, passing the limit of "
              + (PuzzleFiles.MAX_BYTES >> 20)
              + " MB here");
    }
    if (text.indexOf(0) >= 0) {
      throw source.error(source.lineAt(text.indexOf(0)), "this is not a text file");
    }
    if (text.isBlank()) {
      throw source.error(1, "the file is empty");
    }
    return source;
  }

  List<TextLine> lines() {
    List<String> lines = text.lines().toList();
    return IntStream.range(0, lines.size())
        .mapToObj(i -> new TextLine(i + 1, lines.get(i).strip()))
        .toList();
  }

  boolean hasExtension(String extension) {
    return name.toLowerCase(Locale.ROOT).endsWith(extension);
  }

  int lineAt(int offset) {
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
    return error(lineAt(Math.max(0, text.length() - 1)), cause);
  }

  PuzzleFileException cutShort(int found, int expected, String what) {
    return errorAtEnd(
        "the file is cut short: it ends after " + found + " of " + expected + " " + what);
  }

  PuzzleFileException inColor(int line) {
    return error(line, "this is a colour puzzle, and only black-and-white ones can be played");
  }
}
