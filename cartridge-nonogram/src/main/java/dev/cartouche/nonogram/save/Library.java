package dev.cartouche.nonogram.save;

import dev.cartouche.nonogram.pictures.Picture;
import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Difficulty;
import dev.cartouche.nonogram.rules.Generator;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every puzzle the player has touched, and their choices. Each change is saved at once. */
public final class Library {
  /** A pack counts as one. */
  public static final int MOST_FILES = 150;

  /** What the player's own puzzles may grow to, leaving enough of a save's 16 MiB for the rest. */
  public static final int ROOM = 12 << 20;

  private static final int HISTORY_IN_PLAY = 1_000_000;
  private static final int HISTORY_SET_ASIDE = 10_000;
  private static final int HISTORY_IN_PACK = 1_000;
  private static final int ENTRY_OVERHEAD = 600;
  private static final int FIRST_ENDLESS_SIZE = 10;

  private final Save save;
  private Data document;

  public Library(Save save) {
    this.save = save;
    document = save.read();
  }

  /** The puzzle kept in a slot, finished or not. */
  public Optional<Puzzle> puzzle(Slot slot) {
    return slot.picture().map(Picture::puzzle).or(() -> savedPuzzle(slot));
  }

  /** The unfinished attempt in a slot, unless there is none or it makes no sense. */
  public Optional<Attempt> attempt(Slot slot) {
    Data entry = entry(slot);
    if (!entry.has("board")) {
      return Optional.empty();
    }
    return savedPuzzle(slot)
        .flatMap(
            puzzle ->
                board(puzzle, entry.text("board", ""))
                    .map(
                        board ->
                            new Attempt(
                                puzzle,
                                board,
                                History.read(entry.text("done", ""), puzzle.clues()),
                                History.read(entry.text("undone", ""), puzzle.clues()),
                                count(entry, "hearts", Attempt.HEARTS),
                                count(entry, "hints", Attempt.HINTS),
                                SavedNotes.read(entry))));
  }

  /** Whether the puzzle in a slot has ever been solved. */
  public boolean isFinished(Slot slot) {
    return entry(slot).has("answer");
  }

  /**
   * The grid with which the puzzle in a slot was last solved. A picture that has been redrawn since
   * stays finished, and gives its own solution.
   */
  public Optional<Board> answer(Slot slot) {
    if (!isFinished(slot)) {
      return Optional.empty();
    }
    String saved = entry(slot).text("answer", "");
    return puzzle(slot)
        .flatMap(puzzle -> board(puzzle, saved).filter(puzzle::isWon).or(puzzle::solution));
  }

  /** The slot played last while its puzzle is unfinished, or else any with marks in it. */
  public Optional<Slot> inProgress() {
    return lastPlayed()
        .filter(slot -> attempt(slot).isPresent())
        .or(() -> slots().filter(this::isBegun).findFirst());
  }

  /** Keeps an attempt as the one to continue or, if it is won, as finished. */
  public void keep(Slot slot, Attempt attempt) {
    if (!slot.key().equals(document.text("last", ""))) {
      lastPlayed()
          .ifPresent(last -> attempt(last).ifPresent(old -> put(last, old, historySetAside(last))));
    }
    put(slot, attempt, HISTORY_IN_PLAY);
    write(document.with("last", slot.key()));
  }

  /** The player's own puzzles that came one to a file, the newest first. */
  public List<Slot> files() {
    return imports().singles();
  }

