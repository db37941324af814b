package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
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
  private static final int TICKS_TO_NEXT = Ticks.in(5);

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
    return !attempt.moves().isEmpty() && !position().won();
  }

  /** How much of the wait for the next level has passed, from 0 to 1. */
  double waited() {
    return Ease.clamp((double) (sinceWin - TICKS_TO_RESULT) / TICKS_TO_NEXT);
  }

  /** Makes a move that the rules allow. */
  void play(Move move) {
    game.sounds.drop(position().tube(move.to()).length());
    game.console().vibrate(50);
    settle(attempt.play(move));
    stage.move(move.from(), move.to());
    if (position().won()) {
      game.sounds.win();
      game.console().vibrate(30, 50, 30);
      stage.celebrate();
      game.prepare(Progress.after(attempt.level().number()));
    } else if (position().finished(move.to())) {
      game.sounds.cork();
    }
  }

  void undo(int count) {
    if (canUndo()) {
      int kept = attempt.moves().size() - count;
      rewind(kept);
      settle(attempt.backTo(kept));
    }
  }

  /** A fresh attempt, with all three challenges open again. */
  void restart() {
    if (!position().won()) {
      rewind(0);
      settle(Attempt.of(attempt.level()));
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
    } else if (sinceWin == TICKS_TO_RESULT + TICKS_TO_NEXT) {
      game.openLevel(Progress.after(attempt.level().number()));
    }
  }

  private void rewind(int kept) {
    for (int i = attempt.moves().size() - 1; i >= kept; i--) {
      stage.move(attempt.moves().get(i).to(), attempt.moves().get(i).from());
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
