package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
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
    List<Offer> offers = ProgressBar.during(bar -> downloads.gamesAt(address, bar));
    for (Offer offer : offers) {
      // A site often carries the shipped games too. They must keep their source and their state.
      if (offers.size() > 1 && !replace && hasAlready(library, offer)) {
        Terminal.print(offer.title() + " is left out, since you have it or a later version.");
      } else {
        install(
            library,
            downloads,
            offer,
            (jar, placed) -> library.installFrom(offer.source(), jar, replace, placed));
      }
    }
  }

  private static boolean hasAlready(Library library, Offer offer) {
    return library.refresh().withId(offer.id()).stream()
        .map(Entry::jar)
        .filter(Jar::isSound)
        .anyMatch(
            own ->
                own.sha256().equals(offer.sha256())
                    || own.cartridge().version().compareTo(offer.version()) > 0);
  }
}
