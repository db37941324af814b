package dev.cartouche.core.font;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The pair adjustments of a font's GPOS table, read a first glyph at a time as they are needed. */
final class Kerning {
  private static final int PAIR_LOOKUP = 2;
  private static final int EXTENSION_LOOKUP = 9;
  private static final int ADVANCE_FIELD = 4;

  private final FontFile font;

  /** For each lookup, where its subtables start. */
  private final List<List<Integer>> lookups = new ArrayList<>();

  private final AtomicReferenceArray<short[]> rows;

  Kerning(FontFile font) {
    this.font = font;
    rows = new AtomicReferenceArray<>(font.glyphCount());
    int gpos = font.table("GPOS");
    int features = font.follow(gpos, 6);
    TreeSet<Integer> numbers = new TreeSet<>();
    for (int i = 0; i < font.unsigned(features); i++) {
      if (font.isTagged(features + 2 + 6 * i, "kern")) {
        int feature = font.follow(features, 6 + 6 * i);
        for (int j = 0; j < font.unsigned(feature + 2); j++) {
          numbers.add(font.unsigned(feature + 4 + 2 * j));
        }
      }
    }
    for (int number : numbers) {
      lookups.add(pairTables(font.follow(font.follow(gpos, 8), 2 + 2 * number)));
    }
  }

  /** What to add to the first glyph's advance, in the font's units. */
  int between(int first, int second) {
    short[] row = rows.get(first);
    if (row == null) {
      row = new short[rows.length()];
      for (List<Integer> lookup : lookups) {
        apply(lookup, first, row);
      }
      rows.set(first, row);
    }
    return row[second];
  }

  private List<Integer> pairTables(int lookup) {
    List<Integer> tables = new ArrayList<>();
    for (int i = 0; i < font.unsigned(lookup + 4); i++) {
      int table = font.follow(lookup, 6 + 2 * i);
      if (font.unsigned(lookup) == PAIR_LOOKUP) {
        tables.add(table);
      } else if (font.unsigned(lookup) == EXTENSION_LOOKUP
          && font.unsigned(table + 2) == PAIR_LOOKUP) {
        tables.add(table + font.bytes().getInt(table + 4));
      }
    }
    return tables;
  }

  /** Within a lookup, the first subtable that knows a pair decides it. */
  private void apply(List<Integer> lookup, int first, short[] row) {
    boolean[] decided = new boolean[row.length];
    for (int table : lookup) {
      int covered = coverageIndex(font.follow(table, 2), first);
      if (covered < 0) {
        continue;
      }
      int size = 2 * Integer.bitCount(font.bytes().getInt(table + 4));
      if (font.unsigned(table) == 1) {
        int pairs = font.follow(table, 10 + 2 * covered);
        for (int i = 0; i < font.unsigned(pairs); i++) {
          int pair = pairs + 2 + i * (2 + size);
          adjust(row, decided, font.unsigned(pair), advance(table, pair + 2));
        }
      } else {
        int values =
            table + 16 + classOf(font.follow(table, 8), first) * font.unsigned(table + 14) * size;
        for (int second = 0; second < row.length; second++) {
          adjust(
              row,
              decided,
              second,
              advance(table, values + size * classOf(font.follow(table, 10), second)));
        }
      }
    }
  }

  private static void adjust(short[] row, boolean[] decided, int second, int amount) {
    if (!decided[second]) {
      decided[second] = true;
      row[second] = (short) (row[second] + amount);
    }
  }

  private int advance(int table, int value) {
    int fields = font.unsigned(table + 4);
    return (fields & ADVANCE_FIELD) == 0
        ? 0
        : font.bytes().getShort(value + 2 * Integer.bitCount(fields & (ADVANCE_FIELD - 1)));
  }

  private int coverageIndex(int coverage, int glyph) {
    if (font.unsigned(coverage) == 2) {
      int range = rangeOf(coverage, glyph);
      return range < 0 ? -1 : font.unsigned(range + 4) + glyph - font.unsigned(range);
    }
    for (int i = 0; i < font.unsigned(coverage + 2); i++) {
      if (font.unsigned(coverage + 4 + 2 * i) == glyph) {
        return i;
      }
    }
    return -1;
  }

  private int classOf(int classes, int glyph) {
    if (font.unsigned(classes) == 2) {
      int range = rangeOf(classes, glyph);
      return range < 0 ? 0 : font.unsigned(range + 4);
    }
    int index = glyph - font.unsigned(classes + 2);
    return index >= 0 && index < font.unsigned(classes + 4)
        ? font.unsigned(classes + 6 + 2 * index)
        : 0;
  }

  /** Where the record of the range that holds a glyph starts, or -1. */
  private int rangeOf(int table, int glyph) {
    int low = 0;
    int high = font.unsigned(table + 2) - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int range = table + 4 + 6 * middle;
      if (glyph < font.unsigned(range)) {
        high = middle - 1;
      } else if (glyph > font.unsigned(range + 2)) {
        low = middle + 1;
      } else {
        return range;
      }
    }
    return -1;
  }
}
