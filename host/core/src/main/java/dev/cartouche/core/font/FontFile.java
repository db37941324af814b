package dev.cartouche.core.font;

import java.nio.ByteBuffer;

/** The tables of a TrueType file that say which glyph a character has, its width and its shape. */
final class FontFile {
  private final ByteBuffer bytes;
  private final char[] glyphs = new char[Character.MAX_VALUE + 1];
  private final double em;
  private final int metrics;
  private final int lastMetric;

  FontFile(ByteBuffer bytes) {
    this.bytes = bytes;
    em = unsigned(table("head") + 18);
    metrics = table("hmtx");
    lastMetric = unsigned(table("hhea") + 34) - 1;
    readCharacterMap();
  }

  /** Where a glyph's description starts, which is where the one before it ends. */
  int description(int glyph) {
    int index = table("loca");
    boolean wide = unsigned(table("head") + 50) != 0;
    return table("glyf")
        + (wide ? bytes.getInt(index + 4 * glyph) : 2 * unsigned(index + 2 * glyph));
  }

  ByteBuffer bytes() {
    return bytes;
  }

  /** The font's units in an em. */
  double em() {
    return em;
  }

  int glyphCount() {
    return unsigned(table("maxp") + 4);
  }

  int glyph(int point) {
    return point < glyphs.length ? glyphs[point] : Typeface.MISSING;
  }

  int advance(int glyph) {
    return unsigned(metrics + 4 * Math.min(glyph, lastMetric));
  }

  int unsigned(int at) {
    return bytes.getChar(at);
  }

  /** Follows the 16-bit offset at a distance into a table, which counts from that table's start. */
  int follow(int table, int distance) {
    return table + unsigned(table + distance);
  }

  boolean isTagged(int at, String tag) {
    for (int i = 0; i < 4; i++) {
      if (bytes.get(at + i) != tag.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  int table(String tag) {
    for (int entry = 12; entry < 12 + 16 * unsigned(4); entry += 16) {
      if (isTagged(entry, tag)) {
        return bytes.getInt(entry + 8);
      }
    }
    throw new IllegalStateException("The font has no " + tag + " table");
  }

  private void readCharacterMap() {
    int cmap = table("cmap");
    int map = cmap + bytes.getInt(cmap + 8);
    int span = unsigned(map + 6);
    for (int at = map + 14; at < map + 12 + span; at += 2) {
      int first = unsigned(at + span + 2);
      int offset = unsigned(at + 3 * span + 2);
      for (int point = first; point <= unsigned(at); point++) {
        int base = offset == 0 ? point : unsigned(at + 3 * span + 2 + offset + 2 * (point - first));
        glyphs[point] = (char) (base + bytes.getShort(at + 2 * span + 2));
      }
    }
  }
}
