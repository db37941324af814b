package dev.cartouche.nonogram.formats;

/** A file that gives no puzzle. The message is one line, fit to show: file, line and cause. */
public final class PuzzleFileException extends Exception {
  private static final long serialVersionUID = 1;

  PuzzleFileException(String file, int line, String cause) {
    this(file + ", line " + line, cause);
  }

  PuzzleFileException(String file, String cause) {
    super(PlainText.verbatim(file) + ": " + PlainText.oneLine(cause) + ".");
  }
}
