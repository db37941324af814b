package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Level;
import dev.cartouche.sort.save.Progress;

/** The cards that open over a screen. */
final class Cards {
  private static final Icon TUBE =
      Icon.of("M 7 2.6 B 12 16.6 5 180 0 L 17 2.6", "O 12 16.2 1.4 O 12 10.6 1.4");

  private Cards() {}

  static Card help(SortGame game) {
    return game.helpCard()
        .row(TUBE, "One colour a tube", "Fill each tube with four balls alike, or leave it empty.")
        .row(
            Icon.HAND,
            "Tap twice, or drag",
            "A top ball goes to an empty tube, or onto its own colour.")
        .row(
            Icon.STAR,
            "Three challenges",
            "One play can win all three. Par is the fewest moves possible.")
        .row(Icon.HINT, "Stuck?", "Every deal can be solved. Hint shows a best move.")
        .row(
            Icon.KEYBOARD,
            "Arrows and Space",
            "H\u00a0hint, Z\u00a0undo, R\u00a0restart, M\u00a0mute.")
        .row(Icon.GAMEPAD, "Gamepad", "A lifts and drops, Y hint, X undo.");
  }

  static Card result(SortGame game, Round round) {
    Attempt won = round.attempt();
    Level level = won.level();
    int moves = won.moves().size();
    return Card.of("result", "Level " + level.number() + " Sorted!")
        .value(Integer.toString(won.stars()))
        .stars(won.stars(), 3)
        .text(
            moves == level.par()
                ? moves + " moves: the fewest possible"
                : moves + " moves, and par is " + level.par())
        .content(
            56,
            (ui, area) ->
                Challenges.draw(ui, area, won, game.finishes.palette(), "result-challenge-"))
        .content(
            6,
            (ui, area) -> {
              ui.canvas().box(area, 3, ui.color(Tone.WELL));
              ui.canvas()
                  .box(Layout.left(area, area.width() * round.waited()), 3, ui.color(Tone.ACCENT));
            })
        .buttons(
            Button.primary("next", "Next", () -> game.openLevel(Progress.after(level.number())))
                .icon(Icon.NEXT),
            Button.secondary("replay", "Replay", () -> game.play(Attempt.of(level)))
                .icon(Icon.RESTART),
            Button.secondary("level-select", "Levels", game::openLevels).icon(Icon.GRID))
        .confetti()
        .onBack(game::openLevels);
  }
}
