package dev.cartouche.knot.rules;

/** Tells the two ends of a rope apart. */
public enum Side {
  A,
  B;

  /** The side at the far end of the rope. */
  public Side other() {
    return this == A ? B : A;
  }
}
