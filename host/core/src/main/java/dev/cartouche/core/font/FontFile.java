package dev.cartouche.core.font;

import dev.cartouche.spi.Font;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A TrueType file: which glyph a character has, its width and its shape. A cartridge's file is
 * checked when it is opened, and after that nothing in it can make a method throw or take long. Any
 * thread may use it.
 */
public final class FontFile {
  private static final double WIDEST_EMS = 3;
  private static final Map<Font, FontFile> OPENED = new WeakHashMap<>();

  private final ByteBuffer bytes;
  private final boolean foreign;
  private final CharacterMap characters;
  private final Kerning kerning;
  private final int glyphCount;
  private final int metrics;
  private final int lastMetric;
  private final int index;
  private final boolean wideIndex;
  private final int shapes;
  private double em;

  /** One of the host's, which is trusted. In a worker it may have no outlines. */
  FontFile(ByteBuffer bytes) {
    this(bytes, false);
  }

  private FontFile(ByteBuffer bytes, boolean foreign) {
    this.bytes = bytes;
    this.foreign = foreign;
    em = unsigned(table("head") + 18);
    glyphCount = unsigned(table("maxp") + 4);
    metrics = table("hmtx");
    lastMetric = unsigned(table("hhea") + 34) - 1;
    index = table("loca");
    wideIndex = unsigned(table("head") + 50) != 0;
    shapes = table("glyf");
    characters = new CharacterMap(this);
    kerning = new Kerning(this);
  }

  /**
   * A cartridge's font, scaled so that its capitals are as tall as the host's.
   *
   * @throws IllegalArgumentException saying what is wrong with it
   */
  public static FontFile of(Font font) {
    synchronized (OPENED) {
      FontFile known = OPENED.get(font);
      if (known != null) {
        return known;
      }
    }
    FontFile file = new FontFile(font.bytes(), true);
    FontCheck.run(file);
    file.matchCapitals();
    synchronized (OPENED) {
      OPENED.put(font, file);
    }
    return file;
  }

  private void matchCapitals() {
    int capital = glyph('H');
    if (capital != Typeface.MISSING && description(capital) < description(capital + 1)) {
      int height = signed(description(capital) + 8);
      // Outside this range it is a picture in the place of an H.
      if (height >= 0.3 * em && height <= 1.5 * em) {
        em = height / Typeface.CAP_HEIGHT;
      }
    }
  }

  /** Whether a cartridge brought it. */
  public boolean isForeign() {
    return foreign;
  }

  /**
   * A glyph's outline as straight edges no longer than 1, with y up and an em of this size. Each is
   * four numbers: x and y where it starts, and where it ends. The ink is where they wind round.
   */
  public float[] outline(int glyph, double size) {
    return new GlyphOutline(this, glyph, size).edges();
  }

  int glyph(int point) {
    int glyph = characters.glyph(point);
    return glyph > 0 && glyph < glyphCount ? glyph : Typeface.MISSING;
  }

  boolean hasCharacterMap() {
    return characters.exists();
  }

  /** In ems. */
  double advance(int glyph) {
    return Math.min(WIDEST_EMS, unsigned(metrics + 4 * Math.min(glyph, lastMetric)) / em);
  }

  /** In ems. It never goes so far back that ink would leave the bounds of its line. */
  double kerning(int first, int second) {
    double amount = kerning.between(first, second) / em;
    return amount < 0 ? Math.max(amount, -Math.min(0.4, advance(first))) : Math.min(amount, 1);
  }

  /** Where a glyph's description starts, which is where the one before it ends. */
  int description(int glyph) {
    return shapes + (wideIndex ? wide(index + 4 * glyph) : 2 * unsigned(index + 2 * glyph));
  }

  ByteBuffer bytes() {
    return bytes;
  }

  /** The font's units in an em. */
  double em() {
    return em;
  }

  int glyphCount() {
    return glyphCount;
  }

  /** The 16 bits at a place, or 0 outside the file. */
  int unsigned(int at) {
    return at >= 0 && at < bytes.limit() - 1 ? bytes.getChar(at) : 0;
  }

  int signed(int at) {
    return (short) unsigned(at);
  }

  int wide(int at) {
    return unsigned(at) << 16 | unsigned(at + 2);
  }

  /** Follows the 16-bit offset at a distance into a table, which counts from that table's start. */
  int follow(int table, int distance) {
    return table + unsigned(table + distance);
  }

  /** Of records sorted by a key at their start, the last whose key is at most this; or -1. */
  int search(int records, int count, int size, boolean wideKeys, int key) {
    int found = -1;
    for (int low = 0, high = count - 1; low <= high; ) {
      int middle = (low + high) >>> 1;
      int at = records + size * middle;
      if (Integer.compareUnsigned(wideKeys ? wide(at) : unsigned(at), key) <= 0) {
        found = at;
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return found;
  }

  boolean isTagged(int at, String tag) {
    return unsigned(at) == (tag.charAt(0) << 8 | tag.charAt(1))
        && unsigned(at + 2) == (tag.charAt(2) << 8 | tag.charAt(3));
  }

  /** Where a table starts, or 0 if there is none. */
  int table(String tag) {
    return listed(tag, 8);
  }

  int tableLength(String tag) {
    return listed(tag, 12);
  }

  private int listed(String tag, int field) {
    int end = Math.min(bytes.limit(), 12 + 16 * unsigned(4));
    for (int entry = 12; entry < end; entry += 16) {
      if (isTagged(entry, tag)) {
        return wide(entry + field);
      }
    }
    return 0;
  }
}
