package dev.cartouche.nonogram.save;

import java.util.List;

/** The puzzles that came in one file, in its order. */
public record Pack(String name, List<Slot> slots) {
  public Pack {
    slots = List.copyOf(slots);
  }
}
