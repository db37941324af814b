package dev.cartouche.words.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.motion.Tween;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.words.rules.Clock;
import dev.cartouche.words.rules.Run;

/** The score and the clock, on the top banner. */
final class Scoreboard {
  private static final int ARC_STEPS = 60;

  /** About the middle of a dial 100 across. */
  private static final Path2D INFINITY =
      Path2D.of(
          "MCCCC",
          new float[] {
            0, 0, 10, -17, 28, -16, 28, 0, 28, 16, 10, 17, 0, 0, -10, -17, -28, -16, -28, 0, -28,
            16, -10, 17, 0, 0
          });

  private final Tween shownScore;
  private int score;

  Scoreboard(int score) {
    this.score = score;
    shownScore = new Tween(score);
  }

  /** The clock's dial, in the middle of the banner. */
  static Rect dial(Frames frames) {
    double side = frames.top().height() + 6 * frames.scale();
    return Rect.around(frames.top().centerX(), side / 2 + 5 * frames.scale(), side, side);
  }

  /** Between the pause button and the dial. */
  static Rect scorePlace(Frames frames) {
    Rect row = frames.topRow();
    double gap = 10 * frames.scale();
    return Layout.trim(row, frames.key() + gap, 0, row.right() - dial(frames).x() + gap / 2, 0);
  }

  void tick(Run run) {
    if (run.score() != score) {
      score = run.score();
      shownScore.to(score, 0.9, Ease::out);
    }
    shownScore.tick();
  }

  void draw(Gilt gilt, Run run) {
    drawScore(gilt, run.score());
    switch (run.mode()) {
      case TIMED -> drawClock(gilt, run.clock());
      case RELAXED -> drawEndless(gilt);
      case DAILY -> drawSolved(gilt, run.words());
    }
  }

  private void drawScore(Gilt gilt, int actual) {
    Rect area = scorePlace(gilt.frames());
    Canvas canvas = gilt.ui().canvas();
    double height = area.height();
    String text = Wording.number(Math.round(shownScore.value()));
    TextStyle figure = TextStyle.of(0.62 * height, gilt.palette().onBanner()).weight(600);
    double shrink = Math.min(1, area.width() / canvas.measure(text, figure));
    canvas.text(
        "SCORE",
        area.x() + 2,
        area.y() + 0.17 * height,
        TextStyle.of(0.26 * height, gilt.palette().gold()).weight(600));
    canvas.text(
        text,
        area.x() + 1,
        area.y() + 0.66 * height,
        figure.size(Math.max(1, figure.size() * shrink)));
    gilt.ui().region(Region.label("score", "Score", area).value(Integer.toString(actual)));
  }

  private static Rect drawDial(Gilt gilt, Color paper) {
    Canvas canvas = gilt.ui().canvas();
    Rect dial = dial(gilt.frames());
    double side = dial.width();
    Rect face = dial.inset(0.05 * side);
    canvas.shadow(dial.translate(0, 0.04 * side), side / 2, 0.08 * side, Color.BLACK.alpha(0.55));
    canvas.box(dial, side / 2, gilt.metal(dial));
    canvas.box(face, side / 2, Gradient.vertical(face, paper.mix(Color.BLACK, 0.12), paper));
    canvas.border(face, side / 2, 0.014 * side, gilt.palette().onGold().alpha(0.7));
    return dial;
  }

  /** The dial with the sign for infinity on it. */
  private static void drawEndless(Gilt gilt) {
    Rect dial = drawDial(gilt, gilt.palette().tile());
    gilt.ui()
        .canvas()
        .translate(dial.centerX(), dial.centerY())
        .scale(dial.width() / 100)
        .stroke(INFINITY, 7, gilt.palette().banner());
  }

  /** The dial, filling as a daily's words are solved. */
  private static void drawSolved(Gilt gilt, int words) {
    Palette palette = gilt.palette();
    Rect dial = drawDial(gilt, palette.tile());
    drawRing(gilt, dial, (double) words / Run.DAILY_WORDS, palette.letter(), palette.banner());
    String text = words + "/" + Run.DAILY_WORDS;
    TextStyle style = TextStyle.of(0.3 * dial.width(), palette.letter()).weight(600).centered();
    gilt.ui().canvas().text(text, dial.centerX(), dial.centerY(), style);
    gilt.ui().region(Region.label("solved", "Words solved", dial).value(Integer.toString(words)));
  }

  private static void drawRing(Gilt gilt, Rect dial, double share, Color ink, Color fill) {
    Canvas canvas = gilt.ui().canvas();
    double side = dial.width();
    canvas.border(dial.inset(0.095 * side), side / 2, 0.07 * side, ink.alpha(0.14));
    if (share > 0) {
      canvas.stroke(arc(dial, 0.37 * side, share), 0.07 * side, fill);
    }
  }

  private static void drawClock(Gilt gilt, Clock clock) {
    Ui ui = gilt.ui();
    Canvas canvas = ui.canvas();
    Palette palette = gilt.palette();
    Rect dial = drawDial(gilt, clock.isUrgent() ? palette.banner() : palette.tile());
    double side = dial.width();
    Color ink = clock.isUrgent() ? palette.onBanner() : palette.letter();
    drawRing(gilt, dial, clock.share(), ink, clock.isUrgent() ? palette.glow() : palette.banner());
    double beat = clock.isUrgent() && !ui.reducedMotion() ? Ease.in(fraction(clock)) : 0;
    String seconds = Integer.toString(clock.seconds());
    canvas.text(
        seconds,
        dial.centerX(),
        dial.centerY(),
        TextStyle.of(side * (0.39 + 0.09 * beat), ink).weight(600).centered());
    ui.region(Region.label("timer", "Seconds left", dial).value(seconds));
  }

  /** From 1 as a second begins to nearly 0 as it ends. */
  private static double fraction(Clock clock) {
    return clock.isOut() ? 0 : 1 - (clock.seconds() - clock.ticks() * Ticks.SECONDS);
  }

  /** Clockwise from twelve o'clock. */
  private static Path2D arc(Rect dial, double radius, double share) {
    int steps = (int) Math.ceil(ARC_STEPS * share);
    float[] points = new float[2 * (steps + 1)];
    for (int i = 0; i <= steps; i++) {
      double angle = 2 * Math.PI * share * i / steps;
      points[2 * i] = (float) (dial.centerX() + radius * Math.sin(angle));
      points[2 * i + 1] = (float) (dial.centerY() - radius * Math.cos(angle));
    }
    return Path2D.of("M" + "L".repeat(steps), points);
  }
}
