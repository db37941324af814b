package dev.cartouche.runtime.text;

/** Makes text from a jar or a file safe to show: it cannot move a cursor or start a line. */
public final class Plain {
  private Plain() {}

  /** One line of at most {@code longest} characters, with a space for each control character. */
  public static String line(String text, int longest) {
    StringBuilder line = new StringBuilder();
    text.codePoints()
        .limit(longest)
        .map(point -> isControl(point) ? ' ' : point)
        .forEach(line::appendCodePoint);
    return line.length() < text.length() ? line + "…" : line.toString();
  }

  /** In quotes, and short enough to sit in a sentence. */
  public static String quoted(String text) {
    return '"' + line(text, 60) + '"';
  }

  /** Includes the marks that reverse the direction of the text after them. */
  static boolean isControl(int point) {
    return Character.isISOControl(point)
        || (point >= 0x2028 && point <= 0x202e)
        || (point >= 0x2066 && point <= 0x2069);
  }
}
