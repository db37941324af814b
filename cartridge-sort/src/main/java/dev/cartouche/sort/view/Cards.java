package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Toggle;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Level;
import dev.cartouche.sort.save.Progress;
import dev.cartouche.spi.Rect;

/** The cards that open over a screen. */
final class Cards {
  private static final Icon TUBE =
      Icon.of("M 7 2.6 B 12 16.6 5 180 0 L 17 2.6", "O 12 16.2 1.4 O 12 10.6 1.4");

  private Cards() {}

  static Card help(SortGame game) {
    return game.helpCard()
        .row(TUBE, "One colour a tube", "Each tube must end up full or empty.")
        .row(
            Icon.HAND,
            "Tap twice, or drag",
            "A top ball goes to an empty tube, or onto its colour. Pinch to zoom.")
        .row(Icon.STAR, "One play can win three stars", "Par is the fewest moves possible.")
        .row(Icon.HINT, "Every deal can be solved", "Hint shows a best move.")
        .row(
            Icon.KEYBOARD,
            "Arrows and Space",
            "H\u00a0hint, Z\u00a0undo, R\u00a0restart, M\u00a0mute.")
        .row(Icon.GAMEPAD, "Gamepad", "A lifts and drops, Y hint, X undo.")
        .content(
            38,
            (ui, area) ->
                Toggle.of(
                        "move-runs",
                        "Move matching balls together",
                        game.progress.movesRuns(),
                        game.progress::setMovesRuns)
                    .draw(ui, Layout.centered(area, 340, 38)))
        .andButton(game.settingsButton())
        .inRow();
  }

  static Card result(SortGame game, Round round) {
    Attempt won = round.attempt();
    Level level = won.level();
    int moves = won.moves().size();
    Card card =
        Card.of("result", Signs.name(level.daily(), level.number()) + " Sorted!")
            .value(Integer.toString(won.stars()))
            .stars(won.stars(), 3)
            .text(
                moves == level.par()
                    ? moves + " moves: the fewest possible"
                    : moves + " moves, and par is " + level.par())
            .content(
                50,
                (ui, area) ->
                    Challenges.draw(
                        ui,
                        Layout.centered(Layout.trim(area, -14, 0, -14, 0), 440, area.height()),
                        won,
                        game.finishes.palette(),
                        "result-challenge-"))
            .confetti()
            .unprompted()
            .onBack(() -> game.leave(level.daily()));
    Button replay =
        Button.secondary("replay", "Replay", () -> game.play(Attempt.of(level))).icon(Icon.RESTART);
    if (level.daily()) {
      Runnable done =
          () -> {
            game.openTitle();
            game.openStreak();
          };
      return card.content(38, (ui, area) -> Chip.row(ui, area, game.dailyWidgets().streakFigure()))
          .buttons(Button.primary("done", "Done", done).icon(Icon.CHECK), replay);
    }
    return card.content(26, (ui, area) -> drawCountdown(ui, area, round))
        .buttons(
            Button.primary("next", "Next", () -> game.openLevel(Progress.after(level.number())))
                .icon(Icon.NEXT),
            replay,
            Button.secondary("level-select", "Levels", game::openLevels).icon(Icon.GRID));
  }

  private static void drawCountdown(Ui ui, Rect area, Round round) {
    int next = Progress.after(round.attempt().level().number());
    ui.label(
        "countdown",
        "Level " + next + " starts in " + round.secondsLeft() + " s",
        Layout.top(area, 17),
        ui.style(Measure.SMALL, Tone.SOFT_INK).centered());
    Rect bar = Layout.centered(Layout.bottom(area, 6), 260, 6);
    ui.canvas().box(bar, 3, ui.color(Tone.WELL));
    ui.canvas().box(Layout.left(bar, bar.width() * round.waited()), 3, ui.color(Tone.ACCENT));
  }
}
