package dev.cartouche.nonogram.play;

import dev.cartouche.nonogram.rules.Cell;

/** One cell going from one state to another. */
public record Change(Place place, Cell before, Cell after) {}
