package dev.cartouche.kit.sound;

import java.util.Arrays;

/** A chord symbol such as {@code Bbmaj7} or {@code C/E}. */
final class ChordSymbol {
  private final String symbol;
  private final int root;
  private final int bass;

  /** Semitones above the root: the root, third, fifth and then any others. */
  private final int[] intervals;

  ChordSymbol(String symbol) {
    this.symbol = symbol;
    int slash = symbol.indexOf('/');
    String upper = slash < 0 ? symbol : symbol.substring(0, slash);
    int letters = Pitch.classLength(upper);
    String lower = slash < 0 ? upper.substring(0, letters) : symbol.substring(slash + 1);
    if (letters == 0 || lower.isEmpty() || Pitch.classLength(lower) != lower.length()) {
      throw unknown();
    }
    root = Pitch.pitchClass(upper);
    bass = Pitch.pitchClass(lower);
    intervals = intervals(upper.substring(letters));
  }

  /** The keys that a name in a {@link Chords#voiced} pattern stands for. */
  int[] voiced(int lowest, String name) {
    // Five notes in one octave are mud, and the bass has the root.
    int skipped = intervals.length > 4 ? 1 : 0;
    int[] keys = new int[intervals.length - skipped];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = above(lowest, root + intervals[i + skipped]);
    }
    Arrays.sort(keys);
    if (name.equals("*")) {
      return keys;
    }
    if (name.length() != 1 || name.charAt(0) < '1' || name.charAt(0) > '9') {
      throw new IllegalArgumentException("'" + name + "' is not * or a chord note from 1 to 9");
    }
    int place = name.charAt(0) - '1';
    return new int[] {keys[place % keys.length] + 12 * (place / keys.length)};
  }

  /** The key that a name in a {@link Chords#bass} pattern stands for. */
  int bass(int lowest, String name) {
    int first = above(lowest, bass);
    return switch (name) {
      case "1" -> first;
      case "3" -> above(first, root + intervals[1]);
      case "5" -> above(first, root + intervals[2]);
      case "7" -> intervals.length > 3 ? above(first, root + intervals[3]) : first + 12;
      case "8" -> first + 12;
      default -> throw new IllegalArgumentException("'" + name + "' is not 1, 3, 5, 7 or 8");
    };
  }

  private static int above(int lowest, int pitchClass) {
    return lowest + Math.floorMod(pitchClass - lowest, 12);
  }

  private int[] intervals(String quality) {
    return switch (quality) {
      case "" -> new int[] {0, 4, 7};
      case "m" -> new int[] {0, 3, 7};
      case "dim" -> new int[] {0, 3, 6};
      case "aug" -> new int[] {0, 4, 8};
      case "sus2" -> new int[] {0, 2, 7};
      case "sus4" -> new int[] {0, 5, 7};
      case "6" -> new int[] {0, 4, 7, 9};
      case "m6" -> new int[] {0, 3, 7, 9};
      case "7" -> new int[] {0, 4, 7, 10};
      case "m7" -> new int[] {0, 3, 7, 10};
      case "maj7" -> new int[] {0, 4, 7, 11};
      case "m7b5" -> new int[] {0, 3, 6, 10};
      case "dim7" -> new int[] {0, 3, 6, 9};
      case "7sus4" -> new int[] {0, 5, 7, 10};
      case "add9" -> new int[] {0, 4, 7, 14};
      case "9" -> new int[] {0, 4, 7, 10, 14};
      case "m9" -> new int[] {0, 3, 7, 10, 14};
      case "maj9" -> new int[] {0, 4, 7, 11, 14};
      case "7b9" -> new int[] {0, 4, 7, 10, 13};
      case "13" -> new int[] {0, 4, 7, 10, 21};
      default -> throw unknown();
    };
  }

  private IllegalArgumentException unknown() {
    return new IllegalArgumentException("'" + symbol + "' is not a chord such as Dm7 or C/E");
  }
}
