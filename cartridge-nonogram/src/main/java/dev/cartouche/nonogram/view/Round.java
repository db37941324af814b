package dev.cartouche.nonogram.view;

import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.play.Change;
import dev.cartouche.nonogram.play.Move;
import dev.cartouche.nonogram.play.Notes;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.play.Stroke;
import dev.cartouche.nonogram.play.Tool;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Hint;
import dev.cartouche.nonogram.rules.Hints;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.nonogram.save.Option;
import dev.cartouche.nonogram.save.Slot;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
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
  private boolean begun;
  private double seconds;

  Round(NonogramGame game, Slot slot, Attempt attempt, Grid grid) {
    this.game = game;
    this.slot = slot;
    this.attempt = attempt;
    this.grid = grid;
    seconds = attempt.notes().seconds();
    annotate();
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

  /** The time spent on this attempt, in whole seconds. */
  int seconds() {
    return (int) seconds;
  }

  void passTime(double more) {
    seconds += attempt.isLost() ? 0 : more;
  }

  /** Brings the clues in line with the ticks and the options. */
  void annotate() {
    grid.annotate(
        game.library.isOn(Option.TICKS) ? attempt.notes().ticked() : List.of(),
        game.library.isOn(Option.WARNINGS));
  }

  void tickAt(double x, double y) {
    grid.strips.numberAt(x, y).ifPresent(tick -> keepTicks(attempt.notes().toggled(tick)));
  }

  void tickNext(Line line) {
    keepTicks(attempt.notes().tickedNext(line, attempt.puzzle().clues().of(line).size()));
  }

  /**
   * With lives on, deals with mistakes made while they were off. Returns whether there were any.
   */
  boolean judgeEarlierMoves() {
    Attempt next = livesOn() ? attempt.judged() : attempt;
    int mistakes = Move.between(attempt.board(), next.board()).changes().size();
    if (mistakes == 0) {
      attempt = next;
      return false;
    }
    putBack();
    game.sounds.error();
    settle(
        next,
        "Lives are on, so "
            + (mistakes == 1 ? "a wrong cube was" : mistakes + " wrong cubes were")
            + " put right. "
            + heartsLeft(next));
    return true;
  }

  void begin(Place place, Tool tool, int ink) {
    if (mayPlay()) {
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
      settle(tidied(attempt.play(move)), "");
      return;
    }
    Attempt next = attempt.stumble(move, wrong.get());
    game.sounds.error();
    show(next.board());
    grid.marks.reject(wrong.get());

    settle(
        next,
        (wrong.get().on(next.board()).isFilled()
                ? "That cell has another colour. "
                : "That cell is not in the picture. ")
            + heartsLeft(next));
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
    rewrite(Attempt::undo);
  }

  void redo() {
    rewrite(Attempt::redo);
  }

  void clear() {
    rewrite(Attempt::cleared);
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
      settle(tidied(attempt.take(given)), given.reason());
      hint = given;
    }
  }

  /** Lives may have been turned on in the gallery, so the first move catches up with them. */
  private boolean mayPlay() {
    boolean caughtUp = false;
    if (!begun) {
      begun = true;
      caughtUp = judgeEarlierMoves();
    }
    return !caughtUp && !attempt.isLost();
  }

  private Attempt tidied(Attempt next) {
    boolean moved = !next.board().equals(attempt.board());
    return moved && game.library.isOn(Option.AUTO_CROSS) && !next.isWon()
        ? next.crossedOut()
        : next;
  }

  private void keepTicks(Notes notes) {
    if (game.library.isOn(Option.TICKS)) {
      attempt = attempt.with(notes);
      game.sounds.cross(0);
      annotate();
      save();
    }
  }

  void save() {
    attempt = attempt.with(new Notes(attempt.notes().ticked(), seconds()));
    game.library.keep(slot, attempt);
  }

  private static String heartsLeft(Attempt attempt) {
    return attempt.isLost()
        ? "No hearts left."
        : attempt.hearts() == 1 ? "One heart left." : attempt.hearts() + " hearts left.";
  }

  private void rewrite(UnaryOperator<Attempt> how) {
    if (putBack() || !mayPlay()) {
      return;
    }
    Attempt next = how.apply(attempt);
    if (!next.board().equals(attempt.board())) {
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
    save();
    boolean metALine =
        Move.between(before, next.board()).lines().stream()
            .anyMatch(
                line ->
                    next.puzzle().isMet(next.board(), line) && !next.puzzle().isMet(before, line));
    if (metALine) {
      game.sounds.line();
    }
    if (next.isWon()) {
      game.celebrate(slot, attempt, grid);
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
        case CROSSED, PENCILLED -> game.sounds.cross(step);
        case EMPTY -> game.sounds.erase();
        default -> game.sounds.fill(step);
      }
    }
  }
}
