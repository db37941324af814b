package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Timeline;
import dev.cartouche.kit.ui.Symbols;
import dev.cartouche.knot.rules.Attempt;
import dev.cartouche.knot.rules.Freed;
import dev.cartouche.knot.rules.Move;
import dev.cartouche.knot.rules.Outcome;
import dev.cartouche.knot.rules.Solver;
import dev.cartouche.knot.rules.State;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One attempt at a level. A move is settled and saved at once, and the show follows. */
final class Round {
  private static final double BEAT = 0.38;
  private static final double BETWEEN_ROPES = 0.22;
  private static final double BEFORE_RESULT = 0.8;
  private static final int TICKS_BETWEEN_TIPS = 22 * 60;
  private static final List<String> TIPS =
      List.of(
          "Tip: uncrossed ropes float off the board",
          "Tip: short ropes free more easily",
          "Tip: put an end beside its partner",
          "Tip: one move can free a whole chain",
          "Tip: plan ahead to earn more stars");

  private final KnotGame game;
  private final Stage stage;
  private final Timeline timeline = new Timeline();

  /** Ropes that the rules have let go, but that still lie on the board. */
  private final Deque<Freed> leaving = new ArrayDeque<>();

  private State state;
  private @Nullable Move hint;
  private boolean unaided;

  /** The position for which a hint is being sought. */
  private @Nullable State solving;

  private boolean abandoned;
  private int quietTicks;
  private int tip;

  Round(KnotGame game, Stage stage, Attempt attempt) {
    this.game = game;
    this.stage = stage;
    state = attempt.state();
    unaided = attempt.unaided();
    tip = state.level().number() - 1;
  }

  State state() {
    return state;
  }

  Optional<Move> hint() {
    return Optional.ofNullable(hint);
  }

  double seconds() {
    return timeline.seconds();
  }

  /** Makes a move that the rules allow. */
  void play(Move move) {
    Outcome outcome = state.apply(move);
    state = outcome.state();
    game.progress.keep(attempt());
    if (hint != null) {
      hint = null;
      game.clearToast();
    }
    // The player is ahead of the show: what is left of the last chain makes way.
    while (!leaving.isEmpty()) {
      releaseNext();
    }
    timeline.clear();
    stage.tie(move.end(), move.to());
    stage.puff(move.to(), move.end().rope());
    game.sounds.drop();
    game.console().vibrate(15);
    leaving.addAll(outcome.chain());
    for (int i = 0; i < leaving.size(); i++) {
      timeline.after(BEAT + i * BETWEEN_ROPES, this::releaseNext);
    }
    if (state.won()) {
      timeline.after(BEAT + (leaving.size() + 1) * BETWEEN_ROPES, this::celebrate);
    }
  }

  /** A search that a move has overtaken does not hold up the next one. */
  void askForHint() {
    if (state.won() || state.equals(solving)) {
      return;
    }
    State asked = state;
    solving = asked;
    game.console()
        .background(
            () -> Solver.hint(asked),
            found -> {
              if (!abandoned && asked.equals(state)) {
                solving = null;
                showHint(found);
              }
            });
  }

  /** The player has left, so a hint that is still being sought is not wanted. */
  void abandon() {
    abandoned = true;
  }

  void tick() {
    timeline.tick();
    if (!game.cardOpen() && !state.won() && ++quietTicks >= TICKS_BETWEEN_TIPS) {
      say(TIPS.get(tip++ % TIPS.size()));
    }
  }

  private Attempt attempt() {
    return new Attempt(state, unaided);
  }

  private void showHint(Optional<Move> found) {
    hint = found.orElse(null);
    if (hint == null) {
      say("No hint from here. Try Restart");
      return;
    }
    int rope = hint.end().rope();
    unaided = false;
    game.progress.keep(attempt());
    boolean symbols = game.console().preferences().colorSymbols();
    game.sounds.hint();
    say(
        "Move this "
            + (symbols ? Symbols.name(rope) : Palette.ropeName(rope))
            + " end to the glowing peg");
  }

  private void releaseNext() {
    Freed freed = leaving.remove();
    int position = freed.chainPosition();
    stage.release(freed);
    game.sounds.free(position);
    game.console().vibrate(25);
    if (position > 1 && hint == null) {
      say("Combo x" + position + "!  +" + 100 * position * (position + 1) / 2);
    }
  }

  private void celebrate() {
    game.sounds.win();
    game.console().vibrate(40, 60, 40, 60, 120);
    stage.confetti(-0.3);
    stage.confetti(0.3);
    timeline.after(BEFORE_RESULT, () -> game.showCard(() -> Cards.result(game, attempt())));
  }

  private void say(String text) {
    quietTicks = 0;
    if (!game.cardOpen()) {
      game.toast(text);
    }
  }
}
