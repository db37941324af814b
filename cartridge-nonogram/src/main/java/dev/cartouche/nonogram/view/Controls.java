package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.play.Stroke;
import dev.cartouche.nonogram.play.Tool;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;

/** The buttons in play that have faces of their own. */
final class Controls {
  private Controls() {}

  /** The switch between Fill and Cross. A tap anywhere on it throws it. */
  static void tool(Ui ui, Rect bounds, Palette palette, Tool chosen, Runnable change) {
    Button.secondary("tool", "Tool", change)
        .value(chosen == Tool.CROSS ? "cross" : "fill")
        .draw(
            ui,
            bounds,
            (face, ink) -> {
              List<Rect> halves = Layout.row(face.inset(5), 2, 0);
              boolean fills = chosen == Tool.FILL;
              Color on = ui.color(Tone.ON_ACCENT);
              if (chosen != Tool.PENCIL) {
                ui.canvas()
                    .box(
                        halves.get(fills ? 0 : 1),
                        innerRadius(ui, face),
                        fills ? ui.color(Tone.ACCENT) : palette.crossTool());
              }
              option(ui, halves.get(0), Icons.FILL, "Fill", fills ? on : ink);
              option(ui, halves.get(1), Icon.CLOSE, "Cross", chosen == Tool.CROSS ? on : ink);
            });
  }

  /** Beside a palette, only Cross needs a key. Pressed again, it goes back to the ink. */
  static void cross(Ui ui, Rect bounds, Palette palette, Tool chosen, Runnable change) {
    boolean on = chosen == Tool.CROSS;
    Button.secondary("tool", "Cross", change)
        .value(on ? "cross" : "fill")
        .draw(
            ui,
            bounds,
            (face, ink) -> {
              if (on) {
                ui.canvas().box(face.inset(5), innerRadius(ui, face), palette.crossTool());
              }
              option(ui, face.inset(5), Icon.CLOSE, "Cross", on ? ui.color(Tone.ON_ACCENT) : ink);
            });
  }

  static void hint(Ui ui, Rect bounds, int left, Runnable ask) {
    String count = Integer.toString(left);
    Button.secondary("hint", "Hint", ask)
        .value(count)
        .draw(
            ui,
            bounds,
            (face, ink) -> {
              boolean worded = face.width() > 130;
              TextStyle style = ui.style(Measure.LABEL, Tone.INK).color(ink);
              Rect row = Layout.centered(face, worded ? 102 : 56, face.height());
              Icon.HINT.draw(ui.canvas(), row.x() + 12, row.centerY(), 24, ink);
              if (worded) {
                Text.fit(ui.canvas(), "Hint", Layout.trim(row, 30, 0, 28, 0), style);
              }
              Rect badge = Rect.around(row.right() - 12, row.centerY(), 24, 24);
              ui.canvas().box(badge, 12, ui.color(left > 0 ? Tone.ACCENT : Tone.WELL));
              Text.fit(
                  ui.canvas(),
                  count,
                  badge,
                  ui.style(Measure.SMALL, left > 0 ? Tone.ON_ACCENT : Tone.SOFT_INK)
                      .size(16)
                      .bold()
                      .centered());
            });
  }

  /** Shows the hearts, and turns the option on and off. */
  static void lives(Ui ui, Rect bounds, Palette palette, boolean on, int hearts, Runnable change) {
    Button.secondary("lives", "Lives", change)
        .value(on ? Integer.toString(hearts) : "off")
        .draw(
            ui,
            bounds,
            (face, ink) -> {
              if (!on) {
                boolean iconFits = face.width() > 130;
                Rect row = Layout.centered(face, iconFits ? 110 : face.width() - 12, face.height());
                if (iconFits) {
                  Icon.HEART.draw(
                      ui.canvas(), row.x() + 11, row.centerY(), 22, ui.color(Tone.EDGE));
                }
                Text.fit(
                    ui.canvas(),
                    "Lives off",
                    Layout.trim(row, iconFits ? 28 : 0, 0, 0, 0),
                    ui.style(Measure.LABEL, Tone.INK).color(ink).centered());
                return;
              }
              double step = Math.min(32, (face.width() - 12) / Attempt.HEARTS);
              for (int i = 0; i < Attempt.HEARTS; i++) {
                boolean kept = i < hearts;
                Icon.HEART.draw(
                    ui.canvas(),
                    face.centerX() + (i - 1) * step,
                    face.centerY(),
                    step * (kept ? 0.88 : 0.55),
                    kept ? palette.heart() : ui.color(Tone.EDGE));
              }
            });
  }

  /** How long a stroke is, well away from its end, where a finger would hide it. */
  static void length(Ui ui, Stroke stroke, Rect end) {
    boolean alongRow = stroke.end().row() == stroke.start().row();
    double x = alongRow ? end.centerX() : end.x() - 40;
    double y = alongRow ? end.y() - 40 : end.centerY();
    Rect bubble =
        Rect.around(Math.max(28, Math.min(ui.window().right() - 28, x)), Math.max(23, y), 48, 38);
    ui.canvas().box(bubble.inset(-2), 21, ui.color(Tone.ON_ACCENT));
    ui.canvas().box(bubble, 19, ui.color(Tone.ACCENT));
    String length = Integer.toString(stroke.length());
    Text.fit(
        ui.canvas(), length, bubble, ui.style(Measure.LABEL, Tone.ON_ACCENT).size(23).centered());
    ui.region(Region.label("stroke-length", length, bubble).value(length));
  }

  private static double innerRadius(Ui ui, Rect face) {
    return Math.max(0, ui.size(Measure.BUTTON_RADIUS) * Math.min(1.3, face.height() / 58) - 4);
  }

  private static void option(Ui ui, Rect area, Icon icon, String text, Color color) {
    TextStyle style = ui.style(Measure.LABEL, Tone.INK).color(color);
    if (area.width() < 100) {
      icon.draw(ui.canvas(), area.centerX(), area.centerY() - 9, 22, color);
      ui.canvas().text(text, area.centerX(), area.centerY() + 14, style.size(15).centered());
      return;
    }
    style = style.size(Math.min(24, area.width() / 5.2));
    double left = area.centerX() - (ui.canvas().measure(text, style) + 1.5 * style.size()) / 2;
    icon.draw(ui.canvas(), left + 0.55 * style.size(), area.centerY(), 1.15 * style.size(), color);
    ui.canvas().text(text, left + 1.5 * style.size(), area.centerY(), style);
  }
}
