package dev.cartouche.runtime.machine;

import dev.cartouche.runtime.Host;
import dev.cartouche.runtime.Pace;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Manifest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A catalogue in the form that the host's screens ask for on every frame.
 *
 * @param shown its entries, without any that are still arriving
 */
record Cards(Catalog catalog, List<Host.Card> ready, List<Entry> shown, Map<String, Entry> byId) {
  static Cards of(Catalog catalog, Pace pace) {
    return new Cards(
        catalog,
        catalog.ready().stream().map(Cards::card).toList(),
        // A script's view must not depend on the real clock.
        catalog.entries().stream()
            .filter(entry -> pace == Pace.LOCKSTEP || !entry.jar().isArriving())
            .toList(),
        catalog.ready().stream()
            .collect(Collectors.toMap(entry -> entry.cartridge().id(), entry -> entry)));
  }

  static Host.Card card(Entry entry) {
    Manifest manifest = entry.cartridge();
    return new Host.Card(
        manifest.id(),
        manifest.name(),
        manifest.version().text(),
        manifest.summary(),
        manifest.authors());
  }

  boolean hidesAny() {
    return shown.size() < catalog.entries().size();
  }
}
