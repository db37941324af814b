package dev.cartouche.nonogram.view;

import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.play.Change;
import dev.cartouche.nonogram.play.Move;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.play.Stroke;
import dev.cartouche.nonogram.play.Tool;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Hint;
import dev.cartouche.nonogram.rules.Hints;
import dev.cartouche.nonogram.save.Slot;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays moves on an attempt, and makes each one seen, heard, felt and saved. */
final class Round {
  /** Clearing a large grid changes thousands of cells, and no motor could tell them apart. */
  private static final int MOST_BUZZES = 100;

  final Slot slot;
  private final NonogramGame game;
  private final Grid grid;
  private Attempt attempt;
  private @Nullable Stroke stroke;
  private @Nullable Hint hint;
  private String message = "";
  private boolean thinking;

  Round(NonogramGame game, Slot slot, Attempt attempt, Grid grid) {
    this.game = game;
    this.slot = slot;
    this.attempt = attempt;
    this.grid = grid;
  }

  Attempt attempt() {
    return attempt;
  }

  Optional<Stroke> stroke() {
    return Optional.ofNullable(stroke);
  }

  /** The last hint, until the next move. */
  Optional<Hint> hint() {
    return Optional.ofNullable(hint);
  }

  /** What there is to tell the player, until the next move; often nothing. */
  String message() {
    return message;
  }

  void say(String text) {
    message = text;
    hint = null;
  }

  boolean livesOn() {
    return game.library.lives() && attempt.offersLives();
  }

  void begin(Place place, Tool tool, int ink) {
    if (!attempt.isLost()) {
      preview(Stroke.begin(attempt.board(), place, tool, ink));
    }
  }

  void extend(Place place) {
    stroke()
        .map(held -> held.towards(place))
        .filter(next -> !next.equals(stroke))
        .ifPresent(this::preview);
  }

  /** Makes the stroke a move. Only now is it judged, so one that is taken back costs nothing. */
  void finish() {
    if (stroke == null) {
      return;
    }
    Move move = stroke.on(attempt.board());
    stroke = null;
    Optional<Place> wrong = livesOn() ? attempt.wrongFill(move) : Optional.empty();
    if (wrong.isEmpty()) {
      settle(attempt.play(move), "");
      return;
    }
    Attempt next = attempt.stumble(move, wrong.get());
    game.sounds.error();
    show(next.board());
    grid.marks.reject(wrong.get());
    String left = next.hearts() == 1 ? "One heart left." : next.hearts() + " hearts left.";
    settle(
        next,
        (wrong.get().on(next.board()).isFilled()
                ? "That cell has another colour. "
                : "That cell is not in the picture. ")
            + (next.isLost() ? "No hearts left." : left));
  }

  /** Drops the stroke, and returns whether there was one. */
  boolean putBack() {
    if (stroke == null) {
      return false;
    }
    stroke = null;
    show(attempt.board());
    return true;
  }

  void undo() {
    rewrite(attempt.undo());
  }

  void redo() {
    rewrite(attempt.redo());
  }

  void clear() {
    rewrite(attempt.cleared());
  }

  void askForHint() {
    putBack();
    if (hint != null && hint.mistake()) {
      // The same mistake would be found again, so it is not charged twice.
      grid.view.reveal(Place.of(hint.marks().get(0)));
      game.sounds.hint();
    } else if (attempt.hints() == 0) {
      say("You have used all three hints for this puzzle.");
    } else if (!thinking && !attempt.isLost()) {
      thinking = true;
      if (!attempt.puzzle().verdict().isUnique()) {
        say("Looking for a hint…");
      }
      Attempt asked = attempt;
      game.console()
          .background(
              () -> Hints.next(asked.puzzle(), asked.board()), found -> receive(asked, found));
    }
  }

  private void receive(Attempt asked, Optional<Hint> found) {
    thinking = false;
    if (!game.isPlaying(this)) {
      return;
    }
    if (!asked.board().equals(attempt.board())) {
      askForHint();
    } else if (found.isEmpty()) {
      say(
          "No single line gives a cell here, so this hint is free. Try a guess: undo takes it back.");
    } else {
      putBack();
      Hint given = found.get();
      grid.view.reveal(Place.of(given.marks().get(0)));
      game.sounds.hint();
      settle(attempt.take(given), given.reason());
      hint = given;
    }
  }

  private void rewrite(Attempt next) {
    if (!putBack() && !attempt.isLost() && !next.board().equals(attempt.board())) {
      grid.view.reveal(Move.between(attempt.board(), next.board()).changes().get(0).place());
      sound(show(next.board()), 0);
      settle(next, "");
    }
  }

  private void preview(Stroke next) {
    stroke = next;
    sound(show(next.on(attempt.board()).applyTo(attempt.board())), next.length() - 1);
  }

  private void settle(Attempt next, String news) {
    Board before = attempt.board();
    attempt = next;
    say(news);
    show(next.board());
    game.library.keep(slot, next);
    boolean metALine =
        Move.between(before, next.board()).changes().stream()
            .flatMap(change -> ClueStrips.through(change.place()).stream())
            .distinct()
            .anyMatch(
                line ->
                    next.puzzle().isMet(next.board(), line) && !next.puzzle().isMet(before, line));
    if (metALine) {
      game.sounds.line();
    }
    if (next.isWon()) {
      game.celebrate(slot, next, grid);
    }
  }

  private List<Change> show(Board board) {
    List<Change> changes = grid.show(board, game.seconds());
    changes.stream().limit(MOST_BUZZES).forEach(change -> game.console().vibrate(10));
    return changes;
  }

  private void sound(List<Change> changes, int step) {
    if (!changes.isEmpty()) {
      switch (changes.get(0).after()) {
        case CROSSED -> game.sounds.cross(step);
        case EMPTY -> game.sounds.erase();
        default -> game.sounds.fill(step);
      }
    }
  }
}
