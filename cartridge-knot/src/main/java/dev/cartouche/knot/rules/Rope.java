package dev.cartouche.knot.rules;

/**
 * The straight segment between two pegs.
 *
 * @param id the rope's place in {@link Level#ropes}, which it keeps when others leave
 */
public record Rope(int id, Peg a, Peg b) {
  /** The peg that one end is tied to. */
  public Peg peg(Side side) {
    return side == Side.A ? a : b;
  }

  /** This rope with one end tied to another peg. */
  public Rope tied(Side side, Peg peg) {
    return side == Side.A ? new Rope(id, peg, b) : new Rope(id, a, peg);
  }

  /** Whether the two segments share any point: touching counts. */
  public boolean crosses(Rope other) {
    return Geometry.meet(a, b, other.a, other.b);
  }
}
