package dev.cartouche.kit.ui;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A figure to read, such as "Moves 4". Its region is a label with both words, and the value. */
public final class Chip {
  private final String id;
  private final String caption;
  private final String value;
  private final @Nullable Icon icon;
  private final String regionValue;

  private Chip(String id, String caption, String value, @Nullable Icon icon, String regionValue) {
    this.id = id;
    this.caption = caption;
    this.value = value;
    this.icon = icon;
    this.regionValue = regionValue;
  }

  /** The caption may be empty. */
  public static Chip of(String id, String caption, String value) {
    return new Chip(id, caption, value, null, value);
  }

  /** With an icon before its caption. */
  public Chip icon(Icon icon) {
    return new Chip(id, caption, value, icon, regionValue);
  }

  /** With a value for its region other than the one it shows. */
  public Chip value(String regionValue) {
    return new Chip(id, caption, value, icon, regionValue);
  }

  /** Draws chips side by side in the middle of an area, as tall as it is. 36 to 44 dp suits. */
  public static void row(Ui ui, Rect area, Chip... chips) {
    double gap = 10;
    double wanted = Arrays.stream(chips).mapToDouble(chip -> chip.width(ui)).sum();
    double gaps = gap * (chips.length - 1);
    double squeeze = Math.min(1, (area.width() - gaps) / wanted);
    double x = area.centerX() - (wanted * squeeze + gaps) / 2;
    for (Chip chip : chips) {
      double width = chip.width(ui) * squeeze;
      chip.draw(ui, Rect.of(x, area.y(), width, area.height()));
      x += width + gap;
    }
  }

  /** The width at which nothing need shrink. */
  private double width(Ui ui) {
    return contentWidth(ui) + 34;
  }

  /** Draws it as a pill. */
  public void draw(Ui ui, Rect bounds) {
    double radius = ui.size(Measure.BUTTON_RADIUS) * 1.5;
    Surfaces.panel(ui, bounds, Math.min(radius, bounds.height() / 2));
    double width = contentWidth(ui);
    double scale = Ease.clamp((bounds.width() - 20) / Math.max(1, width));
    Canvas canvas = ui.canvas().translate(bounds.centerX(), bounds.centerY() - 1).scale(scale);
    double size = ui.size(Measure.LABEL);
    if (Icon.STAR.equals(icon)) {
      Stars.star(ui, canvas.translate((size - width) / 2, -0.5), size * 1.05, true);
    } else if (icon != null) {
      icon.draw(canvas, (size - width) / 2, 0, size, ui.color(Tone.ACCENT));
    }
    canvas.text(caption, iconWidth(ui) - width / 2, 0.5, captionStyle(ui));
    canvas.text(value, width / 2, 0, valueStyle(ui).align(1));
    declare(ui, bounds);
  }

  /**
   * Draws it as a sunken tile, with the value over the caption.
   *
   * @since 1.1
   */
  public void drawTile(Ui ui, Rect bounds) {
    Surfaces.well(ui, bounds, ui.size(Measure.BUTTON_RADIUS) * 0.8);
    Rect inner = bounds.inset(6);
    TextStyle big = valueStyle(ui).size(Math.max(1, ui.size(Measure.LABEL) * 1.15)).centered();
    Text.fit(ui.canvas(), value, Layout.top(inner, inner.height() * 0.64), big);
    Text.fit(
        ui.canvas(),
        caption,
        Layout.bottom(inner, inner.height() * 0.42),
        ui.style(Measure.SMALL, Tone.SOFT_INK).centered());
    declare(ui, bounds);
  }

  private void declare(Ui ui, Rect bounds) {
    ui.region(Region.label(id, (caption + " " + value).strip(), bounds).value(regionValue));
  }

  private double contentWidth(Ui ui) {
    double words = caption.isEmpty() ? 0 : ui.canvas().measure(caption, captionStyle(ui)) + 7;
    return iconWidth(ui) + words + ui.canvas().measure(value, valueStyle(ui));
  }

  private double iconWidth(Ui ui) {
    return icon == null ? 0 : ui.size(Measure.LABEL) + 8;
  }

  private static TextStyle captionStyle(Ui ui) {
    return ui.style(Measure.BODY, Tone.SOFT_INK);
  }

  private static TextStyle valueStyle(Ui ui) {
    return ui.style(Measure.LABEL, Tone.INK);
  }
}
