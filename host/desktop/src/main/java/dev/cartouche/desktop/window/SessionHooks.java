package dev.cartouche.desktop.window;

import dev.cartouche.core.host.Screens;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.shelf.HostScreens;

/** An author's tool that runs beside a {@link Session}, on its thread. */
public interface SessionHooks {
  /** A player has none. */
  SessionHooks NONE = () -> Diagnostics.NONE;

  Diagnostics diagnostics();

  /** Whether a full-access game waits for permission. */
  default boolean asks() {
    return true;
  }

  default Screens screens(HostScreens usual) {
    return usual;
  }

  default void beforeFrame(Machine machine) {}
}