  /** The newest first. */
  public List<Pack> packs() {
    return imports().packs();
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

  /** Forgets one of the player's own puzzles. */
  public void remove(Slot slot) {
    relist(imports().keeping(other -> !other.equals(slot)));
  }

  /** Forgets a pack, and those of its puzzles that are listed nowhere else. */
  public void remove(Pack pack) {
    relist(imports().without(pack));
  }

  public int finishedPictures() {
    return (int) levels().filter(this::isFinished).count();
  }

  /** The first unfinished picture after a level, going round to the start. */
  public Optional<Slot> nextUnfinished(int level) {
    return Stream.concat(levels().skip(level), levels().limit(level))
        .filter(slot -> !isFinished(slot))
        .findFirst();
  }

  public boolean lives() {
    return document.flag("lives", false);
  }

  public void setLives(boolean on) {
    write(document.with("lives", on));
  }

  public boolean isOn(Option option) {
    return document.flag(option.id, option.onAtFirst);
  }

  public void set(Option option, boolean on) {
    write(document.with(option.id, on));
  }

  public boolean tilted() {
    return document.flag("tilted", true);
  }

  public void setTilted(boolean tilted) {
    write(document.with("tilted", tilted));
  }

  public int endlessSize() {
    int size = document.integer("endlessSize", FIRST_ENDLESS_SIZE);
    return Math.max(Generator.MIN_SIZE, Math.min(Generator.MAX_SIZE, size));
  }

  public void setEndlessSize(int size) {
    write(document.with("endlessSize", size));
  }

  public Difficulty endlessDifficulty() {
    String id = document.text("endlessDifficulty", "");
    return Stream.of(Difficulty.values())
        .filter(each -> each.id().equals(id))
        .findFirst()
        .orElse(Difficulty.MEDIUM);
  }

  public void setEndlessDifficulty(Difficulty difficulty) {
    write(document.with("endlessDifficulty", difficulty.id()));
  }

  /** Counts one more endless puzzle, so that a fixed seed does not repeat the last. */
  public int nextEndlessNumber() {
    int number = document.integer("endlessCount", 0) + 1;
    write(document.with("endlessCount", number));
    return number;
  }

  private Imports imports() {
    return Imports.read(document).keeping(slot -> entry(slot).has("puzzle"));
  }

  private Optional<List<Slot>> add(
      List<Puzzle> puzzles, BiFunction<Imports, List<Slot>, Imports> listing) {
    Map<Slot, Puzzle> held = new LinkedHashMap<>();
    Map<Clues, Slot> byClues = new HashMap<>();
    for (Slot slot : imports().all()) {
      savedPuzzle(slot)
          .ifPresent(
              puzzle -> {
                held.put(slot, puzzle);
                byClues.putIfAbsent(puzzle.clues(), slot);
              });
    }
    Imports kept = imports().keeping(held::containsKey);
    Map<String, Object> entries = new LinkedHashMap<>(document.child("puzzles").values());
    int number = 1;
    for (Puzzle puzzle : puzzles) {
      while (held.containsKey(Slot.file(number))) {
        number++;
      }
      if (byClues.putIfAbsent(puzzle.clues(), Slot.file(number)) == null) {
        held.put(Slot.file(number), puzzle);
        entries.put(Slot.file(number).key(), Data.empty().with("puzzle", puzzle.encode()));
      }
    }
    List<Slot> slots = puzzles.stream().map(Puzzle::clues).distinct().map(byClues::get).toList();
    Imports listed = listing.apply(kept, slots);
    if (listed.singles().size() + listed.packs().size() > MOST_FILES
        || largestSize(held.values(), listed.singles().size()) > ROOM) {
      return Optional.empty();
    }
    write(listed.writeTo(document.with("puzzles", Data.of(entries))));
    return Optional.of(slots);
  }

  /** What the puzzles would take with a board, an answer and both histories each. */
  private static long largestSize(Collection<Puzzle> puzzles, int singles) {
    long size = 2L * (singles * HISTORY_SET_ASIDE + (puzzles.size() - singles) * HISTORY_IN_PACK);
    for (Puzzle puzzle : puzzles) {
      size += puzzle.encode().length() + 2L * puzzle.width() * puzzle.height() + ENTRY_OVERHEAD;
    }
    return size;
  }

  private int historySetAside(Slot slot) {
    boolean onlyInPack = slot.kind() == Slot.Kind.FILE && !files().contains(slot);
    return onlyInPack ? HISTORY_IN_PACK : HISTORY_SET_ASIDE;
  }

  /** Drops the puzzles that the new list lacks. */
  private void relist(Imports listed) {
    Map<String, Object> entries = new LinkedHashMap<>(document.child("puzzles").values());
    Set<Slot> kept = new HashSet<>(listed.all());
    for (Slot slot : imports().all()) {
      if (!kept.contains(slot)) {
        entries.remove(slot.key());
      }
    }
    write(listed.writeTo(document.with("puzzles", Data.of(entries))));
  }

  private static Stream<Slot> levels() {
    return IntStream.rangeClosed(1, Pictures.all().size()).mapToObj(Slot::level);
  }

  private Optional<Slot> lastPlayed() {
    String last = document.text("last", "");
    return last.isEmpty()
        ? Optional.empty()
        : slots().filter(slot -> slot.key().equals(last)).findFirst();
  }

  private Stream<Slot> slots() {
    return Stream.concat(
        Stream.concat(Stream.of(Slot.ENDLESS), imports().all().stream()), levels());
  }

  private boolean isBegun(Slot slot) {
    return attempt(slot)
        .map(Attempt::board)
        .filter(board -> board.count(Cell.EMPTY) < board.width() * board.height())
        .isPresent();
  }

  private void put(Slot slot, Attempt attempt, int room) {
    Data entry = Data.empty().with("puzzle", attempt.puzzle().encode());
    if (attempt.isWon()) {
      put(slot, entry.with("answer", attempt.board().encode()));
      return;
    }
    // The endless slot's last answer is to another puzzle.
    if (isFinished(slot) && !slot.equals(Slot.ENDLESS)) {
      entry = entry.with("answer", entry(slot).text("answer", ""));
    }
    int width = attempt.board().width();
    put(
        slot,
        SavedNotes.write(attempt.notes(), entry)
            .with("board", attempt.board().encode())
            .with("done", History.write(attempt.done(), width, room))
            .with("undone", History.write(attempt.undone(), width, room))
            .with("hearts", attempt.hearts())
            .with("hints", attempt.hints()));
  }

  private void put(Slot slot, Data entry) {
    document = document.with("puzzles", document.child("puzzles").with(slot.key(), entry));
  }

  private Data entry(Slot slot) {
    return document.child("puzzles").child(slot.key());
  }

  private void write(Data changed) {
    document = changed;
    save.write(changed);
  }

  private Optional<Puzzle> savedPuzzle(Slot slot) {
    return decoded(entry(slot).text("puzzle", ""), Puzzle::decode);
  }

  private static Optional<Board> board(Puzzle puzzle, String text) {
    return decoded(text, cells -> Board.decode(puzzle.width(), puzzle.height(), cells))
        .filter(board -> board.inks() <= puzzle.clues().inks());
  }

  private static <T> Optional<T> decoded(String text, Function<String, T> decoder) {
    try {
      return text.isEmpty() ? Optional.empty() : Optional.of(decoder.apply(text));
    } catch (IllegalArgumentException nonsense) {
      return Optional.empty();
    }
  }

  private static int count(Data entry, String name, int most) {
    return Math.max(0, Math.min(most, entry.integer(name, most)));
  }
}
