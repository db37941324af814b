package dev.cartouche.desktop.cli;

import dev.cartouche.runtime.process.Diagnostics;
import picocli.CommandLine.Option;

/** Whether what a game says reaches the terminal. */
final class Verbosity {
  @Option(
      names = {"-v", "--verbose"},
      order = 5,
      description = "Show the game's logging and stack traces.")
  boolean verbose;

  Diagnostics diagnostics() {
    return verbose ? Diagnostics.to(Terminal::relay) : Diagnostics.NONE;
  }
}
