package dev.cartouche.desktop.window;

import dev.cartouche.runtime.Screens;
import dev.cartouche.runtime.machine.Machine;
import dev.cartouche.runtime.process.Diagnostics;

/** An author's tool that runs beside a {@link Session}, on its thread. */
public interface SessionHooks {
  /** A player has none. */
  SessionHooks NONE = () -> Diagnostics.NONE;

  Diagnostics diagnostics();

  default Screens screens(HostScreens usual) {
    return usual;
  }

  default void beforeFrame(Machine machine) {}
}
