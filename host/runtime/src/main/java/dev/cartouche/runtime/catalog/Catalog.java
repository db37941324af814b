package dev.cartouche.runtime.catalog;

import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.util.List;
import java.util.Optional;

/** Every jar at one moment, and which of them can be played. */
public final class Catalog {
  private final List<Entry> entries;
  private final List<Entry> ready;

  public Catalog(List<Entry> entries) {
    this.entries = List.copyOf(entries);
    this.ready =
        entries.stream()
            .filter(entry -> entry.state() == JarInfo.State.READY)
            .sorted(Catalog::byName)
            .toList();
  }

  /** Folder by folder in the order of the files' names, then any kept copies that are in use. */
  public List<Entry> entries() {
    return entries;
  }

  /** One for each id, by name. */
  public List<Entry> ready() {
    return ready;
  }

  /** The entries whose manifest has this id, in any letter case. */
  public List<Entry> withId(String id) {
    return entries.stream()
        .filter(entry -> entry.manifest() != null && entry.cartridge().id().equalsIgnoreCase(id))
        .toList();
  }

  /** The entry that plays for an id, or would if it were enabled. */
  public Optional<Entry> current(String id) {
    return withId(id).stream().filter(Entry::isCurrent).findFirst();
  }

  /**
   * The jar that plays for an id.
   *
   * @throws Refusal saying why there is none
   */
  public Entry require(String id) {
    Entry entry =
        current(id).or(() -> withId(id).stream().findFirst()).orElseThrow(() -> unknown(id));
    if (entry.state() != JarInfo.State.READY) {
      throw new Refusal(
          SafeText.line(entry.fileName(), 120) + " cannot be played. " + entry.reason());
    }
    return entry;
  }

  /** What to say of an id that no jar has. */
  public Refusal unknown(String id) {
    List<String> ids = ready.stream().limit(12).map(entry -> entry.cartridge().id()).toList();
    return new Refusal(
        "There is no cartridge "
            + SafeText.quoted(id)
            + "; "
            + (ids.isEmpty() ? "none is ready." : "try " + String.join(", ", ids) + "."));
  }

  private static int byName(Entry one, Entry other) {
    int order = one.cartridge().name().compareToIgnoreCase(other.cartridge().name());
    return order != 0 ? order : one.cartridge().id().compareTo(other.cartridge().id());
  }
}
