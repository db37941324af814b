package dev.cartouche.desktop.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Where the launchers start. */
@Command(name = "cartouche", mixinStandardHelpOptions = true)
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Main()).execute(arguments));
  }
}
