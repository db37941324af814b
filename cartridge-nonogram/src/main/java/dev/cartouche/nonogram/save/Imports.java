package dev.cartouche.nonogram.save;

import dev.cartouche.spi.Data;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * How the player's own puzzles are listed, the newest first. A puzzle is kept once, but may be
 * listed alone and in any number of packs.
 */
record Imports(List<Slot> singles, List<Pack> packs) {
  static Imports read(Data document) {
    return new Imports(
        slots(document),
        document.children("packs").stream()
            .map(pack -> new Pack(pack.text("name", ""), slots(pack)))
            .toList());
  }

  Data write() {
    return Data.empty()
        .with("files", numbers(singles))
        .with(
            "packs",
            packs.stream()
                .map(
                    pack ->
                        Data.empty().with("name", pack.name()).with("files", numbers(pack.slots())))
                .toList());
  }

  List<Slot> all() {
    Set<Slot> all = new LinkedHashSet<>(singles);
    packs.forEach(pack -> all.addAll(pack.slots()));
    return List.copyOf(all);
  }

  /** Only these slots, and no pack that is left empty. */
  Imports keeping(Predicate<Slot> wanted) {
    return new Imports(
        singles.stream().filter(wanted).toList(),
        packs.stream()
            .map(pack -> new Pack(pack.name(), pack.slots().stream().filter(wanted).toList()))
            .filter(pack -> !pack.slots().isEmpty())
            .toList());
  }

  Imports with(Slot single) {
    return new Imports(Stream.concat(Stream.of(single), singles.stream()).toList(), packs);
  }

  /** It replaces a pack of the same puzzles. */
  Imports with(Pack pack) {
    return new Imports(
        singles, Stream.concat(Stream.of(pack), without(pack).packs.stream()).toList());
  }

  Imports without(Pack pack) {
    return new Imports(
        singles, packs.stream().filter(other -> !other.slots().equals(pack.slots())).toList());
  }

  private static List<Slot> slots(Data list) {
    return list.integers("files").stream().distinct().map(Slot::file).toList();
  }

  private static List<Integer> numbers(List<Slot> slots) {
    return slots.stream().map(Slot::number).toList();
  }
}
