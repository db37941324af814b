package dev.cartouche.shelf;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;

/** A bare plank, and how to put a game on it. */
final class EmptyShelf {
  private static final String HEADING = "No games yet";
  private static final String ADVICE =
      "Drop a cartridge’s .jar file on this window, or put it in this folder:";

  private EmptyShelf() {}

  static void draw(Ui ui, Palette palette, Rect port, String folder) {
    boolean beside = port.width() > port.height() * 1.3;
    Rect area = Layout.centered(port.inset(10), beside ? 1100 : 520, 680);
    double noteWidth = beside ? Math.min(460, area.width() * 0.55) : area.width() - 20;
    Canvas canvas = ui.canvas();
    if (port.height() > 500) {
      Room.garland(canvas, palette, Layout.top(port, port.height() * 0.08));
    }
    TextStyle body = ui.style(Measure.BODY, Tone.SOFT_INK).centered();
    TextStyle small = ui.style(Measure.SMALL, Tone.INK).weight(600).centered();
    double title = ui.size(Measure.TITLE) * 1.3;
    double advice = Text.height(canvas, ADVICE, body, noteWidth - 36, 4);
    double fixed = title + advice + 64;
    int lines =
        (int) Math.max(1, Math.min(5, (area.height() - fixed) / (small.size() * Text.leading())));
    double path = Text.height(canvas, folder, small, noteWidth - 56, lines);

    Rect side = beside ? Layout.right(area, noteWidth) : Layout.bottom(area, fixed + path + 20);
    Rect note = Layout.centered(side, noteWidth, fixed + path);
    drawPlank(
        ui,
        palette,
        beside
            ? Layout.trim(area, 0, 0, noteWidth + 20, 0)
            : Layout.trim(area, 0, 0, 0, side.height()));
    ui.panel(note);
    Rect inner = Layout.trim(note, 18, 14, 18, 22);
    Text.fit(
        canvas, HEADING, Layout.top(inner, title), ui.style(Measure.TITLE, Tone.INK).centered());
    Text.paragraph(canvas, ADVICE, Layout.top(inner.translate(0, title), advice), body);
    Rect well = Layout.bottom(inner, path + 18);
    canvas.box(well, 10, ui.color(Tone.WELL));
    Text.paragraph(canvas, folder, Layout.trim(well, 10, 9, 10, 9), small);
    ui.region(Region.label("empty", HEADING + ". " + ADVICE + " " + folder, note).value(folder));
  }

  private static void drawPlank(Ui ui, Palette palette, Rect area) {
    double width = Math.min(area.width() * 0.44, (area.height() - 50) / CartridgeArt.TALLNESS);
    if (width < 40) {
      return;
    }
    Rect vacancy =
        Rect.around(area.centerX(), area.centerY() - 4, width, width * CartridgeArt.TALLNESS);
    Rect plank = Rect.of(area.x(), vacancy.bottom() + 5, area.width(), 15);
    Room.furnish(ui, palette, plank, vacancy, vacancy, 0);
    CartridgeArt.drawVacancy(ui.canvas(), palette, vacancy);
  }
}
