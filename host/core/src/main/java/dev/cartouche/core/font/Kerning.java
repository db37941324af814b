package dev.cartouche.core.font;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The pair adjustments of a font's GPOS table, or else of its older {@code kern} table. */
final class Kerning {
  private static final int PAIR_LOOKUP = 2;
  private static final int EXTENSION_LOOKUP = 9;
  private static final int ADVANCE_FIELD = 4;

  // What a font has beyond these is passed over, so that no pair takes long.
  private static final int MOST_FEATURES = 1024;
  private static final int MOST_TABLES = 64;

  private record Pair(int glyphs, int amount) {}

  private final FontFile font;
  private final int oldTable;

  /** For each lookup, where its subtables start. */
  private final List<List<Integer>> lookups = new ArrayList<>();

  /** Threads may race here: a pair is immutable, and a lost one is worked out again. */
  private final @Nullable Pair[] recent = new Pair[2048];

  Kerning(FontFile font) {
    this.font = font;
    oldTable = font.table("kern");
    int gpos = font.table("GPOS");
    int features = font.follow(gpos, 6);
    TreeSet<Integer> numbers = new TreeSet<>();
    for (int i = 0; gpos != 0 && i < Math.min(MOST_FEATURES, font.unsigned(features)); i++) {
      if (font.isTagged(features + 2 + 6 * i, "kern")) {
        int feature = font.follow(features, 6 + 6 * i);
        for (int j = 0; j < Math.min(MOST_TABLES, font.unsigned(feature + 2)); j++) {
          numbers.add(font.unsigned(feature + 4 + 2 * j));
        }
      }
    }
    int room = MOST_TABLES;
    for (int number : numbers) {
      int lookup = font.follow(font.follow(gpos, 8), 2 + 2 * number);
      int count = Math.min(room, font.unsigned(lookup + 4));
      if (count > 0) {
        lookups.add(pairTables(lookup, count));
        room -= count;
      }
    }
  }

  /** What to add to the first glyph's advance, in the font's units. */
  int between(int first, int second) {
    int glyphs = first << 16 | second;
    int slot = (first * 67 + second) % recent.length;
    Pair pair = recent[slot];
    if (pair == null || pair.glyphs() != glyphs) {
      int amount = lookups.isEmpty() ? inOldTable(glyphs) : 0;
      for (List<Integer> lookup : lookups) {
        amount += inLookup(lookup, first, second);
      }
      pair = new Pair(glyphs, amount);
      recent[slot] = pair;
    }
    return pair.amount();
  }

  private List<Integer> pairTables(int lookup, int count) {
    List<Integer> tables = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int table = font.follow(lookup, 6 + 2 * i);
      if (font.unsigned(lookup) == PAIR_LOOKUP) {
        tables.add(table);
      } else if (font.unsigned(lookup) == EXTENSION_LOOKUP
          && font.unsigned(table + 2) == PAIR_LOOKUP) {
        tables.add(table + font.wide(table + 4));
      }
    }
    return tables;
  }

  private int inOldTable(int glyphs) {
    boolean horizontalPairs = font.unsigned(oldTable) == 0 && font.unsigned(oldTable + 8) == 1;
    if (oldTable == 0 || !horizontalPairs) {
      return 0;
    }
    int pair = font.search(oldTable + 18, font.unsigned(oldTable + 10), 6, true, glyphs);
    return pair >= 0 && font.wide(pair) == glyphs ? font.signed(pair + 4) : 0;
  }

  /** Within a lookup, the first subtable that knows a pair decides it. */
  private int inLookup(List<Integer> lookup, int first, int second) {
    for (int table : lookup) {
      int covered = coverageIndex(font.follow(table, 2), first);
      if (covered < 0) {
        continue;
      }
      int size = 2 * Integer.bitCount(font.wide(table + 4));
      if (font.unsigned(table) != 1) {
        int row = classOf(font.follow(table, 8), first) * font.unsigned(table + 14);
        return advance(table, table + 16 + size * (row + classOf(font.follow(table, 10), second)));
      }
      int pairs = font.follow(table, 10 + 2 * covered);
      int pair = font.search(pairs + 2, font.unsigned(pairs), 2 + size, false, second);
      if (pair >= 0 && font.unsigned(pair) == second) {
        return advance(table, pair + 2);
      }
    }
    return 0;
  }

  private int advance(int table, int value) {
    int fields = font.unsigned(table + 4);
    return (fields & ADVANCE_FIELD) == 0
        ? 0
        : font.signed(value + 2 * Integer.bitCount(fields & (ADVANCE_FIELD - 1)));
  }

  private int coverageIndex(int coverage, int glyph) {
    if (font.unsigned(coverage) == 2) {
      int range = rangeOf(coverage, glyph);
      return range < 0 ? -1 : font.unsigned(range + 4) + glyph - font.unsigned(range);
    }
    int at = font.search(coverage + 4, font.unsigned(coverage + 2), 2, false, glyph);
    return at >= 0 && font.unsigned(at) == glyph ? (at - coverage - 4) / 2 : -1;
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
    int range = font.search(table + 4, font.unsigned(table + 2), 6, false, glyph);
    return range >= 0 && glyph <= font.unsigned(range + 2) ? range : -1;
  }
}
