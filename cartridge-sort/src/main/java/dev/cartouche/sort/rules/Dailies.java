package dev.cartouche.sort.rules;

import java.time.LocalDate;
import java.util.List;

/** The deal of each day. All have what no numbered level has: taller tubes, or only one spare. */
public final class Dailies {
  private record Shape(int colors, int spares, int capacity, int par) {}

  /** From Monday. */
  private static final List<Shape> WEEK =
      List.of(
          new Shape(4, 2, Position.TALL, 17),
          new Shape(6, 1, Position.USUAL, 20),
          new Shape(6, 2, Position.TALL, 26),
          new Shape(8, 1, Position.USUAL, 28),
          new Shape(7, 2, Position.TALL, 32),
          new Shape(10, 1, Position.USUAL, 35),
          new Shape(7, 1, Position.TALL, 38));

  private Dailies() {}

  public static Recipe recipe(LocalDate day, long seed) {
    Shape shape = WEEK.get(day.getDayOfWeek().getValue() - 1);
    return new Recipe(
        true,
        (int) day.toEpochDay(),
        seed,
        shape.colors(),
        shape.spares(),
        shape.capacity(),
        shape.par());
  }
}
