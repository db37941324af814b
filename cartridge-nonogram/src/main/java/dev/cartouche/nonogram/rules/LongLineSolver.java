package dev.cartouche.nonogram.rules;

import java.util.Arrays;

/** The steps of {@link ShortLineSolver} on arrays of words, for lines too long for two. */
final class LongLineSolver extends LineSolver {
  private static final int WORDS = (Board.MAX_SIZE + 1) / Long.SIZE + 1;
  private static final int MAX_RUNS = (Board.MAX_SIZE + 1) / 2;

  // For each run: where it could start were nothing in its way, and where it really can.
  private final long[][] reach = new long[MAX_RUNS + 1][WORDS];
  private final long[][] starts = new long[MAX_RUNS + 1][WORDS];
  private final long[] gaps = new long[WORDS];
  private final long[] fills = new long[WORDS];
  private final long[] mirroredGaps = new long[WORDS];
  private final long[] scratch = new long[WORDS];

  LongLineSolver() {
    super(WORDS);
  }

  @Override
  boolean solve(int[] runs, int length, long[] marks, int at) {
    for (int word = 0; word < WORDS; word++) {
      gaps[word] = ~marks[at + word] & below(length + 1, word);
      fills[word] = ~marks[at + WORDS + word] & below(length, word);
      forced[word] = below(length, word);
      forced[WORDS + word] = below(length, word);
    }
    if (runs.length > MAX_RUNS || !forwards(runs, length)) {
      return false;
    }
    backwards(runs, length);
    return true;
  }

  private boolean forwards(int[] runs, int length) {
    setOnly(reach[0], 0);
    flood(reach[0], gaps);
    for (int run = 0; run < runs.length; run++) {
      int size = runs[run];
      if (size > length) {
        return false;
      }
      long[] start = starts[run];
      System.arraycopy(fills, 0, start, 0, WORDS);
      for (int covered = 1; covered < size; covered *= 2) {
        for (int word = 0; word < WORDS; word++) {
          start[word] &= shifted(start, word, -Math.min(covered, size - covered));
        }
      }
      for (int word = 0; word < WORDS; word++) {
        start[word] &= reach[run][word] & shifted(gaps, word, -size);
        reach[run + 1][word] = shifted(start, word, size + 1);
      }
      flood(reach[run + 1], gaps);
    }
    return (reach[runs.length][(length + 1) / 64] & (1L << (length + 1))) != 0;
  }

  private void backwards(int[] runs, int length) {
    // Carries only travel upwards, so flooding towards the line's start is done in a mirror.
    for (int word = 0; word < WORDS; word++) {
      mirroredGaps[word] = shifted(gaps, word, 1);
    }
    mirror(mirroredGaps);
    setOnly(starts[runs.length], length + 1);
    for (int run = runs.length - 1; run >= -1; run--) {
      System.arraycopy(starts[run + 1], 0, scratch, 0, WORDS);
      mirror(scratch);
      flood(scratch, mirroredGaps);
      mirror(scratch);
      for (int word = 0; word < WORDS; word++) {
        scratch[word] &= reach[run + 1][word];
      }
      // Wherever the next run may begin its wait, the cell before can be a gap.
      for (int word = 0; word < WORDS; word++) {
        forced[word] &= ~shifted(scratch, word, -1);
      }
      if (run >= 0) {
        for (int word = 0; word < WORDS; word++) {
          starts[run][word] &= shifted(scratch, word, -runs[run] - 1);
        }
        allowFilling(starts[run], runs[run]);
      }
    }
  }

  /** No cell that the run can cover is forced to be crossed. */
  private void allowFilling(long[] start, int size) {
    System.arraycopy(start, 0, scratch, 0, WORDS);
    for (int covered = 1; covered < size; covered *= 2) {
      for (int word = WORDS - 1; word >= 0; word--) {
        scratch[word] |= shifted(scratch, word, Math.min(covered, size - covered));
      }
    }
    for (int word = 0; word < WORDS; word++) {
      forced[WORDS + word] &= ~scratch[word];
    }
  }

  /** One word of the bits moved upwards, or downwards if {@code by} is negative. */
  private static long shifted(long[] bits, int word, int by) {
    int from = word - (by >> 6);
    int part = by & 63;
    long own = from >= 0 && from < WORDS ? bits[from] : 0;
    long lower = from >= 1 && from <= WORDS ? bits[from - 1] : 0;
    return (own << part) | (lower >>> 1 >>> (63 - part));
  }

  private static void flood(long[] seeds, long[] open) {
    long carry = 0;
    for (int word = 0; word < WORDS; word++) {
      seeds[word] = Wide.floodLow(seeds[word] | carry, open[word]);
      carry = (seeds[word] & open[word]) >>> 63;
    }
  }

  private static void mirror(long[] bits) {
    for (int low = 0, high = WORDS - 1; low <= high; low++, high--) {
      long reversed = Long.reverse(bits[low]);
      bits[low] = Long.reverse(bits[high]);
      bits[high] = reversed;
    }
  }

  private static void setOnly(long[] bits, int bit) {
    Arrays.fill(bits, 0);
    bits[bit / 64] = 1L << bit;
  }

  /** One word of a number whose lowest {@code count} bits are set. */
  private static long below(int count, int word) {
    int inWord = Math.max(0, count - 64 * word);
    return inWord >= 64 ? -1 : (1L << inWord) - 1;
  }
}
