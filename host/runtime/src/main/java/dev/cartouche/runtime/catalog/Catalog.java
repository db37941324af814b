package dev.cartouche.runtime.catalog;

import dev.cartouche.runtime.Folders;
import dev.cartouche.runtime.Refusal;
import dev.cartouche.runtime.text.Plain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Every jar in the plugins folders, at one moment, and which of them can be played. */
public final class Catalog {
  private final List<Entry> entries;
  private final List<Entry> ready;

  private Catalog(List<Entry> inspected) {
    Map<String, Entry> winners = new HashMap<>();
    for (Entry entry : inspected) {
      if (entry.state() == Entry.State.READY) {
        winners.merge(entry.cartridge().id(), entry, Catalog::newer);
      }
    }
    entries = inspected.stream().map(entry -> settle(entry, winners)).toList();
    ready =
        winners.values().stream()
            .sorted(
                Comparator.comparing(
                        (Entry entry) -> entry.cartridge().name(), String.CASE_INSENSITIVE_ORDER)
                    .thenComparing(entry -> entry.cartridge().id()))
            .toList();
  }

  /** Reads the plugins folders. One that is missing is empty. */
  public static Catalog scan(Folders folders) {
    List<Path> jars = new ArrayList<>();
    for (Path folder : folders.plugins()) {
      if (Files.isDirectory(folder)) {
        try (Stream<Path> files = Files.list(folder)) {
          files.filter(Catalog::isJar).sorted().forEach(jars::add);
        } catch (IOException e) {
          System.getLogger("dev.cartouche.runtime.catalog")
              .log(System.Logger.Level.WARNING, "Could not list " + folder, e);
        }
      }
    }
    return of(jars);
  }

  /** A catalogue of just these jars. */
  public static Catalog of(List<Path> jars) {
    return new Catalog(jars.stream().map(Inspector::inspect).toList());
  }

  /** Folder by folder, in the order of the files' names. */
  public List<Entry> entries() {
    return entries;
  }

  /** One for each id, by name. */
  public List<Entry> ready() {
    return ready;
  }

  /**
   * The jar that plays for an id.
   *
   * @throws Refusal saying why there is none
   */
  public Entry require(String id) {
    for (Entry entry : ready) {
      if (entry.cartridge().id().equalsIgnoreCase(id)) {
        return entry;
      }
    }
    for (Entry entry : entries) {
      if (entry.manifest() != null && entry.manifest().id().equalsIgnoreCase(id)) {
        throw new Refusal(
            Plain.line(entry.fileName(), 120) + " cannot be played. " + entry.reason());
      }
    }
    List<String> ids = ready.stream().limit(12).map(entry -> entry.cartridge().id()).toList();
    throw new Refusal(
        "There is no cartridge "
            + Plain.quoted(id)
            + "; "
            + (ids.isEmpty() ? "none is installed." : "try " + String.join(", ", ids) + "."));
  }

  private static boolean isJar(Path file) {
    String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".jar") && !name.startsWith(".") && Files.isRegularFile(file);
  }

  private static Entry newer(Entry first, Entry second) {
    return second.cartridge().version().compareTo(first.cartridge().version()) > 0 ? second : first;
  }

  private static Entry settle(Entry entry, Map<String, Entry> winners) {
    Entry winner =
        entry.state() == Entry.State.READY
            ? winners.getOrDefault(entry.cartridge().id(), entry)
            : entry;
    if (winner.equals(entry)) {
      return entry;
    }
    return new Entry(
        entry.file(),
        entry.manifest(),
        Entry.State.SUPERSEDED,
        "Version " + winner.cartridge().version() + " is used instead.");
  }
}
