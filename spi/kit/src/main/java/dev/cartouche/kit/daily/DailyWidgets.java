package dev.cartouche.kit.daily;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Messages;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * A daily's buttons for a title screen, and the card with its streak and calendar. Make one afresh
 * for each draw, since the date can change during play.
 *
 * @since 1.1
 */
public final class DailyWidgets {
  private static final double GAP = 10;
  private static final double FIGURE_HEIGHT = 58;

  /** From this width the figures stand beside the calendar, which suits a low window. */
  private static final double BESIDE = 500;

  private final DaysWon won;
  private final LocalDate today;
  private final UnaryOperator<String> words;

  private DailyWidgets(DaysWon won, LocalDate today, UnaryOperator<String> words) {
    this.won = won;
    this.today = today;
    this.words = words;
  }

  /** In English. */
  public static DailyWidgets of(DaysWon won, LocalDate today) {
    return new DailyWidgets(won, today, english -> english);
  }

  /**
   * In the player's language. Each key is made from the English, as {@code kit.daily.days-won},
   * {@code kit.daily.mon} and {@code kit.daily.january} are.
   */
  public DailyWidgets words(Messages messages) {
    return new DailyWidgets(
        won,
        today,
        english ->
            messages.getOr(
                "kit.daily." + english.toLowerCase(Locale.ROOT).replace(' ', '-'), english));
  }

  /** The button {@code daily}, whose value is {@code ready} or {@code done}. */
  public Button dailyButton(Runnable play) {
    boolean done = won.has(today);
    return Button.secondary("daily", words.apply(done ? "Daily Done" : "Daily"), play)
        .icon(done ? Icon.CHECK : Icon.CALENDAR)
        .value(done ? "done" : "ready");
  }

  /** The button {@code streak}, whose value is the days in a row. */
  public Button streakButton(Runnable showCard) {
    String days = Integer.toString(won.streak(today));
    return Button.secondary("streak", words.apply("Streak") + " " + days, showCard)
        .icon(Icon.FLAME)
        .value(days);
  }

  /** Draws both buttons side by side, the streak's as a flame and a number. */
  public void drawButtons(Ui ui, Rect row, Runnable play, Runnable showCard) {
    Rect streak = Layout.right(row, Math.max(84, 0.3 * row.width()));
    dailyButton(play).draw(ui, Layout.trim(row, 0, 0, streak.width() + GAP, 0));
    streakButton(showCard).draw(ui, streak, (face, ink) -> drawFlame(ui, face, ink));
  }

  /**
   * The card {@code streak-card}. It has the last five weeks as {@code calendar}, the figures
   * {@code streak-days}, {@code longest-streak} and {@code days-won}, and a {@code close} button.
   */
  public Card card(Runnable close) {
    return Card.of("streak-card", words.apply("Daily Streak"))
        .icon(Icon.FLAME)
        .flowing((ui, width) -> width >= BESIDE ? 190 : FIGURE_HEIGHT + GAP + 200, this::drawRecord)
        .buttons(Button.primary("close", words.apply("Close"), close))
        .onBack(close);
  }

  /** The figure {@code streak-days}, for a result card. */
  public Chip streakFigure() {
    return figure("streak-days", "Streak", won.streak(today)).icon(Icon.FLAME);
  }

  private void drawRecord(Ui ui, Rect area) {
    boolean beside = area.width() >= BESIDE;
    Rect whole = Layout.centered(area, 560, area.height());
    List<Rect> tiles =
        beside
            ? Layout.column(Layout.left(whole, 140), 3, 8)
            : Layout.row(Layout.top(whole, FIGURE_HEIGHT), 3, 8);
    streakFigure().drawTile(ui, tiles.get(0));
    figure("longest-streak", "Longest", won.longestStreak()).drawTile(ui, tiles.get(1));
    figure("days-won", "Days Won", won.count()).drawTile(ui, tiles.get(2));
    new RecentWeeks(won, today, words)
        .draw(ui, Layout.trim(whole, beside ? 170 : 0, beside ? 0 : FIGURE_HEIGHT + GAP, 0, 0));
  }

  private Chip figure(String id, String caption, int value) {
    return Chip.of(id, words.apply(caption), Integer.toString(value));
  }

  /** The flame is lit once today's puzzle is won. */
  private void drawFlame(Ui ui, Rect face, Color ink) {
    String days = Integer.toString(won.streak(today));
    double size = ui.size(Measure.LABEL) * Math.max(0.9, Math.min(1.4, face.height() / 52));
    TextStyle style = ui.style(Measure.LABEL, Tone.INK).size(Math.max(1, size)).color(ink);
    double lead = 1.35 * size;
    double width = lead + ui.canvas().measure(days, style);
    Canvas canvas =
        ui.canvas()
            .translate(face.centerX(), face.centerY())
            .scale(Math.min(1, (face.width() - 16) / width));
    Color flame = won.has(today) ? ui.color(Tone.ACCENT) : ink.mix(ui.color(Tone.BUTTON), 0.5);
    Icon.FLAME.draw(canvas, 0.55 * size - width / 2, 0, 1.12 * size, flame);
    canvas.text(days, lead - width / 2, 0, style);
  }
}
