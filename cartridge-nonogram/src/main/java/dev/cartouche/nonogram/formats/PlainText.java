package dev.cartouche.nonogram.formats;

/** Makes text from a file safe to show on one line. */
final class PlainText {
  private PlainText() {}

  /** Control characters and direction overrides become spaces, and spaces are not repeated. */
  static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Z}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]+", " ").strip();
  }

  /** Control characters become question marks; all else is kept, as a file's name must be. */
  static String verbatim(String text) {
    return text.replaceAll("\\p{Cc}", "?");
  }

  static String shortened(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 3)) + "...";
  }

  /** A piece of the file, for a message. */
  static String quoted(String text) {
    return '"' + shortened(oneLine(text), 30) + '"';
  }
}
