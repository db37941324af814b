package dev.cartouche.nonogram.rules;

import java.util.Arrays;
import java.util.List;

/**
 * Finds the values that each cell of a line can have, in any number of inks. A cell's
 * <i>options</i> have a bit for each ink, and the next bit for the cross. Not thread-safe.
 *
 * <p>A <i>state</i> is how many runs are placed, and how many of the line's spare cells are used. A
 * pass from the left finds the states that can be reached; one from the right keeps those that lead
 * to the end.
 */
final class ColorLineSolver {
  private static final byte REACHED = 1;
  private static final byte RUN_FITS = 2;
  private static final byte LEADS_TO_END = 4;

  private final int cross;

  /** Where each run starts if no spare cell comes before it, and then where the last one ends. */
  private int[] packed = new int[0];

  private int[] found = new int[0];
  private byte[] states = new byte[0];
  private int runCount;

  /** One more than the spare cells. */
  private int shifts;

  ColorLineSolver(int inks) {
    cross = 1 << inks;
  }

  int options(Cell mark) {
    return mark.isFilled() ? 1 << mark.ink() : mark == Cell.CROSSED ? cross : 2 * cross - 1;
  }

  /** The one mark that these options allow, or else empty. */
  Cell only(int options) {
    if (Integer.bitCount(options) != 1) {
      return Cell.EMPTY;
    }
    return options == cross ? Cell.CROSSED : Cell.filled(Integer.numberOfTrailingZeros(options));
  }

  /** Narrows the options to those that some arrangement has; false if none fits. */
  boolean solve(List<Run> runs, int[] options, int length) {
    if (!prepare(runs, length)) {
      return false;
    }
    forwards(runs, options);
    if (!has(runCount, shifts - 1, REACHED)) {
      return false;
    }
    backwards(runs, options);
    System.arraycopy(found, 0, options, 0, length);
    return true;
  }

  /** How many states the last line had. */
  int states() {
    return (runCount + 1) * shifts;
  }

  /** After a successful solve: the first cell at which the run can start. */
  int earliestStart(int run) {
    int shift = 0;
    while (!canStart(run, shift)) {
      shift++;
    }
    return packed[run] + shift;
  }

  /** After a successful solve: the last cell at which the run can start. */
  int latestStart(int run) {
    int shift = shifts - 1;
    while (!canStart(run, shift)) {
      shift--;
    }
    return packed[run] + shift;
  }

  private boolean prepare(List<Run> runs, int length) {
    runCount = runs.size();
    shifts = 0;
    if (found.length < length) {
      found = new int[length];
      packed = new int[length + 2];
    }
    for (int run = 0; run < runCount; run++) {
      packed[run + 1] =
          packed[run] + Math.min(length + 1, runs.get(run).length()) + Run.gapAfter(runs, run);
      if (packed[run + 1] > length) {
        return false;
      }
    }
    shifts = length - packed[runCount] + 1;
    if (states.length < states()) {
      states = new byte[states()];
    }
    Arrays.fill(states, 0, states(), (byte) 0);
    Arrays.fill(found, 0);
    return true;
  }

  private void forwards(List<Run> runs, int[] options) {
    mark(0, 0, REACHED);
    for (int run = 0; run <= runCount; run++) {
      int inkUntil = 0;
      for (int shift = 0; shift < shifts; shift++) {
        if (!has(run, shift, REACHED)) {
          continue;
        }
        int start = packed[run] + shift;
        if (shift + 1 < shifts && (options[start] & cross) != 0) {
          mark(run, shift + 1, REACHED);
        }
        if (run < runCount) {
          int end = start + runs.get(run).length();
          inkUntil = Math.max(inkUntil, start);
          while (inkUntil < end && (options[inkUntil] & (1 << runs.get(run).ink())) != 0) {
            inkUntil++;
          }
          boolean needsGap = end < packed[run + 1] + shift;
          if (inkUntil == end && (!needsGap || (options[end] & cross) != 0)) {
            mark(run, shift, RUN_FITS);
            mark(run + 1, shift, REACHED);
          }
        }
      }
    }
  }

  private void backwards(List<Run> runs, int[] options) {
    mark(runCount, shifts - 1, LEADS_TO_END);
    for (int run = runCount; run >= 0; run--) {
      int inkFrom = Integer.MAX_VALUE;
      for (int shift = shifts - 1; shift >= 0; shift--) {
        if (!has(run, shift, REACHED)) {
          continue;
        }
        int start = packed[run] + shift;
        if (shift + 1 < shifts
            && has(run, shift + 1, LEADS_TO_END)
            && (options[start] & cross) != 0) {
          mark(run, shift, LEADS_TO_END);
          found[start] |= cross;
        }
        if (canStart(run, shift)) {
          mark(run, shift, LEADS_TO_END);
          int end = start + runs.get(run).length();
          for (int cell = start; cell < Math.min(end, inkFrom); cell++) {
            found[cell] |= 1 << runs.get(run).ink();
          }
          inkFrom = start;
          if (end < packed[run + 1] + shift) {
            found[end] |= cross;
          }
        }
      }
    }
  }

  private boolean canStart(int run, int shift) {
    return has(run, shift, RUN_FITS) && has(run + 1, shift, LEADS_TO_END);
  }

  private boolean has(int run, int shift, byte flag) {
    return (states[run * shifts + shift] & flag) != 0;
  }

  private void mark(int run, int shift, byte flag) {
    states[run * shifts + shift] |= flag;
  }
}
