package dev.cartouche.nonogram.save;

import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Says which document of the save holds what. The main one has only the player's choices and the
 * puzzle in play, so a move costs the same however large the library is.
 *
 * <p>Whatever moves between documents is written to its new place first, and the main document's
 * copy counts while there is one. So a stop between two writes loses nothing.
 */
final class Store {
  /** Few enough to write a whole pack quickly. The hashes of numbered keys spread well over 41. */
  private static final int PARTS = 41;

  private static final String PUZZLES = "puzzles";
  private static final String IMPORTS = "imports";

  private final Save save;

  /** Release 1.0 kept everything in the main document, and this moves it out. */
  Store(Save save) {
    this.save = save;
    Data old = save.read();
    Data slim = old.without("files").without("packs");
    if (!slim.equals(old)) {
      list(Imports.read(old));
    }
    slim = keepingOnly(old.text("last", ""), slim);
    if (!slim.equals(old)) {
      save.write(slim);
    }
  }

  Data main() {
    return save.read();
  }

  void set(String name, Object value) {
    save.write(main().with(name, value));
  }

  /** The key of the entry in play, or nothing. */
  String last() {
    return main().text("last", "");
  }

  Data entry(Slot slot) {
    String key = slot.key();
    Data inPlay = main().child(PUZZLES);
    return (inPlay.has(key) ? inPlay : save.part(partOf(key)).read()).child(key);
  }

  /** Makes this the entry in play, and sets aside any other. */
  void play(Slot slot, Data entry) {
    String key = slot.key();
    save.write(
        keepingOnly(key, main()).with(PUZZLES, Data.empty().with(key, entry)).with("last", key));
  }

  /** Keeps entries out of play. An empty one is removed. */
  void setAside(Map<Slot, Data> entries) {
    Map<String, Data> byKey = new HashMap<>();
    entries.forEach((slot, entry) -> byKey.put(slot.key(), entry));
    writeToParts(byKey);
    if (byKey.containsKey(last())) {
      save.write(main().without(PUZZLES));
    }
  }

  Imports imports() {
    return Imports.read(save.part(IMPORTS).read());
  }

  void list(Imports imports) {
    save.part(IMPORTS).write(imports.write());
  }

  /** Copies all other entries to their parts, and returns the document without them. */
  private Data keepingOnly(String kept, Data document) {
    Data puzzles = document.child(PUZZLES);
    Map<String, Data> others = new HashMap<>();
    puzzles.without(kept).values().keySet().forEach(key -> others.put(key, puzzles.child(key)));
    writeToParts(others);
    return others.isEmpty()
        ? document
        : puzzles.has(kept)
            ? document.with(PUZZLES, Data.empty().with(kept, puzzles.child(kept)))
            : document.without(PUZZLES);
  }

  private void writeToParts(Map<String, Data> entries) {
    Map<String, Data> parts = new TreeMap<>();
    entries.forEach(
        (key, entry) -> {
          Data part = parts.computeIfAbsent(partOf(key), name -> save.part(name).read());
          parts.put(
              partOf(key), entry.values().isEmpty() ? part.without(key) : part.with(key, entry));
        });
    parts.forEach((name, part) -> save.part(name).write(part));
  }

  /** The platform specifies a string's hash, so a key stays in its part. */
  private static String partOf(String key) {
    return PUZZLES + "-" + Math.floorMod(key.hashCode(), PARTS);
  }
}
