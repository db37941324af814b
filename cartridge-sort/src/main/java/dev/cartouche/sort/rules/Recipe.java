package dev.cartouche.sort.rules;

/**
 * All that decides a deal.
 *
 * @param number the level's, or for a daily its day, counted from 1970-01-01
 * @param spares the empty tubes
 * @param par the one to aim for
 */
public record Recipe(
    boolean daily, int number, long seed, int colors, int spares, int capacity, int par) {}
