package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;

@Into("java.lang.System")
final class SystemPatch {
  private SystemPatch() {}

  /** Ends the game, as it does on a desktop. JOrbis has a call to it. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void exit(int status) {
    throw new AssertionError("System.exit(" + status + ") was called");
  }
}
