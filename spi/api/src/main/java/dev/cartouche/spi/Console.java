package dev.cartouche.spi;

import java.time.LocalDate;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The host, as a game sees it. Keep it for the whole game, and use it on the game thread. Calls
 * that have an effect, such as a sound or a save, are refused during {@link Game#draw}.
 */
public interface Console {
  /** Sound effects and music. */
  Audio audio();

  /** This cartridge's saved document. */
  Save save();

  /** Files in the cartridge's jar, and decoders for pictures and sounds. */
  Assets assets();

  /** The theme and accessibility choices as they are now; they can change between ticks. */
  Preferences preferences();

  /** The window, in dp, with its corner at 0, 0. Never empty. */
  Rect window();

  /** The regions that {@link Game#draw} named most recently. Fresh at each input event. */
  List<Region> regions();

  /** Where all randomness should start: the same seed and input must give the same game. */
  long seed();

  /** The level, from 1, that the player asked to go straight into. It may not exist. */
  OptionalInt level();

  /**
   * Vibrates whatever device can, and does nothing if none can.
   *
   * @param millis how long to be on, off, on and so forth: 1 to 32 times of up to 5,000 each
   */
  void vibrate(int... millis);

  /**
   * Runs {@code work} on another thread, and hands its result to {@code done} on the game thread,
   * between ticks. In a script that is always before the next tick. Bound the work by a count,
   * never by the clock, and let it read only immutable values. Its result may be null. If it
   * throws, the game ends.
   */
  <T extends @Nullable Object> void background(Supplier<T> work, Consumer<T> done);

  /**
   * The date where the player is, which can change between ticks. A script fixes it and a recording
   * keeps it, so read no other calendar.
   *
   * @since 1.1
   */
  default LocalDate today() {
    throw new UnsupportedOperationException("This console has no calendar");
  }

  /**
   * Leaves a line on the game's cartridge on the shelf, such as "21 of 30 stars". It is cut after
   * 40 characters, and an empty one clears it. Giving the same line again costs nothing.
   *
   * @since 1.1
   */
  default void status(String line) {
    status(line, line);
  }

  /**
   * As {@link #status(String)}, with a second line that takes over when {@link #today} has passed.
   *
   * @since 1.1
   */
  default void status(String today, String fromTomorrow) {}

  /**
   * Opens the host's settings over the game, which loses the focus until they are closed. The host
   * does so at most once for each press of the player's.
   *
   * @since 1.1
   */
  default void openSettings() {}

  /**
   * Opens the system's file dialog, at most once for each press of the player's. What they pick, of
   * whatever kind, comes to {@link Game#opened}; if they cancel, nothing does.
   *
   * @since 1.1
   */
  default void askForFile() {}

  /** Ends the game once the present call returns, and goes back to the shelf. */
  void leave();
}
