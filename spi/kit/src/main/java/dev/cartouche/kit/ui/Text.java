package dev.cartouche.kit.ui;

import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** Text that stays inside its space, however long it is. */
public final class Text {
  private static final double LEADING = 1.28;

  private static final String ELLIPSIS = "…";
  private static final double SMALLEST_SHARE = 0.7;
  private static final double NARROWEST_EM = 0.15;

  private Text() {}

  /** From one line to the next, as a multiple of the text's size. */
  public static double leading() {
    return LEADING;
  }

  /** Draws one line, aligned as its style is. If it is too long it shrinks, then is cut short. */
  public static void fit(Canvas canvas, String text, Rect area, TextStyle style) {
    line(canvas, text, area, shrunk(canvas, text, style, area.width()));
  }

  /** Draws one line at its own size, cut short if it is too long. */
  public static void line(Canvas canvas, String text, Rect area, TextStyle style) {
    canvas.text(
        ellipsized(canvas, text, style, area.width()),
        area.x() + area.width() * style.align(),
        area.centerY(),
        style);
  }

  /** Draws as many wrapped lines as fit, from the top of the area, and returns their height. */
  public static double paragraph(Canvas canvas, String text, Rect area, TextStyle style) {
    double step = style.size() * LEADING;
    List<String> lines =
        lines(canvas, text, style, area.width(), (int) (area.height() / step + 0.01));
    double x = area.x() + area.width() * style.align();
    for (int i = 0; i < lines.size(); i++) {
      canvas.text(lines.get(i), x, area.y() + (i + 0.5) * step, style);
    }
    return lines.size() * step;
  }

  /** The height that {@link #paragraph} needs for the text, or for its first lines. */
  public static double height(
      Canvas canvas, String text, TextStyle style, double width, int mostLines) {
    return lines(canvas, text, style, width, mostLines).size() * style.size() * LEADING;
  }

  /**
   * Wraps text, ending the last line in an ellipsis if there was more. Centred lines are made alike
   * in length. Blank text has no lines.
   */
  public static List<String> lines(
      Canvas canvas, String text, TextStyle style, double width, int mostLines) {
    if (mostLines < 1 || text.isBlank()) {
      return List.of();
    }
    String whole = text.strip();
    String head = head(whole, style, width * mostLines);
    List<String> wrapped = canvas.wrap(head, style, width);
    if (wrapped.size() <= mostLines && head.length() == whole.length()) {
      return style.align() == 0.5 ? evened(canvas, whole, style, width, wrapped) : wrapped;
    }
    List<String> lines = new ArrayList<>(wrapped.subList(0, Math.min(mostLines, wrapped.size())));
    int last = lines.size() - 1;
    lines.set(last, cut(canvas, lines.get(last), style, width));
    return lines;
  }

  /** The text, or as much of it as fits before an ellipsis. */
  public static String ellipsized(Canvas canvas, String text, TextStyle style, double width) {
    String head = head(text, style, width);
    boolean fits = head.length() == text.length() && canvas.measure(text, style) <= width + 0.01;
    return fits ? text : cut(canvas, head, style, width);
  }

  /** The style, made smaller if that helps the text to fit, but never too small to read. */
  static TextStyle shrunk(Canvas canvas, String text, TextStyle style, double width) {
    double needed = canvas.measure(head(text, style, width * 2), style);
    return needed <= width || needed == 0
        ? style
        : style.size(style.size() * Math.max(SMALLEST_SHARE, width / needed));
  }

  /** The narrowest wrapping that takes no more lines and splits no more words. */
  private static List<String> evened(
      Canvas canvas, String text, TextStyle style, double width, List<String> wrapped) {
    List<String> best = wrapped;
    String words = words(wrapped);
    double enough = width;
    for (double step = width / 4; step > 4 && wrapped.size() > 1; step /= 2) {
      List<String> narrower = canvas.wrap(text, style, enough - step);
      if (narrower.size() == wrapped.size() && words(narrower).equals(words)) {
        best = narrower;
        enough -= step;
      }
    }
    return best;
  }

  /**
   * Lines joined again, with a space more for each word that was split. Japanese may break between
   * any two characters, so spaces beside them are left out.
   */
  static String words(List<String> lines) {
    String joined = String.join(" ", lines);
    StringBuilder words = new StringBuilder();
    int spaces = 0;
    boolean afterJapanese = false;
    for (int at = 0; at < joined.length(); at = joined.offsetByCodePoints(at, 1)) {
      int point = joined.codePointAt(at);
      if (Character.isWhitespace(point)) {
        spaces++;
      } else {
        words.append(afterJapanese || isJapanese(point) ? "" : " ".repeat(spaces));
        words.appendCodePoint(point);
        spaces = 0;
        afterJapanese = isJapanese(point);
      }
    }
    return words.toString();
  }

  private static boolean isJapanese(int point) {
    return (point >= 0x2e80 && point <= 0x9fff)
        || (point >= 0xf900 && point <= 0xfaff)
        || (point >= 0xff00 && point <= 0xffef)
        || (point >= 0x20000 && point <= 0x3ffff);
  }

  private static String cut(Canvas canvas, String text, TextStyle style, double width) {
    int fits = 0;
    int tooMany = text.codePointCount(0, text.length()) + 1;
    while (tooMany - fits > 1) {
      int count = (fits + tooMany) / 2;
      if (canvas.measure(start(text, count) + ELLIPSIS, style) <= width) {
        fits = count;
      } else {
        tooMany = count;
      }
    }
    return start(text, fits).stripTrailing() + ELLIPSIS;
  }

  /** No more of a huge text than could ever show, so that measuring it stays cheap. */
  private static String head(String text, TextStyle style, double width) {
    int most = (int) Math.max(1, width / (style.size() * NARROWEST_EM));
    return text.length() / 2 <= most ? text : start(text, most);
  }

  private static String start(String text, int codePoints) {
    return text.substring(0, text.offsetByCodePoints(0, codePoints));
  }
}
