package dev.cartouche.nonogram.rules;

import static dev.cartouche.nonogram.rules.Wide.floodHigh;
import static dev.cartouche.nonogram.rules.Wide.floodLow;
import static dev.cartouche.nonogram.rules.Wide.leftHigh;
import static dev.cartouche.nonogram.rules.Wide.leftLow;
import static dev.cartouche.nonogram.rules.Wide.rightHigh;
import static dev.cartouche.nonogram.rules.Wide.rightLow;

/** Holds a line in two words, which stay in registers. */
final class ShortLineSolver extends LineSolver {
  /** Two more bits are needed: the last gap, and the place after it. */
  static final int LONGEST = 126;

  private static final int MAX_RUNS = (LONGEST + 1) / 2;

  // Two words a run: where it could start were nothing in its way, and where it really can.
  private final long[] reach = new long[2 * MAX_RUNS + 2];
  private final long[] starts = new long[2 * MAX_RUNS];

  ShortLineSolver() {
    super(2);
  }

  @Override
  boolean solve(int[] runs, int length, long[] marks, int at) {
    long cellsLow = leftLow(1, length) - 1;
    long cellsHigh = length < 64 ? 0 : (1L << (length - 64)) - 1;
    long gapLow = ~marks[at] & ((cellsLow << 1) | 1);
    long gapHigh = ~marks[at + 1] & leftHigh(cellsLow, cellsHigh, 1);
    long fillLow = ~marks[at + 2] & cellsLow;
    long fillHigh = ~marks[at + 3] & cellsHigh;
    if (!forwards(runs, length, gapLow, gapHigh, fillLow, fillHigh)) {
      return false;
    }
    backwards(runs, length, gapLow, gapHigh);
    forced[0] &= cellsLow;
    forced[1] &= cellsHigh;
    forced[2] &= cellsLow;
    forced[3] &= cellsHigh;
    return true;
  }

  private boolean forwards(
      int[] runs, int length, long gapLow, long gapHigh, long fillLow, long fillHigh) {
    long low = floodLow(1, gapLow);
    long high = floodHigh(low, gapLow, 0, gapHigh);
    for (int run = 0; run < runs.length; run++) {
      int size = runs[run];
      if (size > length) {
        return false;
      }
      long roomLow = fillLow;
      long roomHigh = fillHigh;
      for (int covered = 1; covered < size; covered *= 2) {
        int step = Math.min(covered, size - covered);
        roomLow &= rightLow(roomLow, roomHigh, step);
        roomHigh &= rightHigh(roomHigh, step);
      }
      long startLow = low & roomLow & rightLow(gapLow, gapHigh, size);
      long startHigh = high & roomHigh & rightHigh(gapHigh, size);
      if ((startLow | startHigh) == 0) {
        return false;
      }
      reach[2 * run] = low;
      reach[2 * run + 1] = high;
      starts[2 * run] = startLow;
      starts[2 * run + 1] = startHigh;
      low = floodLow(leftLow(startLow, size + 1), gapLow);
      high = floodHigh(low, gapLow, leftHigh(startLow, startHigh, size + 1), gapHigh);
    }
    reach[2 * runs.length] = low;
    reach[2 * runs.length + 1] = high;
    return Wide.has(low, high, length + 1);
  }

  private void backwards(int[] runs, int length, long gapLow, long gapHigh) {
    // Carries only travel upwards, so flooding towards the line's start is done in a mirror.
    long mirrorLow = Long.reverse(leftHigh(gapLow, gapHigh, 1));
    long mirrorHigh = Long.reverse(gapLow << 1);
    long startLow = leftLow(1, length + 1);
    long startHigh = leftHigh(1, 0, length + 1);
    long canGapLow = 0;
    long canGapHigh = 0;
    long canFillLow = 0;
    long canFillHigh = 0;
    for (int run = runs.length - 1; ; run--) {
      long mirrored = startHigh == 0 ? 0 : floodLow(Long.reverse(startHigh), mirrorLow);
      long nextLow =
          Long.reverse(floodHigh(mirrored, mirrorLow, Long.reverse(startLow), mirrorHigh))
              & reach[2 * run + 2];
      long nextHigh = mirrored == 0 ? 0 : Long.reverse(mirrored) & reach[2 * run + 3];
      // Wherever the next run may begin its wait, the cell before is a gap.
      canGapLow |= rightLow(nextLow, nextHigh, 1);
      canGapHigh |= nextHigh >>> 1;
      if (run < 0) {
        break;
      }
      int size = runs[run];
      startLow = starts[2 * run] & rightLow(nextLow, nextHigh, size + 1);
      startHigh = starts[2 * run + 1] & rightHigh(nextHigh, size + 1);
      long coverLow = startLow;
      long coverHigh = startHigh;
      for (int covered = 1; covered < size; covered *= 2) {
        int step = Math.min(covered, size - covered);
        coverHigh |= leftHigh(coverLow, coverHigh, step);
        coverLow |= leftLow(coverLow, step);
      }
      canFillLow |= coverLow;
      canFillHigh |= coverHigh;
    }
    forced[0] = ~canGapLow;
    forced[1] = ~canGapHigh;
    forced[2] = ~canFillLow;
    forced[3] = ~canFillHigh;
  }
}
