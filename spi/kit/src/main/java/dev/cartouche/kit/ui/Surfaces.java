package dev.cartouche.kit.ui;

import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import org.jspecify.annotations.Nullable;

/** The raised and sunken shapes that the widgets share. */
final class Surfaces {
  private Surfaces() {}

  /** Draws a key standing on its side, and returns its face. */
  static Rect key(Ui ui, Rect bounds, double radius, Color color, Feel feel) {
    Canvas canvas = ui.canvas();
    Color shadow = ui.color(Tone.SHADOW);
    double depth = Math.min(ui.size(Measure.DEPTH), bounds.height() / 8);
    boolean down = feel == Feel.PRESSED || feel == Feel.DISABLED;
    double sink = feel == Feel.PRESSED ? depth * 0.6 : feel == Feel.HOVERED ? -depth * 0.25 : 0;
    Rect whole = Layout.trim(bounds, 0, sink, 0, 0);
    Rect face = Layout.trim(whole, 0, 0, 0, depth - sink);
    Color top =
        feel == Feel.HOVERED
            ? color.mix(Color.WHITE, 0.14)
            : feel == Feel.PRESSED ? color.mix(shadow, 0.08) : color;
    if (depth == 0) {
      canvas.box(face, radius, top);
      canvas.border(face, radius, 1, side(ui, color).alpha(0.6));
    } else {
      canvas.shadow(whole.translate(0, down ? 1 : 3), radius, down ? 3 : 7, shadow.alpha(0.24));
      // A hair wider than the face, which keeps a pale button distinct on a pale card.
      canvas.box(whole.inset(-1), radius + 1, side(ui, color));
      Color lit = feel == Feel.DISABLED ? top : brighter(top);
      canvas.box(face, radius, Gradient.vertical(face, lit, top));
      canvas.border(
          face,
          radius,
          1.5,
          Gradient.vertical(face, Color.WHITE.alpha(down ? 0.15 : 0.5), Color.WHITE.alpha(0.06)));
    }
    outline(ui, whole, radius);
    return face;
  }

  static void panel(Ui ui, Rect bounds, double radius) {
    Canvas canvas = ui.canvas();
    double depth = Math.min(ui.size(Measure.DEPTH) * 1.2, bounds.height() / 16);
    double blur = Math.min(22, bounds.height() / 6);
    canvas.shadow(bounds.translate(0, blur * 0.4), radius, blur, ui.color(Tone.SHADOW).alpha(0.26));
    if (depth > 0) {
      canvas.box(
          Layout.bottom(bounds, Math.min(bounds.height(), 2 * radius + depth)),
          radius,
          ui.color(Tone.EDGE));
    }
    canvas.box(Layout.trim(bounds, 0, 0, 0, depth), radius, ui.color(Tone.SURFACE));
    outline(ui, bounds, radius);
  }

  static void well(Ui ui, Rect bounds, double radius) {
    Color edge = ui.color(Tone.EDGE);
    ui.canvas().box(bounds, radius, ui.color(Tone.WELL));
    ui.canvas()
        .border(bounds, radius, 1.5, Gradient.vertical(bounds, edge.alpha(0.8), edge.alpha(0.15)));
    outline(ui, bounds, radius);
  }

  /** Two rings, so that one of them shows on any background. */
  static void focusRing(Ui ui, Rect bounds, double radius) {
    ui.canvas().border(bounds.inset(-7), radius + 7, 6, ui.color(Tone.SURFACE));
    ui.canvas().border(bounds.inset(-6.5), radius + 6.5, 4, ui.color(Tone.FOCUS));
  }

  /** The accent, deepened where it carries pale lettering that is small. */
  static Color deepAccent(Ui ui) {
    Color accent = ui.color(Tone.ACCENT);
    return ui.color(Tone.ON_ACCENT).green() > 0.5 ? accent.mix(side(ui, accent), 0.75) : accent;
  }

  static Color side(Ui ui, Color face) {
    // Squaring deepens the hue, where mixing in the shadow alone would grey it.
    Color rich =
        Color.of(face.red() * face.red(), face.green() * face.green(), face.blue() * face.blue());
    return face.mix(rich, 0.7).mix(ui.color(Tone.SHADOW), 0.24);
  }

  private static Color brighter(Color color) {
    return Color.of(brighter(color.red()), brighter(color.green()), brighter(color.blue()))
        .alpha(color.alpha());
  }

  /** Adds light rather than white, which would turn a strong colour chalky. */
  private static double brighter(double channel) {
    return channel + Math.min(0.09, (1 - channel) * 0.55);
  }

  private static void outline(Ui ui, Rect bounds, double radius) {
    double width = ui.size(Measure.OUTLINE);
    if (width > 0) {
      ui.canvas().border(bounds, radius, width, ui.color(Tone.INK));
    }
  }

  /** An icon and a label side by side in the middle of an area. Either may be missing. */
  static void caption(
      Canvas canvas, @Nullable Icon icon, String label, Rect area, TextStyle style) {
    double iconSize = icon == null ? 0 : style.size() * 1.12;
    double lead = icon == null || label.isEmpty() ? iconSize : iconSize + style.size() * 0.4;
    double room = Math.max(0, area.width() - lead);
    TextStyle fitted = Text.shrunk(canvas, label, style, room).align(0);
    String shown = Text.ellipsized(canvas, label, fitted, room);
    double x = area.centerX() - (lead + canvas.measure(shown, fitted)) / 2;
    if (icon != null) {
      icon.draw(canvas, x + iconSize / 2, area.centerY(), iconSize, style.color());
    }
    canvas.text(shown, x + lead, area.centerY(), fitted);
  }
}
