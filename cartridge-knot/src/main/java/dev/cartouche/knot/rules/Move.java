package dev.cartouche.knot.rules;

/** Unties an end and ties it to an empty peg. */
public record Move(End end, Peg to) {}
