package dev.cartouche.words.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Passage;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.words.rules.Mode;
import dev.cartouche.words.rules.Run;
import dev.cartouche.words.rules.lexicon.Target;
import dev.cartouche.words.save.Progress;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** The cards that open over a screen. */
final class Cards {
  private static final double SCORE_ROW = 27;

  /** Below this height of window, the best scores are set in a line instead of a table. */
  private static final double ROOMY = 600;

  private Cards() {}

  static Card help(WordsGame game, Mode mode) {
    Card card =
        game.helpCard()
            .row(
                Icon.HAND,
                "Spell a word",
                "Drag or tap every tile into the slots. Any real word that uses them all wins.");
    boolean timed = mode == Mode.TIMED;
    String keys =
        switch (mode) {
          case TIMED -> "Keys 1 and 2 are Hint and Shuffle.";
          case RELAXED -> "Keys 1 to 4 are Hint, Shuffle, Reveal and Skip.";
          case DAILY -> "Keys 1 to 3 are Hint, Shuffle and Reveal.";
        };
    return withRules(card, mode)
        .row(Icon.UNDO, "Change your mind", "Tap a placed tile to take it back.")
        .row(Icon.KEYBOARD, "Or just type", "Backspace takes a letter back. " + keys)
        .row(
            Icon.GAMEPAD,
            "Gamepad",
            "A moves a tile and X takes one back. "
                + (timed
                    ? "Y is Hint and LT is Shuffle."
                    : "Y is Hint, LT is Shuffle and RT is Reveal."))
        .andButton(game.settingsButton())
        .inRow();
  }

  private static Card withRules(Card card, Mode mode) {
    return switch (mode) {
      case TIMED ->
          card.row(
                  Icon.CLOCK,
                  "Beat the clock",
                  "A minute a word, and quick answers score more. Relaxed and Daily have no clock.")
              .row(Icon.HINT, "Stuck?", "Hint gives the meaning, for free.");
      case RELAXED ->
          card.row(Icon.CLOCK, "Take your time", "There is no clock. Long words score more.")
              .row(
                  Icon.HINT,
                  "Stuck?",
                  "Hint is free, Reveal trades points for a letter, and Skip deals another word.");
      case DAILY ->
          card.row(Icon.CALENDAR, "Five words a day", "Solve them all to keep your streak.")
              .row(
                  Icon.HINT,
                  "Stuck?",
                  "Hint is free. Reveal trades points for a letter, up to a third of the word.");
    };
  }

  /** A daily has no Restart, which would take back the letters revealed. */
  static Card pause(WordsGame game, Run run, Runnable resume) {
    Card card =
        Card.of("pause-card", "Paused")
            .icon(Icon.PAUSE)
            .buttons(Button.primary("resume", "Resume", resume).icon(Icon.PLAY))
            .onBack(resume);
    Button restart =
        Button.secondary("restart", "Restart", () -> game.begin(run.mode(), run.firstLevel()));
    return (run.mode() == Mode.DAILY ? card : card.andButton(restart.icon(Icon.RESTART)))
        .andButton(Button.secondary("home", "Title Screen", game::openTitle).icon(Icon.HOME))
        .andButton(game.settingsButton());
  }

  static Card dailyResult(WordsGame game, Run run) {
    Runnable done =
        () -> {
          game.openTitle();
          game.openStreak();
        };
    return Card.of("daily-result", "Daily Done!")
        .value(Integer.toString(run.score()))
        .icon(Icon.TROPHY)
        .content(
            game.console().window().height() >= ROOMY ? 190 : 148,
            (ui, area) -> drawSolved(game, ui, area, run.solved()))
        .figures(
            Chip.of("final-score", "Score", Wording.number(run.score())),
            game.dailyWidgets().streakFigure())
        .buttons(Button.primary("done", "Done", done).icon(Icon.CHECK))
        .onBack(game::openTitle);
  }

  /**
   * The end of a run.
   *
   * @param place the run's among the best scores
   */
  static Card gameOver(WordsGame game, Run run, OptionalInt place) {
    boolean record = place.equals(OptionalInt.of(0));
    boolean roomy = game.console().window().height() >= ROOMY;
    List<Progress.Score> scores = game.progress.scores();
    Runnable restart = () -> game.begin(run.mode(), run.firstLevel());
    Card card =
        Card.of("game-over", "Game Over")
            .value(Integer.toString(run.score()))
            .icon(record ? Icon.TROPHY : Icon.CLOCK)
            .content(roomy ? 58 : 34, (ui, area) -> drawScore(ui, area, run, record, roomy))
            .content(roomy ? 122 : 100, (ui, area) -> drawMissed(game, ui, area, run.target()))
            .buttons(
                Button.primary("restart", "Restart", restart).icon(Icon.RESTART),
                Button.secondary("home", "Title", game::openTitle).icon(Icon.HOME))
            .inRow()
            .unprompted()
            .onBack(game::openTitle);
    if (scores.isEmpty()) {
      return card;
    }
    return roomy
        ? card.content(
            SCORE_ROW * (scores.size() + 1), (ui, area) -> drawTable(ui, area, scores, place))
        : card.content(22, (ui, area) -> drawLine(ui, area, scores));
  }

