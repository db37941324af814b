package dev.cartouche.runtime.sandbox;

/** Bounds the time and memory that one jar's check can take from the host. */
final class Budget {
  /** The check must stop. */
  static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /**
   * A step is a byte of a class file, an instruction, 16 letters of a name or a look at a
   * supertype.
   */
  private long stepsLeft = 12 << 20;

  int left() {
    return (int) stepsLeft;
  }

  void spend(int steps) {
    stepsLeft -= steps;
    if (stepsLeft <= 0) {
      throw new Spent();
    }
  }
}
