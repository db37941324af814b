package dev.cartouche.core.machine;

import dev.cartouche.core.wire.Input;

/** The keys and buttons that the host keeps from games. */
final class HostKeys {
  private HostKeys() {}

  static boolean togglesMenu(Input input) {
    return (input instanceof Input.Keystroke key
            && key.down()
            && !key.repeat()
            && key.name().equals("f1"))
        || (input instanceof Input.PadButton button
            && button.down()
            && button.button().equals("guide"));
  }

  /** Passes the menu key, whichever it was, to one of the host's screens as F1. */
  static void press(Inbox inbox) {
    inbox.add(new Input.Keystroke(true, "f1", "f1", false, false, false, false));
    inbox.add(new Input.Keystroke(false, "f1", "f1", false, false, false, false));
  }

  static boolean isReserved(Input input) {
    return (input instanceof Input.Keystroke key && key.name().matches("f[0-9]+"))
        || (input instanceof Input.PadButton button && button.button().equals("guide"));
  }
}
