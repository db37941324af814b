package dev.cartouche.desktop.window;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.cartouche.core.host.Host;
import java.lang.System.Logger.Level;
import java.util.Optional;

/** Follows a game from being picked to its first frame. */
final class GameStartTracker {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.desktop.window");

  /** A splash for less than this would only flicker, and take the processor from the game. */
  private static final long SPLASH_DELAY = MILLISECONDS.toNanos(300);

  private final Host host;
  private long pickedAt;
  private boolean starting;
  private boolean gameShown;

  GameStartTracker(Host host) {
    this.host = host;
  }

  /** Whether a game has only just been picked, so that the last picture should stay. */
  boolean isImminent(long now) {
    pickedAt = starting ? pickedAt : now;
    starting = host.playing().filter(game -> game.activity() == Host.Activity.STARTING).isPresent();
    gameShown &= !starting;
    return starting && now - pickedAt < SPLASH_DELAY;
  }

  /** Call it after each picture that is shown. */
  void shown() {
    Optional<Host.Playing> game =
        host.playing().filter(playing -> !playing.activity().awaitsFirstFrame());
    if (game.isPresent() && !gameShown) {
      LOG.log(Level.INFO, "The first frame of " + game.get().cartridge().id() + " is on screen");
    }
    gameShown = game.isPresent();
  }
}
