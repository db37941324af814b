package dev.cartouche.runtime;

/** How the host's clock relates to a game's work. */
public enum Pace {
  /** The window's: a late game is not waited for, and its last frame stays up. */
  REAL_TIME,

  /** A script's: time stands still until the game, and its background jobs, are done. */
  LOCKSTEP
}
