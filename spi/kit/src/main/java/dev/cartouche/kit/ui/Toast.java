package dev.cartouche.kit.ui;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A passing message. {@link UiGame#toast} shows one for you; draw your own for another region id.
 */
public final class Toast {
  private static final double FADE_SECONDS = 0.22;
  private static final double WIDEST = 480;
  private static final int MOST_LINES = 4;

  private final String id;
  private final String text;
  private final @Nullable Icon icon;
  private final double seconds;

  private Toast(String id, String text, @Nullable Icon icon, double seconds) {
    this.id = id;
    this.text = text;
    this.icon = icon;
    this.seconds = seconds;
  }

  /** One with the region {@code toast}, that lasts long enough to be read. */
  public static Toast of(String text) {
    return new Toast("toast", text, null, Math.min(9, 2 + text.length() * 0.05));
  }

  /** With another id for its region. */
  public Toast id(String id) {
    return new Toast(id, text, icon, seconds);
  }

  /** With an icon before its text. */
  public Toast icon(Icon icon) {
    return new Toast(id, text, icon, seconds);
  }

  /** With how long it shows. */
  public Toast seconds(double seconds) {
    return new Toast(id, text, icon, seconds);
  }

  public double seconds() {
    return seconds;
  }

  /**
   * Draws it at the bottom of an area, as it is this long after appearing: nothing, once it is
   * over.
   */
  public void draw(Ui ui, Rect area, double age) {
    if (age >= seconds) {
      return;
    }
    TextStyle style = ui.style(Measure.BODY, Tone.ON_TOAST).align(icon == null ? 0.5 : 0);
    double lead = icon == null ? 0 : 32;
    double room = Math.max(1, Math.min(WIDEST, area.width()) - 40 - lead);
    List<String> lines = Text.lines(ui.canvas(), text, style, room, MOST_LINES);
    double width =
        lines.stream().mapToDouble(line -> ui.canvas().measure(line, style)).max().orElse(0);
    double step = style.size() * Text.leading();
    Rect box =
        Layout.centered(
            Layout.bottom(area, lines.size() * step + 22), width + 40 + lead, Double.MAX_VALUE);
    ui.region(Region.label(id, text, box));

    double shown = Ease.out(Math.min(age + 0.03, seconds - age) / FADE_SECONDS);
    Canvas canvas = ui.canvas().translate(0, ui.reducedMotion() ? 0 : 12 * (1 - shown)).fade(shown);
    double radius = ui.size(Measure.BUTTON_RADIUS) * 1.2;
    canvas.shadow(box.translate(0, 4), radius, 10, ui.color(Tone.SHADOW).alpha(0.3));
    canvas.box(box, radius, ui.color(Tone.TOAST));
    canvas.border(box, radius, Math.max(1, ui.size(Measure.OUTLINE)), style.color().alpha(0.35));
    if (icon != null) {
      icon.draw(canvas, box.x() + 29, box.centerY(), 22, ui.color(Tone.STAR));
    }
    for (int i = 0; i < lines.size(); i++) {
      canvas.text(
          lines.get(i),
          box.x() + 20 + lead + width * style.align(),
          box.y() + 11 + (i + 0.5) * step,
          style);
    }
  }
}
