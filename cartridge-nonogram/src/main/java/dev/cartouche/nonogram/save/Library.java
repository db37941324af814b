package dev.cartouche.nonogram.save;

import dev.cartouche.nonogram.pictures.Picture;
import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Generator;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every puzzle the player has touched, and their choices. Each change is saved at once. */
public final class Library {
  /** With the two limits below, this keeps the largest puzzles within a save's 16 MiB. */
  public static final int MOST_FILES = 150;

  private static final int HISTORY_IN_PLAY = 1_000_000;
  private static final int HISTORY_SET_ASIDE = 10_000;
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
    return savedPuzzle(slot)
        .flatMap(
            puzzle ->
                board(puzzle, entry.text("board", ""))
                    .map(
                        board ->
                            new Attempt(
                                puzzle,
                                board,
                                History.read(entry.text("done", ""), board),
                                History.read(entry.text("undone", ""), board),
                                count(entry, "hearts", Attempt.HEARTS),
                                count(entry, "hints", Attempt.HINTS))));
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
          .ifPresent(last -> attempt(last).ifPresent(old -> put(last, old, HISTORY_SET_ASIDE)));
    }
    put(slot, attempt, HISTORY_IN_PLAY);
    write(document.with("last", slot.key()));
  }

  /** The player's own puzzles, the newest first. */
  public List<Slot> files() {
    return document.integers("files").stream()
        .distinct()
        .map(Slot::file)
        .filter(slot -> entry(slot).has("puzzle"))
        .toList();
  }

  /** Adds a puzzle, or finds the one with the same clues. Empty if there is no room for it. */
  public Optional<Slot> add(Puzzle puzzle) {
    List<Slot> files = new ArrayList<>();
    for (Slot slot : files()) {
      Optional<Clues> clues = savedPuzzle(slot).map(Puzzle::clues);
      if (clues.equals(Optional.of(puzzle.clues()))) {
        return Optional.of(slot);
      }
      clues.ifPresent(readable -> files.add(slot));
    }
    if (files.size() >= MOST_FILES) {
      return Optional.empty();
    }
    int number = 1;
    while (files.contains(Slot.file(number))) {
      number++;
    }
    Slot slot = Slot.file(number);
    files.add(0, slot);
    put(slot, Data.empty().with("puzzle", puzzle.encode()));
    write(document.with("files", files.stream().map(Slot::number).toList()));
    return Optional.of(slot);
  }

  /** Forgets one of the player's own puzzles. */
  public void remove(Slot slot) {
    document = document.with("puzzles", document.child("puzzles").without(slot.key()));
    write(document.with("files", files().stream().map(Slot::number).toList()));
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

  /** Counts one more endless puzzle, so that a fixed seed does not repeat the last. */
  public int nextEndlessNumber() {
    int number = document.integer("endlessCount", 0) + 1;
    write(document.with("endlessCount", number));
    return number;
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
    return Stream.concat(Stream.concat(Stream.of(Slot.ENDLESS), files().stream()), levels());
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
        entry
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
    return decoded(text, cells -> Board.decode(puzzle.width(), puzzle.height(), cells));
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
