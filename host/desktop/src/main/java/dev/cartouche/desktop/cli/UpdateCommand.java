package dev.cartouche.desktop.cli;

import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.remote.Downloads;
import dev.cartouche.runtime.remote.Offer;
import dev.cartouche.runtime.remote.Updates;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "update",
    description = "Install newer versions, from the address that each game came from.",
    customSynopsis = "cartouche update [ID...] [--check] [OPTIONS]")
final class UpdateCommand extends InstallingCommand {
  @Parameters(
      paramLabel = "ID",
      description = "The games; by default, all that were installed from an address.")
  List<String> ids = new ArrayList<>();

  @Option(names = "--check", order = 1, description = "Only say what is newer.")
  boolean check;

  @Override
  void run(Library library) {
    download(library, downloads -> update(library, downloads));
  }

  private void update(Library library, Downloads downloads) {
    Updates updates = ProgressBar.during(bar -> Updates.find(library, ids, downloads, bar));
    Terminal.print(updates.remarks());
    updates.failures().forEach(this::fail);
    for (Offer offer : updates.newer()) {
      if (check) {
        Terminal.print(offer.title() + " is available; 'update " + offer.id() + "' installs it.");
      } else {
        install(library, downloads, offer, library::update);
      }
    }
  }
}
