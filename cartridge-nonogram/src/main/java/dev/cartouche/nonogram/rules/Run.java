package dev.cartouche.nonogram.rules;

import java.util.List;

/** One number of a clue: so many neighbouring cells of one ink. */
public record Run(int length, int ink) {
  public Run {
    if (length < 1 || ink < 0 || ink >= Cell.MOST_INKS) {
      throw new IllegalArgumentException("a run cannot be " + length + " cells of ink " + ink);
    }
  }

  /** The cells that must stay empty between two runs of a clue. Different inks may touch. */
  static int gapAfter(List<Run> runs, int index) {
    return index + 1 < runs.size() && runs.get(index).ink == runs.get(index + 1).ink ? 1 : 0;
  }

  /** Its length, and the letter of any ink but the first. */
  String encode() {
    return ink == 0
        ? Integer.toString(length)
        : Integer.toString(length) + Cell.filled(ink).letter();
  }

  static Run decode(String text) {
    int last = text.length() - 1;
    return last < 0 || Character.isDigit(text.charAt(last))
        ? new Run(Integer.parseInt(text), 0)
        : new Run(
            Integer.parseInt(text.substring(0, last)), Cell.ofLetter(text.charAt(last)).ink());
  }
}
