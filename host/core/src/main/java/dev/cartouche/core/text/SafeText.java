package dev.cartouche.core.text;

import java.util.HexFormat;

/** Makes text from a jar or a file safe to show: it cannot move a cursor or start a line. */
public final class SafeText {
  private SafeText() {}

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

  /**
   * The whole text on one line, for a terminal or a log. Each control character, and each half of a
   * character, is spelt out as JSON would spell it.
   */
  public static String escaped(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int point = text.codePointAt(at);
      if (isControl(point) || Character.getType(point) == Character.SURROGATE) {
        safe.append("\\u").append(HexFormat.of().toHexDigits((char) point));
      } else {
        safe.appendCodePoint(point);
      }
    }
    return safe.toString();
  }

  /** Whether it can reverse the direction of the text after it. */
  public static boolean isDirectionMark(int point) {
    return (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
  }

  private static boolean isControl(int point) {
    return Character.isISOControl(point)
        || point == 0x2028
        || point == 0x2029
        || isDirectionMark(point);
  }
}
