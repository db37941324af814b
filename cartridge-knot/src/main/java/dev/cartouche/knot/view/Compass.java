package dev.cartouche.knot.view;

import dev.cartouche.knot.rules.Peg;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Chooses the peg that an arrow key leads to. Up and down go to the next row that has a choice, and
 * left and right keep to the row if they can, so every choice can be reached.
 */
final class Compass {
  private Compass() {}

  /** One of {@code columns} and {@code rows} is 0, and the other is 1 or -1. */
  static Optional<Peg> next(Peg from, List<Peg> choices, int columns, int rows) {
    return choices.stream()
        .filter(
            peg -> (peg.column() - from.column()) * columns + (peg.row() - from.row()) * rows > 0)
        .min(
            Comparator.<Peg>comparingInt(peg -> Math.abs(peg.row() - from.row()))
                .thenComparingInt(peg -> apart(peg, from)));
  }

  /** The square of the distance. */
  static int apart(Peg one, Peg other) {
    int columns = one.column() - other.column();
    int rows = one.row() - other.row();
    return columns * columns + rows * rows;
  }
}
