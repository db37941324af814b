package dev.cartouche.desktop.cli;

import dev.cartouche.core.machine.Launch;
import dev.cartouche.runtime.script.Recording;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "play",
    description = "Open the window on a game.",
    customSynopsis = "cartouche play ID|JAR [FILE] [OPTIONS]")
final class PlayCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "ID", description = NamedGame.HELP)
  String id = "";

  @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "A puzzle to open.")
  @Nullable Path file;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      order = 1,
      description = "Write a script that replays the game.")
  @Nullable Path record;

  @Mixin final LaunchOptions launch = new LaunchOptions();
  @Mixin final Verbosity verbosity = new Verbosity();

  @Override
  public int getAsInt() {
    NamedGame target = NamedGame.named(id, options());
    Launch game = launch.of(target.id(), file);
    parent()
        .openWindow(
            target.library(),
            Optional.of(
                record == null ? game : game.through(new Recording(record, Terminal::say)::tap)),
            launch.overrides(options()),
            verbosity::diagnostics);
    return Main.SUCCESS;
  }
}
