package dev.cartouche.knot.rules;

/**
 * What a generated level must be like.
 *
 * @param crossings the least number of crossing pairs
 * @param shortest the least length of a shortest solution
 */
record Recipe(Grid grid, int ropes, int crossings, int par, long seed, int shortest) {}
