package dev.cartouche.core.font;

import java.util.ArrayList;
import java.util.List;

/** Breaks text into lines, in time close to proportional to its length. */
public final class Wrapping {
  /** Closing punctuation, small kana, and the marks that lengthen or repeat a sound. */
  private static final String NEVER_FIRST =
      "、。，．・：；？！）］｝〕〉》」』】〙〗〟｠｡｣､･ヽヾゝゞ々〻ーｰ〜～゠゛゜ﾞﾟ％℃…‥’”»),.:;?!]}%"
          + "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ";

  private static final String NEVER_LAST = "（［｛〔〈《「『【〘〖〝｟｢‘“«([{￥＄¥$";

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
      if (mayBreak(text, end)) {
        return end;
      }
    }
    return Math.max(whole(text, fits), text.offsetByCodePoints(start, 1));
  }

  /** At a space, or beside a Japanese character unless that would strand its punctuation. */
  private static boolean mayBreak(String text, int at) {
    int before = text.codePointBefore(at);
    int after = text.codePointAt(at);
    return Character.isWhitespace(after)
        || ((isJapanese(before) || isJapanese(after))
            && NEVER_LAST.indexOf(before) < 0
            && NEVER_FIRST.indexOf(after) < 0
            && Character.getType(after) != Character.NON_SPACING_MARK);
  }

  /** The kit's {@code Text} has the same ranges. */
  private static boolean isJapanese(int point) {
    return (point >= 0x2e80 && point <= 0x9fff)
        || (point >= 0xf900 && point <= 0xfaff)
        || (point >= 0xff00 && point <= 0xffef)
        || (point >= 0x20000 && point <= 0x3ffff);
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
