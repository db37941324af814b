package dev.cartouche.nonogram.save;

import dev.cartouche.kit.daily.DaysWon;
import dev.cartouche.nonogram.pictures.Picture;
import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Difficulty;
import dev.cartouche.nonogram.rules.Generator;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every puzzle the player has touched, and their choices. Each change is saved at once. */
public final class Library {
  private static final int FIRST_ENDLESS_SIZE = 10;

  private final Store store;
  private final OwnPuzzles own;

  public Library(Save save) {
    store = new Store(save);
    own = new OwnPuzzles(store);
  }

  public OwnPuzzles own() {
    return own;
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
    if (!slot.key().equals(store.last())) {
      lastPlayed().ifPresent(this::setAside);
    }
    if (slot.kind() == Slot.Kind.DAILY && attempt.isWon()) {
      store.set("daysWon", daysWon().with(LocalDate.ofEpochDay(slot.number())).toData());
    }
    store.play(slot, entryOf(slot, attempt, History.IN_PLAY));
  }

  public DaysWon daysWon() {
    return DaysWon.from(store.main().child("daysWon"));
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

  /** The next unfinished puzzle of a pack that has this one, going round to its start. */
  public Optional<Slot> nextInPack(Slot slot) {
    return own.packs().stream()
        .map(Pack::slots)
        .filter(slots -> slots.contains(slot))
        .flatMap(
            slots ->
                Stream.concat(
                    slots.stream().skip(slots.indexOf(slot)),
                    slots.stream().limit(slots.indexOf(slot))))
        .filter(next -> !isFinished(next))
        .findFirst();
  }

  public boolean lives() {
    return store.main().flag("lives", false);
  }

  public void setLives(boolean on) {
    store.set("lives", on);
  }

  public boolean isOn(Option option) {
    return store.main().flag(option.id, option.onAtFirst);
  }

  public void set(Option option, boolean on) {
    store.set(option.id, on);
  }

  public boolean tilted() {
    return store.main().flag("tilted", true);
  }

  public void setTilted(boolean tilted) {
    store.set("tilted", tilted);
  }

  public int endlessSize() {
    int size = store.main().integer("endlessSize", FIRST_ENDLESS_SIZE);
    return Math.max(Generator.MIN_SIZE, Math.min(Generator.MAX_SIZE, size));
  }

  public void setEndlessSize(int size) {
    store.set("endlessSize", size);
  }

  public Difficulty endlessDifficulty() {
    String id = store.main().text("endlessDifficulty", "");
    return Stream.of(Difficulty.values())
        .filter(each -> each.id().equals(id))
        .findFirst()
        .orElse(Difficulty.MEDIUM);
  }

  public void setEndlessDifficulty(Difficulty difficulty) {
    store.set("endlessDifficulty", difficulty.id());
  }

  /** Counts one more endless puzzle, so that a fixed seed does not repeat the last. */
  public int nextEndlessNumber() {
    int number = store.main().integer("endlessCount", 0) + 1;
    store.set("endlessCount", number);
    return number;
  }

  /** Keeps less of its history. */
  private void setAside(Slot slot) {
    boolean onlyInPack = slot.kind() == Slot.Kind.FILE && !own.singles().contains(slot);
    int room = onlyInPack ? History.IN_PACK : History.SET_ASIDE;
    attempt(slot).ifPresent(old -> store.setAside(Map.of(slot, entryOf(slot, old, room))));
  }

  private static Stream<Slot> levels() {
    return IntStream.rangeClosed(1, Pictures.all().size()).mapToObj(Slot::level);
  }

  private Optional<Slot> lastPlayed() {
    String last = store.last();
    return last.isEmpty()
        ? Optional.empty()
        : slots().filter(slot -> slot.key().equals(last)).findFirst();
  }

  private Stream<Slot> slots() {
    return Stream.concat(
        Stream.concat(Stream.of(lastDaily(), Slot.ENDLESS), own.all().stream()), levels());
  }

  private Slot lastDaily() {
    return new Slot(Slot.Kind.DAILY, store.entry(new Slot(Slot.Kind.DAILY, 0)).integer("day", 0));
  }

  private Data entry(Slot slot) {
    boolean anotherDay = slot.kind() == Slot.Kind.DAILY && !slot.equals(lastDaily());
    return anotherDay ? Data.empty() : store.entry(slot);
  }

  private boolean isBegun(Slot slot) {
    return attempt(slot)
        .map(Attempt::board)
        .filter(board -> board.count(Cell.EMPTY) < board.width() * board.height())
        .isPresent();
  }

  private Data entryOf(Slot slot, Attempt attempt, int room) {
    Data entry = SavedPuzzle.of(attempt.puzzle()).entry();
    if (slot.kind() == Slot.Kind.DAILY) {
      entry = entry.with("day", slot.number());
    }
    if (attempt.isWon()) {
      return entry.with("answer", attempt.board().encode());
    }
    // The endless slot's last answer is to another puzzle.
    if (isFinished(slot) && !slot.equals(Slot.ENDLESS)) {
      entry = entry.with("answer", entry(slot).text("answer", ""));
    }
    int width = attempt.board().width();
    return SavedNotes.write(attempt.notes(), entry)
        .with("board", attempt.board().encode())
        .with("done", History.write(attempt.done(), width, room))
        .with("undone", History.write(attempt.undone(), width, room))
        .with("hearts", attempt.hearts())
        .with("hints", attempt.hints());
  }

  private Optional<Puzzle> savedPuzzle(Slot slot) {
    return SavedPuzzle.in(entry(slot)).decode();
  }

  private static Optional<Board> board(Puzzle puzzle, String text) {
    try {
      return Optional.of(Board.decode(puzzle.width(), puzzle.height(), text))
          .filter(board -> board.inks() <= puzzle.clues().inks());
    } catch (IllegalArgumentException nonsense) {
      return Optional.empty();
    }
  }

  private static int count(Data entry, String name, int most) {
    return Math.max(0, Math.min(most, entry.integer(name, most)));
  }
}
