package dev.cartouche.knot.rules;

/** One end of the rope whose {@link Rope#id} is {@code rope}, wherever it is tied. */
public record End(int rope, Side side) {}
