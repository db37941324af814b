package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.remote.Address;
import dev.cartouche.runtime.remote.Downloads;
import dev.cartouche.runtime.remote.Offer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "install",
    description = "Install cartridges, from files or from an address.",
    customSynopsis = "cartouche install FILE|URL... [--replace] [OPTIONS]")
final class InstallCommand extends InstallingCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE|URL",
      description = "A .jar, a .zip with jars in it, or the address of a jar or of a site.")
  List<String> sources = new ArrayList<>();

  @Option(
      names = "--replace",
      order = 1,
      description =
          "Let a different game, or another key, take an id that is in use. The old save is set aside.")
  boolean replace;

  @Override
  void run(Library library) {
    for (String source : sources) {
      try {
        if (Address.isOne(source)) {
          Address address = Address.parse(source);
          download(library, downloads -> installAll(library, downloads, address));
        } else {
          install(library, placed -> library.install(Path.of(source), replace, placed));
        }
      } catch (Refusal | InvalidPathException refusal) {
        fail(String.valueOf(refusal.getMessage()));
      }
    }
  }

  private void installAll(Library library, Downloads downloads, Address address) {
    for (Offer offer : ProgressBar.during(bar -> downloads.gamesAt(address, bar))) {
      install(
          library,
          downloads,
          offer,
          (jar, placed) -> library.installFrom(offer.source(), jar, replace, placed));
    }
  }
}
