package dev.cartouche.core.font;

import java.util.ArrayList;
import java.util.List;

/** Breaks text into lines, in time close to proportional to its length. */
public final class Wrapping {
  private Wrapping() {}

  /** Lines of at most {@code width} ems, or of one character where even that is too wide. */
  public static List<String> lines(String text, Typeface face, double width) {
    List<String> lines = new ArrayList<>();
    for (String unstripped : text.split("\\R", -1)) {
      String paragraph = unstripped.strip();
      int start = 0;
      do {
        int end = lineEnd(paragraph, start, face, width);
        lines.add(paragraph.substring(start, end).stripTrailing());
        start = end;
        while (start < paragraph.length() && Character.isWhitespace(paragraph.charAt(start))) {
          start++;
        }
      } while (start < paragraph.length());
    }
    return List.copyOf(lines);
  }

  private static int lineEnd(String text, int start, Typeface face, double width) {
    int fits = longestFit(text, start, face, width);
    if (fits == text.length()) {
      return fits;
    }
    for (int end = fits; end > start; end--) {
      if (Character.isWhitespace(text.charAt(end))) {
        return end;
      }
    }
    return Math.max(whole(text, fits), text.offsetByCodePoints(start, 1));
  }

  /** Doubles and then halves its stride, so that it never measures far beyond the line's end. */
  private static int longestFit(String text, int start, Typeface face, double width) {
    int fits = start;
    boolean growing = true;
    for (int stride = 16;
        stride > 0 && fits < text.length();
        stride = growing ? 2 * stride : stride / 2) {
      int end = Math.min(text.length(), fits + stride);
      if (face.width(text.substring(start, Math.max(start, whole(text, end)))) <= width) {
        fits = end;
      } else {
        growing = false;
      }
    }
    return fits;
  }

  /** Steps back from the middle of a surrogate pair. */
  private static int whole(String text, int end) {
    boolean split =
        end > 0
            && end < text.length()
            && Character.isSurrogatePair(text.charAt(end - 1), text.charAt(end));
    return split ? end - 1 : end;
  }
}
