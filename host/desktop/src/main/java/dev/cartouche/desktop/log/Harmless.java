package dev.cartouche.desktop.log;

import java.util.HexFormat;

/** Keeps text from a jar, a file or a game from acting on a terminal or a log. */
public final class Harmless {
  private Harmless() {}

  /**
   * The text on one line, with each character that moves the cursor, starts an escape sequence or
   * reverses the writing spelt out as JSON would spell it.
   */
  public static String line(String text) {
    int first = 0;
    while (first < text.length() && !acts(text.charAt(first))) {
      first++;
    }
    if (first == text.length()) {
      return text;
    }
    StringBuilder safe = new StringBuilder(text.length()).append(text, 0, first);
    for (int i = first; i < text.length(); i++) {
      char c = text.charAt(i);
      if (acts(c)) {
        safe.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }

  private static boolean acts(char c) {
    boolean separatorOrOverride = c >= 0x2028 && c <= 0x202e;
    boolean isolate = c >= 0x2066 && c <= 0x2069;
    return Character.isISOControl(c) || separatorOrOverride || isolate;
  }
}
