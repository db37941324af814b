package dev.cartouche.runtime;

import dev.cartouche.core.wire.Request;
import dev.cartouche.runtime.catalog.Manifest;

/** How a game's input is being recorded, or where it comes from if it was. */
public sealed interface Tape {
  /**
   * Gets all that the game is told. While it does, the game waits for its background jobs as it
   * would in a script, since a replay could not know when they had finished.
   */
  non-sealed interface Recorder extends Tape {
    void started(Manifest cartridge, Request.Start start);

    void stepped(Request.Step step);

    void ended();
  }

  /** Starts the game as it was started when it was recorded. */
  record Replay(Request.Start start) implements Tape {}
}
