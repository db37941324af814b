package dev.cartouche.kit.ui;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.function.DoubleConsumer;

/**
 * A value from 0 to 1, set by dragging or with left and right. Its region's value is the
 * percentage.
 */
public final class Slider {
  private static final double KNOB = 30;
  private static final int STEPS = 10;

  private final String id;
  private final String label;
  private final double value;
  private final DoubleConsumer change;

  private Slider(String id, String label, double value, DoubleConsumer change) {
    this.id = id;
    this.label = label;
    this.value = Ease.clamp(value);
    this.change = change;
  }

  /** The label names its region, and is not drawn. */
  public static Slider of(String id, String label, double value, DoubleConsumer change) {
    return new Slider(id, label, value, change);
  }

  /** Draws it. Bounds under 48 dp either way grow about their middle. */
  public void draw(Ui ui, Rect bounds) {
    Rect area = Layout.touchable(bounds);
    double travel = area.width() - KNOB;
    Behavior behavior =
        new Behavior() {
          @Override
          public void activate() {}

          @Override
          public void tapped(double share) {
            change.accept(Ease.clamp((share * area.width() - KNOB / 2) / travel));
          }

          @Override
          public boolean slides() {
            return true;
          }

          @Override
          public boolean nudge(int direction) {
            change.accept(Ease.clamp((Math.rint(value * STEPS) + direction) / STEPS));
            return true;
          }
        };
    Region region = Region.button(id, label, area).value(Long.toString(Math.round(value * 100)));
    Feel feel = ui.control(region, ui.size(Measure.BUTTON_RADIUS), 1, behavior);
    Rect track = Layout.centered(area, area.width() - 8, 14);
    double x = area.x() + KNOB / 2 + travel * value;
    Surfaces.well(ui, track, 7);
    ui.canvas().box(Layout.left(track, x - track.x()), 7, ui.color(Tone.ACCENT));
    Surfaces.key(
        ui, Rect.around(x, area.centerY(), KNOB, KNOB + 3), KNOB / 2, ui.color(Tone.BUTTON), feel);
  }
}