  private static void drawScore(Ui ui, Rect area, Run run, boolean record, boolean roomy) {
    String points = Wording.number(run.score());
    String caption =
        (record ? "A new best! " : "") + Wording.count(run.words(), "word") + " solved";
    TextStyle figure = ui.style(Measure.TITLE, Tone.ACCENT).centered();
    if (roomy) {
      ui.label("final-score", points, Layout.top(area, 36), figure.size(44));
      Text.fit(
          ui.canvas(),
          caption,
          Layout.bottom(area, 16).translate(0, 2),
          ui.style(Measure.BODY, Tone.SOFT_INK).centered());
    } else {
      ui.label("final-score", points + " points. " + caption, area, figure.size(21).weight(600));
    }
  }

  /** The word in small tiles, over its meaning. */
  private static void drawMissed(WordsGame game, Ui ui, Rect area, Target target) {
    Palette palette = game.table.palette();
    Canvas canvas = ui.canvas();
    Rect inner = drawFelt(canvas, area, palette);
    double step = Math.min(0.38 * inner.height(), inner.width() / target.word().length());
    drawWord(ui, "missed-word", target.word(), Layout.top(inner, step), palette);
    Rect below = Layout.trim(inner, 0, step + 4, 0, 0);
    Passage.fit(
            canvas, target.hint(), TextStyle.of(17, palette.onFelt()).weight(500).centered(), below)
        .draw(canvas, below);
    ui.region(Region.label("missed-meaning", target.hint(), below));
  }

  private static void drawSolved(WordsGame game, Ui ui, Rect area, List<String> words) {
    Palette palette = game.table.palette();
    List<Rect> rows = Layout.column(drawFelt(ui.canvas(), area, palette), Run.DAILY_WORDS, 1);
    for (int i = 0; i < Math.min(rows.size(), words.size()); i++) {
      drawWord(ui, "word-" + (i + 1), words.get(i), rows.get(i), palette);
    }
  }

  /** Returns the room inside it. */
  private static Rect drawFelt(Canvas canvas, Rect area, Palette palette) {
    canvas.box(
        area,
        10,
        Gradient.vertical(
            area, palette.felt().mix(Color.BLACK, 0.25), palette.felt().mix(Color.BLACK, 0.45)));
    canvas.border(area, 10, 2, palette.gold());
    return area.inset(10);
  }

  /** In tiles as tall as the area, in the middle of it. */
  private static void drawWord(Ui ui, String id, String text, Rect area, Palette palette) {
    String word = Wording.capitals(text);
    double step = area.height();
    Rect row = Layout.centered(area, step * word.length(), step);
    List<Rect> cells = Layout.row(row, word.length(), 0);
    for (int i = 0; i < word.length(); i++) {
      Rect tile = cells.get(i).inset(0.05 * step);
      ui.canvas().box(tile.translate(0, 1.5), 4, palette.tile().mix(Color.BLACK, 0.45));
      ui.canvas().box(tile, 4, palette.tile());
      ui.canvas()
          .text(
              word.substring(i, i + 1),
              tile.centerX(),
              tile.centerY(),
              TextStyle.of(Math.max(1, 0.66 * step), palette.letter()).weight(600).centered());
    }
    ui.region(Region.label(id, word, row));
  }

  private static void drawTable(Ui ui, Rect area, List<Progress.Score> scores, OptionalInt place) {
    List<Rect> rows = Layout.column(area, scores.size() + 1, 0);
    Text.fit(
        ui.canvas(),
        "BEST SCORES",
        rows.get(0),
        ui.style(Measure.SMALL, Tone.SOFT_INK).weight(600).centered());
    for (int i = 0; i < scores.size(); i++) {
      Progress.Score score = scores.get(i);
      Rect row = rows.get(i + 1);
      boolean latest = place.equals(OptionalInt.of(i));
      ui.canvas().box(row.inset(1), 6, ui.color(latest ? Tone.ACCENT : Tone.WELL));
      TextStyle style = ui.style(Measure.BODY, latest ? Tone.ON_ACCENT : Tone.INK);
      String points = Wording.number(score.points());
      Rect text = Layout.trim(row, 12, 0, 12, 0);
      Text.fit(ui.canvas(), (i + 1) + ".", text, style);
      Text.fit(ui.canvas(), points, Layout.trim(text, 28, 0, 0, 0), style.weight(600));
      Text.fit(ui.canvas(), Wording.count(score.words(), "word"), text, style.align(1));
      ui.region(Region.label("best-" + i, points, row).value(Integer.toString(score.points())));
    }
  }

  private static void drawLine(Ui ui, Rect area, List<Progress.Score> scores) {
    ui.label(
        "best-scores",
        scores.stream()
            .map(score -> Wording.number(score.points()))
            .collect(Collectors.joining("  ·  ", "Best:  ", "")),
        area,
        ui.style(Measure.BODY, Tone.INK).centered());
  }
}
