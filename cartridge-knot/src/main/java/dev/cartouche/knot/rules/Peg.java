package dev.cartouche.knot.rules;

/** A place on the board's grid, counted from 0. */
public record Peg(int column, int row) {}
