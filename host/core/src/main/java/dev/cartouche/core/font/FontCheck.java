package dev.cartouche.core.font;

import static dev.cartouche.core.font.GlyphOutline.MORE;
import static dev.cartouche.core.font.GlyphOutline.REPEATED;
import static dev.cartouche.core.font.GlyphOutline.SCALED;
import static dev.cartouche.core.font.GlyphOutline.SCALED_APART;
import static dev.cartouche.core.font.GlyphOutline.SKEWED;
import static dev.cartouche.core.font.GlyphOutline.WIDE_OFFSET;
import static dev.cartouche.core.font.GlyphOutline.X_IS_BYTE;
import static dev.cartouche.core.font.GlyphOutline.X_SAME_OR_POSITIVE;

import java.util.List;

/**
 * Refuses a cartridge's font unless {@link GlyphOutline} can read every glyph of it quickly. It
 * takes time in proportion to the file's length.
 */
final class FontCheck {
  private static final int MOST_POINTS = 8000;
  private static final int DEEPEST = 8;

  private final FontFile font;

  /** For each glyph that has passed, 1 more than its points and parts; and how deep those nest. */
  private final int[] sizes;

  private final int[] depths;

  private FontCheck(FontFile font) {
    this.font = font;
    sizes = new int[font.glyphCount()];
    depths = new int[sizes.length];
  }

  static void run(FontFile font) {
    kind(font);
    tables(font);
    FontCheck check = new FontCheck(font);
    for (int glyph = 0; glyph < font.glyphCount(); glyph++) {
      check.glyph(glyph, 0);
    }
  }

  private static void kind(FontFile font) {
    if (font.wide(0) != 0x10000 && !font.isTagged(0, "true")) {
      String kind = "";
      if (font.isTagged(0, "OTTO")) {
        kind = " but OpenType with CFF outlines; use its .ttf";
      } else if (font.isTagged(0, "wOFF") || font.isTagged(0, "wOF2")) {
        kind = " but a web font (WOFF); use its .ttf";
      } else if (font.isTagged(0, "ttcf")) {
        kind = " but a collection of them; use one font's .ttf";
      }
      throw new IllegalArgumentException("The font is not a TrueType file" + kind);
    }
  }

  private static void tables(FontFile font) {
    for (String tag : List.of("head", "maxp", "hhea", "hmtx", "cmap", "loca", "glyf")) {
      int start = font.table(tag);
      int length = font.tableLength(tag);
      require(start != 0, "it has no " + tag + " table");
      require(
          start > 0 && length >= 0 && length <= font.bytes().limit() - start,
          "it ends before its " + tag + " table does");
    }
    require(font.em() >= 16 && font.em() <= 16384, "its em is not from 16 to 16,384 units");
    require(font.glyphCount() > 0, "it has no glyphs");
    int widths = font.unsigned(font.table("hhea") + 34);
    require(widths > 0 && 4 * widths <= font.tableLength("hmtx"), "its widths are missing");
    require(2 * font.glyphCount() < font.tableLength("loca"), "its index of glyphs is cut short");
    if (!font.hasCharacterMap()) {
      throw new IllegalArgumentException("The font has no map from Unicode to its glyphs");
    }
    int previous = font.table("glyf");
    int end = previous + font.tableLength("glyf");
    for (int glyph = 0; glyph <= font.glyphCount(); glyph++) {
      int start = font.description(glyph);
      require(start >= previous && start <= end, glyph, "is out of place");
      previous = start;
    }
  }

  private void glyph(int glyph, int above) {
    require(above <= DEEPEST, glyph, "is part of itself, or of too many others");
    if (sizes[glyph] == 0) {
      int start = font.description(glyph);
      int end = font.description(glyph + 1);
      sizes[glyph] =
          1
              + (start == end
                  ? 0
                  : font.signed(start) < 0
                      ? parts(glyph, start, end, above)
                      : points(glyph, start, end));
    }
  }

  private int parts(int glyph, int start, int end, int above) {
    int size = 0;
    int at = start + 10;
    for (int flags = MORE; (flags & MORE) != 0; ) {
      flags = font.unsigned(at);
      int part = font.unsigned(at + 2);
      at += (flags & WIDE_OFFSET) != 0 ? 8 : 6;
      at +=
          (flags & SKEWED) != 0
              ? 8
              : (flags & SCALED_APART) != 0 ? 4 : (flags & SCALED) != 0 ? 2 : 0;
      require(at <= end, glyph, "is cut short");
      require(part < sizes.length, glyph, "has a part that does not exist");
      glyph(part, above + 1);
      depths[glyph] = Math.max(depths[glyph], depths[part] + 1);
      require(depths[glyph] <= DEEPEST, glyph, "has parts nested too deep");
      size += sizes[part];
      limit(size, glyph);
    }
    return size;
  }

  private int points(int glyph, int start, int end) {
    int at = start + 10;
    require(at <= end, glyph, "is cut short");
    int contours = font.signed(start);
    if (contours == 0) {
      return 0;
    }
    int points = 0;
    for (int i = 0; i < contours; i++, at += 2) {
      require(font.unsigned(at) >= points, glyph, "has its contours out of order");
      points = font.unsigned(at) + 1;
    }
    limit(points, glyph);
    at += 2 + font.unsigned(at);
    int coordinates = 0;
    for (int left = points; left > 0; ) {
      require(at < end, glyph, "is cut short");
      int flag = font.bytes().get(at++);
      int run = (flag & REPEATED) != 0 ? 1 + (font.unsigned(at++ - 1) & 0xff) : 1;
      require(run <= left, glyph, "has more flags than points");
      left -= run;
      coordinates += run * (coordinateBytes(flag) + coordinateBytes(flag >> 1));
    }
    require(at + coordinates <= end, glyph, "is cut short");
    return points;
  }

  private static int coordinateBytes(int flag) {
    return (flag & X_IS_BYTE) != 0 ? 1 : (flag & X_SAME_OR_POSITIVE) != 0 ? 0 : 2;
  }

  private static void limit(int points, int glyph) {
    if (points > MOST_POINTS) {
      throw new IllegalArgumentException(
          "The font's glyph " + glyph + " is past the limit of " + MOST_POINTS + " points");
    }
  }

  private static void require(boolean holds, int glyph, String fault) {
    if (!holds) {
      require(false, "glyph " + glyph + " " + fault);
    }
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("The font is damaged: " + fault);
    }
  }
}
