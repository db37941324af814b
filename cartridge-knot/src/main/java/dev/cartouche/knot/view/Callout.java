package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Vec3;

/** The points for a freed rope, which pop up where it lay. */
final class Callout {
  private static final int TICKS = Ticks.in(1);

  private final String text;
  private final Vec3 place;
  private final Color edge;
  private int age;

  Callout(int points, Vec3 place, Color color) {
    text = "+" + points;
    this.place = place;
    edge = color.mix(Color.BLACK, 0.4);
  }

  void tick() {
    age++;
  }

  boolean gone() {
    return age >= TICKS;
  }

  void draw(Canvas onto, Lens lens) {
    double time = (double) age / TICKS;
    Lens.Point at = lens.project(place);
    Canvas canvas =
        onto.translate(at.x(), at.y() - 36 * Ease.out(time))
            .scale(0.3 + 0.7 * Ease.pop(5 * time) * Ease.clamp(5 * (1 - time)));
    double size = Math.max(22, Math.min(38, 0.4 * lens.scaleAt(place)));
    TextStyle style = TextStyle.of(size, edge).bold().centered();
    Canvas faded = canvas.fade(8 * (1 - time));
    for (int i = 0; i < 8; i++) {
      double angle = Math.PI * i / 4;
      faded.text(text, 0.08 * size * Math.cos(angle), 0.6 + 0.09 * size * Math.sin(angle), style);
    }
    faded.text(text, 0, 0, style.color(Color.WHITE));
  }
}
