package dev.cartouche.nonogram.rules;

/**
 * Finds every cell that a black-and-white line forces, for all positions at once.
 *
 * <p>Bit p stands for cell p, and each run owns the gap cell after it, so the line gets one extra
 * gap at its end. A pass from the left finds where each run can start given those before it; a pass
 * from the right keeps the starts that leave room for those after it. Not thread-safe.
 */
abstract sealed class LineSolver permits ShortLineSolver, LongLineSolver {
  /** A line's marks are this many words of filled cells, then as many of crossed ones. */
  final int words;

  /** After a successful solve: the given marks and all that they force. */
  final long[] forced;

  LineSolver(int words) {
    this.words = words;
    forced = new long[2 * words];
  }

  /** The quickest solver for lines of up to this length. */
  static LineSolver upTo(int length) {
    return length <= ShortLineSolver.LONGEST ? new ShortLineSolver() : new LongLineSolver();
  }

  /** Solves the line whose marks begin at {@code marks[at]}; false if no arrangement fits them. */
  abstract boolean solve(int[] runs, int length, long[] marks, int at);
}
