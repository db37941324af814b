package dev.cartouche.nonogram.play;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Hint;
import dev.cartouche.nonogram.rules.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A puzzle being played. Undo gives back neither a heart nor a hint.
 *
 * @param done the moves that can be undone, the latest last
 * @param undone the moves that can be redone, the next last
 */
public record Attempt(
    Puzzle puzzle,
    Board board,
    List<Move> done,
    List<Move> undone,
    int hearts,
    int hints,
    Notes notes) {
  public static final int HEARTS = 3;
  public static final int HINTS = 3;

  public Attempt {
    done = List.copyOf(done);
    undone = List.copyOf(undone);
  }

  public static Attempt at(Puzzle puzzle) {
    Board empty = Board.empty(puzzle.width(), puzzle.height());
    return new Attempt(puzzle, empty, List.of(), List.of(), HEARTS, HINTS, Notes.NONE);
  }

  public boolean isWon() {
    return puzzle.isWon(board);
  }

  public boolean isLost() {
    return hearts == 0;
  }

  /** Only with a single solution can a fill be called wrong. */
  public boolean offersLives() {
    return puzzle.verdict().isUnique() && puzzle.solution().isPresent();
  }

  public Attempt play(Move move) {
    return move.changes().isEmpty()
        ? this
        : new Attempt(
            puzzle, move.applyTo(board), plus(done, move), List.of(), hearts, hints, notes);
  }

  /** The first cell that a move fills otherwise than the puzzle's one solution does. */
  public Optional<Place> wrongFill(Move move) {
    return move.changes().stream()
        .filter(change -> corrected(change.place(), change.after()) != change.after())
        .map(Change::place)
        .findFirst();
  }

  /** Plays a move as far as its wrong fill, which is put right and costs a heart. */
  public Attempt stumble(Move move, Place wrong) {
    List<Change> kept = new ArrayList<>();
    move.changes().stream().takeWhile(change -> !change.place().equals(wrong)).forEach(kept::add);
    kept.add(new Change(wrong, wrong.on(board), wrong.on(puzzle.solution().orElseThrow())));
    Attempt played = play(new Move(kept));
    return new Attempt(puzzle, played.board, played.done, played.undone, hearts - 1, hints, notes);
  }

  /** Spends a hint. A mistake is only pointed out, and any other cells are set. */
  public Attempt take(Hint hint) {

    Attempt spent = new Attempt(puzzle, board, done, undone, hearts, hints - 1, notes);
    return hint.mistake()
        ? spent
        : spent.play(
            new Move(
                hint.marks().stream()
                    .map(mark -> new Change(Place.of(mark), Place.of(mark).on(board), mark.cell()))
                    .toList()));
  }

  /**
   * Puts every wrong fill right, for one heart but never the last. The history is put right too, or
   * undo would bring the mistakes back.
   */
  public Attempt judged() {
    Board right =
        Board.of(
            board.width(),
            board.height(),
            (row, column) -> corrected(new Place(row, column), board.at(row, column)));
    int left = right.equals(board) || hearts <= 1 ? hearts : hearts - 1;
    return new Attempt(puzzle, right, corrected(done), corrected(undone), left, hints, notes);
  }

  /** Crosses out the rest of each line that the last move finished, as part of that move. */
  public Attempt crossedOut() {
    Move last = done.get(done.size() - 1);
    Board before = last.reversed().applyTo(board);
    List<Place> open =
        last.lines().stream()
            .filter(line -> puzzle.isMet(board, line) && !puzzle.isMet(before, line))
            .flatMap(
                line ->
                    IntStream.range(0, board.length(line))
                        .mapToObj(at -> new Place(line.rowAt(at), line.columnAt(at))))
            .filter(place -> place.on(board).isOpen())
            .toList();
    Board after =
        new Move(
                open.stream()
                    .map(place -> new Change(place, place.on(board), Cell.CROSSED))
                    .toList())
            .applyTo(board);
    return new Attempt(
        puzzle,
        after,
        plus(allButLast(done), Move.between(before, after)),
        undone,
        hearts,
        hints,
        notes);
  }

  public Attempt with(Notes changed) {
    return new Attempt(puzzle, board, done, undone, hearts, hints, changed);
  }

  /** Empties the grid, in one move that can be undone. */
  public Attempt cleared() {
    return play(Move.between(board, Board.empty(board.width(), board.height())));
  }

  public Attempt undo() {
    if (done.isEmpty()) {
      return this;
    }
    Move move = done.get(done.size() - 1);
    Board before = move.reversed().applyTo(board);
    return new Attempt(puzzle, before, allButLast(done), plus(undone, move), hearts, hints, notes);
  }

  public Attempt redo() {
    if (undone.isEmpty()) {
      return this;
    }
    Move move = undone.get(undone.size() - 1);
    Board after = move.applyTo(board);
    return new Attempt(puzzle, after, plus(done, move), allButLast(undone), hearts, hints, notes);
  }

  private List<Move> corrected(List<Move> moves) {
    return moves.stream()
        .map(move -> move.with(this::corrected))
        .filter(move -> !move.changes().isEmpty())
        .toList();
  }

  /** A wrong fill becomes what the one solution has there; any other mark stays. */
  private Cell corrected(Place place, Cell mark) {
    return mark.isFilled() && offersLives() ? place.on(puzzle.solution().orElseThrow()) : mark;
  }

  private static List<Move> plus(List<Move> moves, Move move) {
    return Stream.concat(moves.stream(), Stream.of(move)).toList();
  }

  private static List<Move> allButLast(List<Move> moves) {
    return moves.subList(0, moves.size() - 1);
  }
}
