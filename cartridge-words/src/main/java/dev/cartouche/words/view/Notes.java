package dev.cartouche.words.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Passage;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.words.rules.Run;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The writing on the table: the hint's card, the last word, and passing remarks. */
final class Notes {
  private static final double REMARK_SECONDS = 3;
  private static final double RESULT_SECONDS = 6;
  private static final double FADE_SECONDS = 0.2;
  private static final double LEAST_TEXT = 15;

  /** A word that was solved or, if it has no points, skipped. */
  record LastWord(String word, OptionalInt points, String meaning) {}

  private @Nullable LastWord last;
  private double lastAge;
  private String remark = "";
  private double remarkAge;
  private boolean hinting;
  private double hintAge;

  void tick() {
    lastAge += Ticks.SECONDS;
    remarkAge += Ticks.SECONDS;
    hintAge += Ticks.SECONDS;
    last = lastAge < RESULT_SECONDS ? last : null;
    remark = remarkAge < REMARK_SECONDS ? remark : "";
  }

  void say(String text) {
    remark = text;
    remarkAge = 0;
  }

  boolean isRemarking() {
    return !remark.isEmpty();
  }

  void hush() {
    remark = "";
  }

  void show(LastWord latest) {
    last = latest;
    lastAge = 0;
    hinting = false;
    hush();
  }

  void showHint() {
    hinting = true;
    hintAge = 0;
  }

  /** Puts the hint away, and returns whether it was out. */
  boolean closeHint() {
    boolean was = hinting;
    hinting = false;
    return was;
  }

  /** Draws what is printed on the felt whether or not the tiles are showing. */
  static void drawStats(Gilt gilt, PlayLayout layout, Run run, int best) {
    double scale = gilt.frames().scale();
    Rect area = Layout.trim(layout.stats(), 4 * scale, 0, 4 * scale, 0);
    int number = run.isComplete() ? Run.DAILY_WORDS : run.level();
    String level = "WORD " + Wording.number(number);
    String record = run.isTimed() ? "BEST " + Wording.number(best) : run.mode().name();
    TextStyle style = TextStyle.of(18 * scale, gilt.palette().onFelt()).weight(600);
    Canvas canvas = gilt.ui().canvas();
    double needed = canvas.measure(level + "   " + record, style);
    double share = canvas.measure(level + " ", style) / needed;
    style = style.size(Math.max(1, style.size() * Math.min(1, area.width() / needed)));
    Rect left = Layout.left(area, share * area.width());
    Rect right = Layout.trim(area, left.width() + 1, 0, 0, 0);
    canvas.text(level, left.x(), left.centerY(), style);
    canvas.text(record, right.right(), right.centerY(), style.align(1));
    gilt.ui().region(Region.label("level", level, left).value(Integer.toString(number)));
    gilt.ui()
        .region(
            run.isTimed()
                ? Region.label("best", record, right).value(Integer.toString(best))
                : Region.label("mode", record, right));
  }

  void draw(Gilt gilt, PlayLayout layout, Run run) {
    Rect panel = layout.panel();
    if (hinting) {
      drawHint(gilt, panel, run.target().hint());
    } else {
      drawPanel(gilt, panel);
      if (last == null) {
        String prompt =
            switch (run.mode()) {
              case TIMED ->
                  "Drag, tap or type the letters into a word. Stuck? Hint gives its meaning.";
              case RELAXED ->
                  "Take all the time you like. Stuck? Try a hint, reveal a letter or skip.";
              case DAILY -> "Solve today's five words, in your own time, to keep your streak.";
            };
        write(gilt, panel, 1, run.rack().size() + " LETTERS", prompt, false);
      } else {
        drawLast(gilt, panel, last);
      }
    }
    drawRemark(gilt, layout.message());
  }

