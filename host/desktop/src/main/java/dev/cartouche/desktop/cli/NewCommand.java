package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.desktop.author.MavenRepository;
import dev.cartouche.desktop.author.ProjectNames;
import dev.cartouche.desktop.author.Scaffold;
import dev.cartouche.runtime.catalog.Manifest;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "new",
    description = "Write a Maven project with a small game to start from.",
    customSynopsis = "cartouche new DIR [--id ID]")
final class NewCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  Path folder = Path.of("");

  @Option(
      names = "--id",
      paramLabel = "ID",
      order = 1,
      description = "The cartridge's id; by default, from the folder's name.")
  @Nullable String id;

  @Override
  public int getAsInt() {
    ProjectNames names = names();
    Scaffold scaffold = new Scaffold(folder, names);
    scaffold.write(
        MavenRepository.in(CommonOptions.home(), Terminal::say, Terminal::relay),
        Parser.Version.number());
    Terminal.print(
        "Made " + names.title() + ", with the id " + names.id() + ", in " + folder + ".");
    Terminal.print("Run 'cartouche dev .' there to play it as you edit it.");
    return Main.SUCCESS;
  }

  private ProjectNames names() {
    if (id == null) {
      return ProjectNames.ofFolder(folder)
          .orElseThrow(
              () -> new Refusal("No id can be made from " + folder + "; give one with --id."));
    }
    if (!Manifest.isId(id)) {
      throw wrongUsage(
          SafeText.quoted(id)
              + " is not an id: use up to 64 lower-case letters, digits and hyphens,"
              + " starting with a letter or a digit");
    }
    return new ProjectNames(id);
  }
}
