package dev.cartouche.desktop.cli;

import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.process.Tools;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "tool",
    description = "Run a cartridge's own command line.",
    customSynopsis = "cartouche [OPTIONS] tool ID|JAR [ARGS...]")
final class ToolCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "ID", description = NamedGame.HELP)
  String id = "";

  @Parameters(index = "1..*", paramLabel = "ARGS", description = "Passed on untouched.")
  List<String> arguments = new ArrayList<>();

  @Override
  public int getAsInt() {
    NamedGame target = NamedGame.named(id, options());
    Library library = target.library();
    return Tools.run(library.folders(), library.catalog().require(target.id()), arguments);
  }
}