  /** Draws the panel while the clock is stopped, saying why if no card does. */
  static void drawResting(Gilt gilt, PlayLayout layout, boolean unfocused) {
    drawPanel(gilt, layout.panel());
    if (unfocused) {
      write(gilt, layout.panel(), 1, "PAUSED", "The tiles return when you do.", false);
      gilt.ui().region(Region.label("away", "Paused", layout.panel()));
    }
  }

  private static void drawPanel(Gilt gilt, Rect panel) {
    gilt.frame(panel, gilt.palette().gold().alpha(0.85));
  }

  private void drawLast(Gilt gilt, Rect panel, LastWord shown) {
    String word = shown.word();
    boolean won = shown.points().isPresent();
    int points = shown.points().orElse(0);
    String heading = won ? word + "  +" + Wording.number(points) : "It was " + word;
    write(gilt, panel, (lastAge + 0.05) / FADE_SECONDS, heading, shown.meaning(), false);
    gilt.ui()
        .region(
            Region.label(won ? "result" : "skipped", word, panel).value(Integer.toString(points)));
  }

  private void drawHint(Gilt gilt, Rect panel, String hint) {
    Ui ui = gilt.ui();
    double scale = gilt.frames().scale();
    double t = ui.reducedMotion() ? 1 : Ease.out((hintAge + 0.04) / FADE_SECONDS);
    Ui moved = ui.through(ui.canvas().translate(0, -10 * scale * (1 - t)).fade(0.4 + 0.6 * t));
    Gilt card = new Gilt(moved, gilt.palette(), gilt.frames());
    Color paper = ui.color(Tone.SURFACE);
    moved
        .canvas()
        .shadow(panel.translate(0, 4 * scale), 10 * scale, 8 * scale, Color.BLACK.alpha(0.45));
    moved.canvas().box(panel, 10 * scale, Gradient.vertical(panel, paper, ui.color(Tone.WELL)));
    card.frame(panel.inset(4 * scale), ui.color(Tone.EDGE));
    write(card, panel, 1, "HINT", hint, true);
    ui.region(Region.label("definition", hint, panel));
  }

  private void drawRemark(Gilt gilt, Rect area) {
    double scale = gilt.frames().scale();
    if (remark.isEmpty()) {
      return;
    }
    Ui ui = gilt.ui();
    ui.through(ui.canvas().fade((REMARK_SECONDS - remarkAge) / FADE_SECONDS))
        .label(
            "message",
            remark,
            area,
            TextStyle.of(21 * scale, gilt.palette().onFelt()).weight(500).centered());
  }

  /** A heading over a paragraph, in the middle of a panel. */
  private static void write(
      Gilt gilt, Rect panel, double opacity, String heading, String text, boolean onPaper) {
    Ui ui = gilt.ui();
    double scale = gilt.frames().scale();
    Canvas canvas = ui.canvas().fade(opacity);
    Rect room = Layout.trim(panel, 20 * scale, 12 * scale, 20 * scale, 12 * scale);
    Color ink = onPaper ? ui.color(Tone.INK) : gilt.palette().onFelt();
    Color accent = onPaper ? ui.color(Tone.ACCENT) : gilt.palette().glow();
    TextStyle title = TextStyle.of((onPaper ? 17 : 26) * scale, accent).weight(600).centered();
    double head = 1.45 * title.size();
    TextStyle body =
        TextStyle.of(Math.max(LEAST_TEXT, (onPaper ? 24 : 19) * scale), ink).weight(500).centered();
    Passage passage = Passage.fit(canvas, text, body, Layout.trim(room, 0, head, 0, 0));
    Rect block = Layout.centered(room, room.width(), head + passage.height());
    double shrink = Math.min(1, room.width() / canvas.measure(heading, title));
    Rect top = Layout.top(block, head);
    canvas.text(
        heading, top.centerX(), top.centerY(), title.size(Math.max(1, title.size() * shrink)));
    passage.draw(canvas, Layout.trim(block, 0, head, 0, 0));
  }
}
