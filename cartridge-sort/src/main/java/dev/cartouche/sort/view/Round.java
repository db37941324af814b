package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Toast;
import dev.cartouche.sort.rules.Advice;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.save.Progress;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A level being played. Each move is settled and saved at once, and the show follows. */
final class Round {
  private static final int TICKS_TO_RESULT = Ticks.in(1.5);
  private static final int SECONDS_TO_NEXT = 5;
  private static final int TICKS_TO_NEXT = Ticks.in(SECONDS_TO_NEXT);

  private final SortGame game;
  private final Stage stage;
  private Attempt attempt;
  private @Nullable Advice advice;

  /** The attempt that a hint is being sought for. */
  private @Nullable Attempt asked;

  private int sinceWin;

  Round(SortGame game, Stage stage, Attempt attempt) {
    this.game = game;
    this.stage = stage;
    this.attempt = attempt;
  }

  Attempt attempt() {
    return attempt;
  }

  Position position() {
    return attempt.position();
  }

  Optional<Move> hint() {
    return advice instanceof Advice.Play play ? Optional.of(play.move()) : Optional.empty();
  }

  /** Once a hint has found no way on, the moves that it offers to undo. */
  OptionalInt movesTooMany() {
    return advice instanceof Advice.GoBack back
        ? OptionalInt.of(attempt.moves().size() - back.movesKept())
        : OptionalInt.empty();
  }

  boolean canUndo() {
    return undoesRestart() || (!attempt.moves().isEmpty() && !position().won());
  }

  /** Whether the next Undo brings back what Restart put aside. */
  boolean undoesRestart() {
    return attempt.moves().isEmpty() && !attempt.restarted().isEmpty();
  }

  /** The whole seconds until the next level starts, rounded up. */
  int secondsLeft() {
    return (int) Math.ceil((1 - waited()) * SECONDS_TO_NEXT);
  }

  /** How much of the wait for the next level has passed, from 0 to 1. */
  double waited() {
    return Ease.clamp((double) (sinceWin - TICKS_TO_RESULT) / TICKS_TO_NEXT);
  }

  /** Makes a move that the rules allow, once for each ball that goes. */
  void play(Move move) {
    game.sounds.drop(position().tube(move.to()).length());
    game.console().vibrate(50);
    int balls = ballsMovedBy(move);
    Attempt next = attempt;
    for (int ball = 0; ball < balls; ball++) {
      next = next.play(move);
    }
    settle(next);
    stage.move(move.from(), move.to(), balls);
    if (position().won()) {
      game.sounds.win();
      game.console().vibrate(30, 50, 30);
      stage.celebrate();
      if (!attempt.level().daily()) {
        game.prepare(Progress.after(attempt.level().number()));
      }
    } else if (position().finished(move.to())) {
      game.sounds.cork();
    }
  }

  /** Takes back a move, a run if runs move together, or else a restart. */
  void undo() {
    if (undoesRestart()) {
      settle(attempt.beforeRestart());
      attempt.moves().forEach(move -> stage.move(move.from(), move.to(), 1));
    } else if (canUndo()) {
      int balls = game.progress.movesRuns() ? attempt.lastRun() : 1;
      Move last = attempt.moves().get(attempt.moves().size() - 1);
      stage.move(last.to(), last.from(), balls);
      settle(attempt.backTo(attempt.moves().size() - balls));
    }
  }

  /** Takes back so many moves. */
  void goBack(int count) {
    int kept = attempt.moves().size() - count;
    rewind(kept);
    settle(attempt.backTo(kept));
  }

  /** A fresh attempt, with all three challenges open again. */
  void restart() {
    rewind(0);
    settle(attempt.restart());
    if (undoesRestart()) {
      game.toast(Toast.of("Undo brings your moves back.").icon(Icon.UNDO));
    }
  }

  void askForHint() {
    Attempt now = attempt;
    if (position().won() || advice != null || now.equals(asked)) {
      return;
    }
    asked = now;
    game.console()
        .background(
            () -> Advice.on(now),
            found -> {
              if (now.equals(asked)) {
                settle(attempt.withHint());
                advice = found;
                game.sounds.hint();
              }
            });
  }

  /** The player has left, so a hint that is still being sought is not wanted. */
  void abandon() {
    asked = null;
  }

  void tick() {
    if (!position().won()) {
      return;
    }
    sinceWin++;
    if (sinceWin == TICKS_TO_RESULT) {
      game.showCard(() -> Cards.result(game, this));
    } else if (sinceWin == TICKS_TO_RESULT + TICKS_TO_NEXT && !attempt.level().daily()) {
      game.openLevel(Progress.after(attempt.level().number()));
    }
  }

  /** A best move may split a run, so a hinted one takes no more than its solution does. */
  private int ballsMovedBy(Move move) {
    if (!game.progress.movesRuns()) {
      return 1;
    }
    return advice instanceof Advice.Play hinted && hinted.move().equals(move)
        ? hinted.balls()
        : position().run(move);
  }

  private void rewind(int kept) {
    for (int i = attempt.moves().size() - 1; i >= kept; i--) {
      stage.move(attempt.moves().get(i).to(), attempt.moves().get(i).from(), 1);
    }
  }

  private void settle(Attempt next) {
    attempt = next;
    advice = null;
    asked = null;
    game.clearToast();
    game.progress.keep(next);
  }
}
