package dev.cartouche.runtime.machine;

import dev.cartouche.runtime.Host;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Manifest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A catalogue in the form that the host's screens ask for on every frame. */
record Cards(List<Host.Card> ready, List<Host.Refusal> refused, Map<String, Entry> byId) {
  static Cards of(Catalog catalog) {
    return new Cards(
        catalog.ready().stream().map(Cards::card).toList(),
        catalog.entries().stream()
            .filter(entry -> entry.state() == Entry.State.REFUSED)
            .map(entry -> new Host.Refusal(entry.fileName(), entry.reason()))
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
}
