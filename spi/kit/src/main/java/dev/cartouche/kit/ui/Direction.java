package dev.cartouche.kit.ui;

import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** The four ways that a board's cursor goes, by the arrows, WASD or a gamepad. */
public enum Direction {
  LEFT(-1, 0),
  RIGHT(1, 0),
  UP(0, -1),
  DOWN(0, 1);

  private final int dx;
  private final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /** The way of an arrow, or of a key that is where W, A, S or D is on a US keyboard. */
  public static Optional<Direction> ofKey(Key key) {
    return key.ctrl() || key.alt()
        ? Optional.empty()
        : named(
            switch (key.position()) {
              case "a" -> "left";
              case "d" -> "right";
              case "w" -> "up";
              case "s" -> "down";
              default -> key.name();
            });
  }

  /**
   * The same, for a game that has letters as shortcuts. A key labelled with one of these lower-case
   * letters is no direction wherever it lies, as Z lies in W's place on a French keyboard.
   */
  public static Optional<Direction> ofKeyExcept(Key key, String shortcuts) {
    boolean taken = key.name().length() == 1 && shortcuts.contains(key.name());
    return taken ? Optional.empty() : ofKey(key);
  }

  /** The way of an arrow alone, for a game that needs the letters. */
  public static Optional<Direction> ofArrow(Key key) {
    return named(key.name());
  }

  /** The way of a gamepad's cross or left stick. */
  public static Optional<Direction> ofPad(PadButton button) {
    return named(button.name());
  }

  private static Optional<Direction> named(String name) {
    return switch (name) {
      case "left" -> Optional.of(LEFT);
      case "right" -> Optional.of(RIGHT);
      case "up" -> Optional.of(UP);
      case "down" -> Optional.of(DOWN);
      default -> Optional.empty();
    };
  }

  /** -1 for left, 1 for right, and otherwise 0. */
  public int dx() {
    return dx;
  }

  /** -1 for up, 1 for down, and otherwise 0. */
  public int dy() {
    return dy;
  }

  /** The next cell this way in a full grid, counted in reading order. It stops at the edge. */
  public int step(int cell, int width, int height) {
    int column = Math.max(0, Math.min(width - 1, cell % width + dx));
    int row = Math.max(0, Math.min(height - 1, cell / width + dy));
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
        .filter(choice -> across.applyAsInt(choice) * dx + down.applyAsInt(choice) * dy > 0)
        .min(
            Comparator.<T>comparingInt(choice -> Math.abs(down.applyAsInt(choice)))
                .thenComparingInt(choice -> Math.abs(across.applyAsInt(choice))));
  }
}
