package dev.cartouche.sort.rules;

/**
 * Tubes of one capacity in sixteen bits: four bits to a ball, or three in a tall tube. The top ball
 * is lowest, and colours count from 1.
 */
final class Packed {
  private static final Packed USUAL = new Packed(Position.USUAL, 14);
  private static final Packed TALL = new Packed(Position.TALL, 7);

  private final int bits;
  private final int mask;
  private final int leastFull;
  private final int mostColors;

  /** Filled as tubes are met. Threads may race to it, since all write the same. */
  private final byte[] worths = new byte[1 << 16];

  private Packed(int capacity, int mostColors) {
    this.mostColors = mostColors;
    bits = 16 / capacity;
    mask = (1 << bits) - 1;
    leastFull = 1 << (bits * (capacity - 1));
  }

  static Packed forCapacity(int capacity) {
    return capacity == Position.TALL ? TALL : USUAL;
  }

  int mostColors() {
    return mostColors;
  }

  /** The bottom colour in the low four bits, and above them its {@link #saving}. */
  int worth(int tube) {
    int worth = worths[tube];
    if (worth == 0 && tube != 0) {
      worth = saving(tube) << 4 | bottom(tube);
      worths[tube] = (byte) worth;
    }
    return worth;
  }

  /** The tubes in their order, with colours numbered as {@code letters} has them. */
  char[] of(Position position, String letters) {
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

  int top(int tube) {
    return tube & mask;
  }

  int pop(int tube) {
    return tube >> bits;
  }

  int push(int tube, int color) {
    return tube << bits | color;
  }

  boolean full(int tube) {
    return tube >= leastFull;
  }

  /** Whether it has no two colours. */
  boolean pure(int tube) {
    return pop(tube) == (tube & ((1 << bitsAboveBottom(tube)) - 1));
  }

  private int bottom(int tube) {
    return tube >> bitsAboveBottom(tube);
  }

  /**
   * The moves saved if the bottom colour ends up in this tube, against moving each of its balls
   * once: those at the bottom can stay, but any higher up must leave and come back.
   */
  private int saving(int tube) {
    int color = bottom(tube);
    int saving = 0;
    int worth = 1;
    for (int shift = bitsAboveBottom(tube); shift >= 0; shift -= bits) {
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

  private int bitsAboveBottom(int tube) {
    return (31 - Integer.numberOfLeadingZeros(tube | 1)) / bits * bits;
  }
}
