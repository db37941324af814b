package dev.cartouche.shelf;

import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.settings.Settings;
import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Feel;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Preferences;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;

/** The themes as small pictures of themselves, and what is wrong with a broken one. */
final class ThemePicker {
  private static final int COLUMNS = 3;
  private static final double TILE = 72;
  private static final double GAP = 10;
  private static final int MOST_PROBLEM_LINES = 6;

  private final Settings settings;

  /** The broken theme that the player last tried. */
  private String tried = "";

  ThemePicker(Settings settings) {
    this.settings = settings;
  }

  double height(Ui ui, double width) {
    double problem =
        Text.height(ui.canvas(), problem(), problemStyle(ui), width, MOST_PROBLEM_LINES);
    return gridHeight() + (problem > 0 ? problem + GAP : 0);
  }

  void draw(Ui ui, Rect area) {
    List<ThemeCard> cards = settings.themes();
    String chosen = settings.get(Setting.THEME);
    Rect grid = Layout.top(area, gridHeight());
    List<Rect> cells = Layout.grid(grid, COLUMNS, rows(), GAP);
    for (int i = 0; i < cards.size(); i++) {
      ThemeCard card = cards.get(i);
      boolean on = card.id().equals(chosen);
      double radius = Math.min(16, ui.size(Measure.BUTTON_RADIUS));
      Button button =
          Button.secondary("theme-" + card.id(), card.name(), () -> pick(card))
              .value(card.theme() == null ? "broken" : on ? "on" : "off");
      Feel feel = (on ? button.preferred() : button).declare(ui, cells.get(i), radius);
      if (cells.get(i).intersect(ui.visible()).height() > 0) {
        double sink = feel == Feel.PRESSED ? 1.5 : feel == Feel.HOVERED ? -1.5 : 0;
        drawTile(ui, card, cells.get(i).translate(0, sink), radius, on);
      }
    }
    if (!problem().isEmpty()) {
      Rect words = Layout.trim(area, 0, grid.height() + GAP, 0, 0);
      Text.paragraph(ui.canvas(), problem(), words, problemStyle(ui));
      ui.region(Region.label("settings-problem", problem(), words));
    }
  }

  private void pick(ThemeCard card) {
    tried = card.theme() == null ? card.id() : "";
    if (card.theme() != null) {
      settings.set(Setting.THEME, card.id());
    }
  }

  private static void drawTile(Ui ui, ThemeCard card, Rect cell, double radius, boolean on) {
    Canvas canvas = ui.canvas();
    Theme theme = card.theme();
    canvas.box(cell, radius, ui.color(Tone.WELL));
    Rect picture = Layout.top(cell.inset(5), 40);
    if (theme == null) {
      Icon.WARNING.draw(canvas, picture.centerX(), picture.centerY(), 26, ui.color(Tone.SOFT_INK));
    } else {
      drawSample(canvas, theme, picture, Math.max(0, radius - 5));
    }
    Text.fit(
        canvas,
        card.name(),
        Layout.trim(cell, 6, 45, 6, 4),
        ui.style(Measure.SMALL, Tone.INK).weight(600).centered());
    canvas.border(cell, radius, on ? 3 : 1.5, ui.color(on ? Tone.ACCENT : Tone.EDGE));
    if (on) {
      Rect badge = Rect.around(cell.right() - 8, cell.y() + 7, 22, 22);
      canvas.box(badge.inset(-2), 13, ui.color(Tone.SURFACE));
      canvas.box(badge, 11, ui.color(Tone.ACCENT));
      Icon.CHECK.draw(canvas, badge.centerX(), badge.centerY(), 13, ui.color(Tone.ON_ACCENT));
    }
  }

  /** A card with two lines and a button, on the theme's wall. */
  private static void drawSample(Canvas canvas, Theme theme, Rect area, double radius) {
    Preferences worn = new Choices(false, false, false, theme.colors(), theme.numbers());
    Look look = Palette.LOOK;
    Palette room = Palette.of(worn::color);
    canvas.box(area, radius, Gradient.vertical(area, room.wall(), room.dusk()));
    Rect card = Layout.centered(area, Math.min(66, area.width() - 20), 26);
    Color ink = look.color(Tone.INK, worn);
    canvas.box(card, 6, look.color(Tone.SURFACE, worn));
    canvas.border(card, 6, 1, look.color(Tone.EDGE, worn));
    canvas.box(Rect.of(card.x() + 7, card.y() + 7, card.width() - 34, 4), 2, ink);
    canvas.box(Rect.of(card.x() + 7, card.y() + 15, card.width() - 44, 4), 2, ink.alpha(0.6));
    Rect button = Rect.around(card.right() - 13, card.centerY(), 14, 14);
    canvas.box(button, 7, look.color(Tone.ACCENT, worn));
  }

  private String problem() {
    String id = tried.isEmpty() ? settings.get(Setting.THEME) : tried;
    return settings.themes().stream()
        .filter(card -> card.id().equals(id))
        .map(ThemeCard::problem)
        .findFirst()
        .orElse("");
  }

  private static TextStyle problemStyle(Ui ui) {
    return ui.style(Measure.SMALL, Tone.INK);
  }

  private int rows() {
    return (settings.themes().size() + COLUMNS - 1) / COLUMNS;
  }

  private double gridHeight() {
    return rows() * (TILE + GAP) - GAP;
  }
}
