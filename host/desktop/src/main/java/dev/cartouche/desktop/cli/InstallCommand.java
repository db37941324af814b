package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.AccessReport;
import dev.cartouche.runtime.library.Library;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "install",
    description = "Install or update cartridges, from jars or zips that hold them.",
    customSynopsis = "cartouche install FILE... [--replace] [OPTIONS]")
final class InstallCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A .jar, or a .zip with jars in it.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--replace",
      order = 1,
      description = "Let a different game take an id that is in use. The old save is set aside.")
  boolean replace;

  @Override
  public int getAsInt() {
    Library library = Library.open(options().openFolders(), Terminal::say);
    int refused = 0;
    boolean warns = false;
    for (Path file : files) {
      List<Jar> placed = new ArrayList<>();
      try {
        Set<Path> before = filesIn(library).collect(Collectors.toSet());
        String done = library.install(file, replace, placed::add);
        Terminal.print(
            done
                + filesIn(library)
                    .filter(jar -> !before.contains(jar))
                    .map(jar -> " It is " + jar + ".")
                    .collect(Collectors.joining()));
      } catch (Refusal refusal) {
        Terminal.say(refusal.getMessage());
        refused++;
      }
      AccessReport report = AccessReport.of(placed, library);
      Terminal.print(report.sentences());
      warns |= report.warns();
    }
    if (warns) {
      Terminal.say(Library.RIGHTS);
    }
    return refused == 0 ? Main.SUCCESS : Main.FAILURE;
  }

  private static Stream<Path> filesIn(Library library) {
    return library.catalog().entries().stream()
        .filter(entry -> !entry.kept())
        .map(entry -> entry.jar().file());
  }
}
