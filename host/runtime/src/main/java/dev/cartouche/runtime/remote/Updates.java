package dev.cartouche.runtime.remote;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.library.Library;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What each game's own source has for it. A source is asked once, and one that fails stops no
 * other.
 *
 * @param newer the builds to install
 * @param remarks a sentence for each game that is to stay as it is
 * @param failures a sentence for each source that could not be asked
 */
public record Updates(List<Offer> newer, List<String> remarks, List<String> failures) {
  /**
   * Asks about these games or, with none, about all that came from an address.
   *
   * @throws Refusal if one is not installed
   */
  public static Updates find(
      Library library, List<String> ids, Downloads downloads, Progress progress) {
    Catalog catalog = library.refresh();
    List<Entry> games =
        ids.isEmpty()
            ? catalog.entries().stream().filter(Entry::isCurrent).toList()
            : ids.stream()
                .map(id -> catalog.current(id).orElseGet(() -> catalog.require(id)))
                .distinct()
                .toList();
    Updates found = new Updates(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Map<String, List<Jar>> bySource = new LinkedHashMap<>();
    for (Entry game : games) {
      String source = library.sourceOf(game.jar());
      if (!source.isEmpty()) {
        bySource.computeIfAbsent(source, key -> new ArrayList<>()).add(game.jar());
      } else if (!ids.isEmpty()) {
        found.failures.add(
            nameOf(game.cartridge())
                + " was not installed from an address, so it has no source to ask.");
      }
    }
    if (ids.isEmpty() && bySource.isEmpty()) {
      found.remarks.add("No game was installed from an address, so there is nothing to update.");
    }
    bySource.forEach(
        (source, jars) -> {
          try {
            List<Offer> offers = downloads.offersAt(Address.parse(source), progress);
            jars.forEach(jar -> found.choose(library, jar.cartridge(), offers, source));
          } catch (Refusal refusal) {
            found.failures.add(refusal.getMessage());
          }
        });
    return found;
  }

  private void choose(Library library, Manifest game, List<Offer> offers, String source) {
    List<Offer> own = offers.stream().filter(offer -> offer.id().equals(game.id())).toList();
    List<Offer> later =
        own.stream()
            .filter(offer -> offer.version().compareTo(game.version()) > 0)
            .sorted(Comparator.comparing(Offer::version).reversed())
            .toList();
    Optional<Offer> best =
        later.stream()
            .filter(offer -> offer.spi().runsHere())
            .filter(offer -> !library.hasSetAside(offer.id(), offer.version(), offer.sha256()))
            .findFirst();
    String present = nameOf(game) + " " + game.version();
    if (best.isPresent()) {
      newer.add(best.get());
    } else if (own.isEmpty()) {
      remarks.add(present + " is no longer at " + SafeText.line(source, 200) + ".");
    } else if (later.isEmpty()) {
      remarks.add(present + " is up to date.");
    } else {
      Offer latest = later.get(0);
      String why =
          latest.spi().runsHere()
              ? "was rolled back or failed to start here, and is left alone"
              : "needs SPI "
                  + SafeText.line(latest.spi().text(), 60)
                  + ", which this Cartouche lacks";
      remarks.add(present + " stays: version " + latest.version() + " " + why + ".");
    }
  }

  private static String nameOf(Manifest game) {
    return SafeText.line(game.name(), 80);
  }
}
