package dev.cartouche.nonogram.save;

import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.spi.Data;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The puzzles that came from the player's files. */
public final class OwnPuzzles {
  /** A pack counts as one. */
  public static final int MOST_FILES = 500;

  /** What they may grow to, which is well within what a save's parts may hold. */
  public static final int ROOM = 32 << 20;

  private static final int ENTRY_OVERHEAD = 600;

  private final Store store;

  OwnPuzzles(Store store) {
    this.store = store;
  }

  /** Those that came one to a file, the newest first. */
  public List<Slot> singles() {
    return imports().singles();
  }

  /** The newest first. */
  public List<Pack> packs() {
    return imports().packs();
  }

  List<Slot> all() {
    return imports().all();
  }

  /** Adds a puzzle, or finds the one with the same clues. Empty if there is no room for it. */
  public Optional<Slot> add(Puzzle puzzle) {
    return add(
            List.of(puzzle),
            (kept, slots) -> kept.all().contains(slots.get(0)) ? kept : kept.with(slots.get(0)))
        .map(slots -> slots.get(0));
  }

  /** Adds all of a pack or, if there is no room, none. Puzzles already here keep their progress. */
  public Optional<Pack> add(String name, List<Puzzle> puzzles) {
    return add(puzzles, (kept, slots) -> kept.with(new Pack(name, slots)))
        .map(slots -> new Pack(name, slots));
  }

  public void remove(Slot slot) {
    relist(imports().keeping(other -> !other.equals(slot)));
  }

  /** Forgets a pack, and those of its puzzles that are listed nowhere else. */
  public void remove(Pack pack) {
    relist(imports().without(pack));
  }

  private Imports imports() {
    return store.imports().keeping(slot -> store.entry(slot).has("puzzle"));
  }

  private Optional<List<Slot>> add(
      List<Puzzle> puzzles, BiFunction<Imports, List<Slot>, Imports> listing) {
    Imports before = imports();
    Map<Slot, SavedPuzzle> held = new HashMap<>();
    Map<String, Slot> byClues = new HashMap<>();
    for (Slot slot : before.all()) {
      SavedPuzzle saved = SavedPuzzle.in(store.entry(slot));
      held.put(slot, saved);
      byClues.putIfAbsent(saved.clues(), slot);
    }
    Map<Slot, Data> entries = new LinkedHashMap<>();
    List<Slot> slots = new ArrayList<>();
    int number = 1;
    for (Puzzle puzzle : puzzles) {
      while (held.containsKey(Slot.file(number))) {
        number++;
      }
      SavedPuzzle saved = SavedPuzzle.of(puzzle);
      Slot free = Slot.file(number);
      Slot slot = byClues.computeIfAbsent(saved.clues(), clues -> free);
      if (held.getOrDefault(slot, SavedPuzzle.NONE).decode().isEmpty()) {
        held.put(slot, saved);
        entries.put(slot, saved.entry());
      }
      slots.add(slot);
    }
    List<Slot> distinct = slots.stream().distinct().toList();
    Imports listed = listing.apply(before, distinct);
    if (listed.singles().size() + listed.packs().size() > MOST_FILES
        || largestSize(held.values(), listed.singles().size()) > ROOM) {
      return Optional.empty();
    }
    store.setAside(entries);
    store.list(listed);
    return Optional.of(distinct);
  }

  /** What the puzzles would take with a board, an answer and both histories each. */
  private static long largestSize(Collection<SavedPuzzle> puzzles, int singles) {
    long size = 2L * (singles * History.SET_ASIDE + (puzzles.size() - singles) * History.IN_PACK);
    for (SavedPuzzle puzzle : puzzles) {
      size += puzzle.text().length() + 2L * puzzle.cells() + ENTRY_OVERHEAD;
    }
    return size;
  }

  /** Drops the puzzles that the new list lacks. */
  private void relist(Imports listed) {
    Map<Slot, Data> dropped = new HashMap<>();
    all().forEach(slot -> dropped.put(slot, Data.empty()));
    listed.all().forEach(dropped::remove);
    store.list(listed);
    store.setAside(dropped);
  }
}
