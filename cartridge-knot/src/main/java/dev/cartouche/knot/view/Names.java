package dev.cartouche.knot.view;

import dev.cartouche.knot.rules.End;
import dev.cartouche.knot.rules.Move;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.Side;

/** The ids, labels and values of the board's regions. */
final class Names {
  private Names() {}

  static String place(Peg peg) {
    return peg.column() + "-" + peg.row();
  }

  /** A label that tells a screen reader's user where a piece is. People count from 1. */
  static String spoken(String piece, Peg peg, boolean hinted) {
    return piece
        + ", column "
        + (peg.column() + 1)
        + ", row "
        + (peg.row() + 1)
        + (hinted ? ", hinted" : "");
  }

  static String of(Peg peg) {
    return "peg-" + place(peg);
  }

  static String of(End end) {
    return "end-" + end.rope() + (end.side() == Side.A ? "-a" : "-b");
  }

  static String of(Move move) {
    return of(move.end()) + " " + of(move.to());
  }
}
