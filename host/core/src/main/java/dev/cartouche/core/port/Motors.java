package dev.cartouche.core.port;

import java.util.List;

/** Whatever can vibrate. */
public interface Motors {
  /** Plays a pattern of milliseconds: on, off, on and so forth. */
  void vibrate(List<Integer> millis);
}
