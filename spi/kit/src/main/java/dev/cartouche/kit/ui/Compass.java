package dev.cartouche.kit.ui;

import dev.cartouche.spi.Key;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The four ways that a board's cursor goes, by the arrows, WASD or a gamepad. */
public enum Compass {
  LEFT(-1, 0),
  RIGHT(1, 0),
  UP(0, -1),
  DOWN(0, 1);

  private final int columns;
  private final int rows;

  Compass(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
  }

  /** The way of an arrow, or of a key that is where W, A, S or D is on a US keyboard. */
  public static Optional<Compass> ofKey(Key key) {
    return key.ctrl() || key.alt()
        ? Optional.empty()
        : ofPad(
            switch (key.position()) {
              case "a" -> "left";
              case "d" -> "right";
              case "w" -> "up";
              case "s" -> "down";
              default -> key.name();
            });
  }

  public static Optional<Compass> ofPad(String button) {
    return Stream.of(values()).filter(way -> way.name().equalsIgnoreCase(button)).findFirst();
  }

  /** The next cell this way in a full grid, counted in reading order. It stops at the edge. */
  public int step(int cell, int width, int height) {
    int column = Math.max(0, Math.min(width - 1, cell % width + columns));
    int row = Math.max(0, Math.min(height - 1, cell / width + rows));
    return row * width + column;
  }

  /**
   * The choice that this way leads to. Up and down go to the next row that has a choice, and left
   * and right keep to the row if they can, so every choice can be reached.
   */
  public <T> Optional<T> next(
      T from, List<T> choices, ToIntFunction<T> column, ToIntFunction<T> row) {
    ToIntFunction<T> across = choice -> column.applyAsInt(choice) - column.applyAsInt(from);
    ToIntFunction<T> down = choice -> row.applyAsInt(choice) - row.applyAsInt(from);
    return choices.stream()
        .filter(choice -> across.applyAsInt(choice) * columns + down.applyAsInt(choice) * rows > 0)
        .min(
            Comparator.<T>comparingInt(choice -> Math.abs(down.applyAsInt(choice)))
                .thenComparingInt(choice -> Math.abs(across.applyAsInt(choice))));
  }
}
