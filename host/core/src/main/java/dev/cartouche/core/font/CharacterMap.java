package dev.cartouche.core.font;

/** A font's {@code cmap} table, in format 4 or, for characters beyond 16 bits, format 12. */
final class CharacterMap {
  private static final int MOST_MAPS = 64;

  private final FontFile font;
  private final char[] latin = new char[256];
  private int segments;
  private int groups;

  CharacterMap(FontFile font) {
    this.font = font;
    int cmap = font.table("cmap");
    for (int i = 0; i < Math.min(MOST_MAPS, font.unsigned(cmap + 2)); i++) {
      int platform = font.unsigned(cmap + 4 + 8 * i);
      int encoding = font.unsigned(cmap + 6 + 8 * i);
      int map = cmap + font.wide(cmap + 8 + 8 * i);
      if (platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10))) {
        segments = font.unsigned(map) == 4 ? map : segments;
        groups = font.unsigned(map) == 12 ? map : groups;
      }
    }
    for (int point = 0; point < latin.length; point++) {
      latin[point] = (char) find(point);
    }
  }

  boolean exists() {
    return segments != 0 || groups != 0;
  }

  int glyph(int point) {
    return point < latin.length ? latin[point] : find(point);
  }

  private int find(int point) {
    if (groups != 0) {
      int group = font.search(groups + 16, font.wide(groups + 12) & 0xfffff, 12, true, point);
      return group < 0 || point > font.wide(group + 4)
          ? Typeface.MISSING
          : font.wide(group + 8) + point - font.wide(group);
    }
    // Four arrays of this many bytes: the segments' ends, starts, deltas and offsets.
    int span = font.unsigned(segments + 6);
    int start = font.search(segments + 16 + span, span / 2, 2, false, point);
    if (start < 0 || point > font.unsigned(start - span - 2)) {
      return Typeface.MISSING;
    }
    int delta = font.signed(start + span);
    int offset = font.unsigned(start + 2 * span);
    if (offset == 0) {
      return (char) (point + delta);
    }
    int listed = font.unsigned(start + 2 * span + offset + 2 * (point - font.unsigned(start)));
    return listed == 0 ? Typeface.MISSING : (char) (listed + delta);
  }
}
