package dev.cartouche.sort.rules;

/** A tube in sixteen bits: four to a ball, the top one lowest, with colours from 1. */
final class Packed {
  /** Filled as tubes are met. Threads may race to it, since all write the same. */
  private static final byte[] WORTHS = new byte[1 << 16];

  private Packed() {}

  /** The bottom colour in the low four bits, and above them its {@link #saving}. */
  static int worth(int tube) {
    int worth = WORTHS[tube];
    if (worth == 0 && tube != 0) {
      worth = saving(tube) << 4 | bottom(tube);
      WORTHS[tube] = (byte) worth;
    }
    return worth;
  }

  /** The tubes in their order, with colours numbered as {@code letters} has them. */
  static char[] of(Position position, String letters) {
    char[] tubes = new char[position.size()];
    for (int i = 0; i < tubes.length; i++) {
      tubes[i] =
          (char)
              position
                  .tube(i)
                  .chars()
                  .reduce(0, (tube, ball) -> push(tube, letters.indexOf(ball) + 1));
    }
    return tubes;
  }

  static int top(int tube) {
    return tube & 15;
  }

  static int pop(int tube) {
    return tube >> 4;
  }

  static int push(int tube, int color) {
    return tube << 4 | color;
  }

  static boolean full(int tube) {
    return tube > 0xfff;
  }

  /** Whether it has no two colours. */
  static boolean pure(int tube) {
    return pop(tube) == (tube & ((1 << bitsAboveBottom(tube)) - 1));
  }

  private static int bottom(int tube) {
    return tube >> bitsAboveBottom(tube);
  }

  /**
   * The moves saved if the bottom colour ends up in this tube, against moving each of its balls
   * once: those at the bottom can stay, but any higher up must leave and come back.
   */
  private static int saving(int tube) {
    int color = bottom(tube);
    int saving = 0;
    int worth = 1;
    for (int shift = bitsAboveBottom(tube); shift >= 0; shift -= 4) {
      if (top(tube >> shift) == color) {
        saving += worth;
      } else {
        worth = -1;
      }
    }
    return Math.max(0, saving);
  }

  /** Spreads a tube over an int. The sum for a position does not depend on the tubes' order. */
  static int hash(int tube) {
    int mixed = tube * 0x9e3779b1;
    mixed = (mixed ^ mixed >>> 15) * 0x85ebca6b;
    return mixed ^ mixed >>> 13;
  }

  private static int bitsAboveBottom(int tube) {
    return (31 - Integer.numberOfLeadingZeros(tube | 1)) / 4 * 4;
  }
}
