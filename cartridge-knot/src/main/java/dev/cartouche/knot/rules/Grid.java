package dev.cartouche.knot.rules;

import java.util.ArrayList;
import java.util.List;

/** The rectangle of pegs that a level is played on. */
public record Grid(int columns, int rows) {
  private static final int LONGEST_SIDE = 8;

  public Grid {
    if (columns < 2 || rows < 2 || columns > LONGEST_SIDE || rows > LONGEST_SIDE) {
      throw new IllegalArgumentException(
          "a board has 2 to " + LONGEST_SIDE + " pegs a side, not " + columns + "x" + rows);
    }
  }

  /** Every peg, row by row. */
  public List<Peg> pegs() {
    List<Peg> pegs = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        pegs.add(new Peg(column, row));
      }
    }
    return List.copyOf(pegs);
  }

  /** Whether the peg is on the board. */
  public boolean contains(Peg peg) {
    return peg.column() >= 0 && peg.column() < columns && peg.row() >= 0 && peg.row() < rows;
  }

  /** The peg's place in {@link #pegs}. */
  public int index(Peg peg) {
    return peg.row() * columns + peg.column();
  }

  /** The rope's two pegs as bits, numbered by {@link #index}. */
  long bits(Rope rope) {
    return 1L << index(rope.a()) | 1L << index(rope.b());
  }

  /** Refuses ropes that leave the board or share a peg. */
  void checkFits(List<Rope> ropes) {
    long taken = 0;
    for (Rope rope : ropes) {
      if (!contains(rope.a()) || !contains(rope.b())) {
        throw new IllegalArgumentException("rope " + rope.id() + " is tied off the board");
      }
      long bits = bits(rope);
      if (Long.bitCount(bits) != 2 || (taken & bits) != 0) {
        throw new IllegalArgumentException("rope " + rope.id() + " is tied to a taken peg");
      }
      taken |= bits;
    }
  }
}
