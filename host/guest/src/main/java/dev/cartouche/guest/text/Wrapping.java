package dev.cartouche.guest.text;

import java.util.ArrayList;
import java.util.List;

/** Breaks text into lines. */
public final class Wrapping {
  private Wrapping() {}

  /** Lines of at most {@code width} ems, or of one character where even that is too wide. */
  public static List<String> lines(String text, Typeface face, double width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.split("\\R", -1)) {
      String rest = paragraph.strip();
      do {
        int end = lineEnd(rest, face, width);
        lines.add(rest.substring(0, end).stripTrailing());
        rest = rest.substring(end).stripLeading();
      } while (!rest.isEmpty());
    }
    return List.copyOf(lines);
  }

  private static int lineEnd(String text, Typeface face, double width) {
    int fits = 0;
    while (fits < text.length()) {
      int space = text.indexOf(' ', fits + 1);
      int next = space < 0 ? text.length() : space;
      if (face.width(text.substring(0, next)) > width) {
        return fits > 0 ? fits : endWithinWord(text, face, width);
      }
      fits = next;
    }
    return fits;
  }

  private static int endWithinWord(String text, Typeface face, double width) {
    int fits = text.offsetByCodePoints(0, 1);
    while (fits < text.length()) {
      int next = text.offsetByCodePoints(fits, 1);
      if (face.width(text.substring(0, next)) > width) {
        break;
      }
      fits = next;
    }
    return fits;
  }
}
