package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.knot.rules.Attempt;
import dev.cartouche.knot.rules.Level;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.State;
import dev.cartouche.knot.save.Progress;
import java.util.ArrayList;
import java.util.List;

/** The cards that open over a screen. */
final class Cards {
  private static final Icon ROPE =
      Icon.of("O 5.6 18.4 3 O 18.4 5.6 3 M 7.8 16.2 C 13 15 11 9 16.2 7.8", "");

  private Cards() {}

  static Card help(KnotGame game) {
    return game.helpCard()
        .row(ROPE, "Ropes and loops", "Drag a loop to an empty peg, or tap one and then the other.")
        .row(Icon.SPARKLE, "Clear the board", "A rope that crosses nothing floats off.")
        .row(
            Icon.STAR, "Earn stars", "Fewer moves earn more. The fewest, with no hint, is Perfect.")
        .row(Icon.HINT, "Stuck?", "Hint shows the best next move.")
        .row(
            Icon.KEYBOARD,
            "Arrows or WASD pick",
            "Space or Enter lifts and drops. H\u00a0hint, R\u00a0restart, M\u00a0mute, Esc\u00a0pause.")
        .row(Icon.GAMEPAD, "Gamepad", "A lifts and drops, Y hint, X restart.")
        .andButton(game.settingsButton())
        .inRow();
  }

  static Card pause(KnotGame game, Level level) {
    return Card.of("pause-card", "Paused")
        .icon(Icon.PAUSE)
        .buttons(
            Button.primary("resume", "Resume", game::closeCard).icon(Icon.PLAY),
            again(game, level, "pause-restart", "Restart"),
            levelSelect(game),
            game.settingsButton())
        .onBack(game::closeCard);
  }

  static Card result(KnotGame game, Attempt attempt) {
    State won = attempt.state();
    Level level = won.level();
    boolean last = level.number() == Levels.COUNT;
    Card card =
        Card.of("result", last ? "MISSION COMPLETED" : "Level " + level.number() + " Untangled!")
            .value(Integer.toString(won.stars()))
            .stars(won.stars(), 3)
            .figures(
                Chip.of("result-moves", "Moves", Integer.toString(won.moves())),
                Chip.of("score", "Score", Integer.toString(won.score())),
                Chip.of("fewest-moves", "Fewest", Integer.toString(level.fewestMoves())))
            .confetti()
            .unprompted()
            .onBack(game::openLevels);
    List<Chip> honors = new ArrayList<>();
    if (attempt.perfect()) {
      honors.add(PerfectMark.chip(level.number()));
    }
    if (last) {
      honors.add(totalStars(game.progress, "Total"));
    }
    if (honors.isEmpty()) {
      card = game.progress.perfect(level.number()) ? card : card.text(PerfectMark.terms(level));
    } else {
      card = card.content(40, (ui, area) -> Chip.row(ui, area, honors.toArray(new Chip[0])));
    }
    if (last) {
      return card.icon(Icon.TROPHY)
          .buttons(
              levelSelect(game).accented(),
              again(game, level, "replay", "Replay Level " + level.number()));
    }
    return card.buttons(
        Button.primary("next", "Next", () -> game.openLevel(level.number() + 1)).icon(Icon.NEXT),
        again(game, level, "replay", "Replay"),
        levelSelect(game));
  }

  static Chip totalStars(Progress progress, String caption) {
    return Chip.of("total-stars", caption, progress.totalStars() + " / " + Progress.MOST_STARS)
        .icon(Icon.STAR)
        .value(Integer.toString(progress.totalStars()));
  }

  private static Button again(KnotGame game, Level level, String id, String label) {
    return Button.secondary(id, label, () -> game.play(Attempt.at(level))).icon(Icon.RESTART);
  }

  private static Button levelSelect(KnotGame game) {
    return Button.secondary("level-select", "Level Select", game::openLevels).icon(Icon.GRID);
  }
}
