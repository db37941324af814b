package dev.cartouche.kit.ui;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;

/** A button for a level list: the region {@code level-<n>}, whose value is its stars out of 3. */
public final class LevelTile {
  private LevelTile() {}

  /** Draws one. A suggested tile is framed, and is where the focus starts. */
  public static void draw(
      Ui ui, Rect cell, int level, int stars, boolean suggested, Runnable open) {
    draw(ui, cell, level, "", stars, suggested, open);
  }

  static void draw(
      Ui ui, Rect cell, int level, String name, int stars, boolean suggested, Runnable open) {
    String label = ui.word("level", "Level {0}", level) + (name.isEmpty() ? "" : ": " + name);
    Button tile = Button.secondary("level-" + level, label, open).value(Integer.toString(stars));
    if (suggested) {
      tile = tile.preferred();
      ui.canvas()
          .box(cell.inset(-5), ui.size(Measure.BUTTON_RADIUS) * 1.3 + 5, ui.color(Tone.ACCENT));
    }
    tile.draw(ui, cell, (face, ink) -> drawFace(ui, face, ink, level, name, stars));
  }

  private static void drawFace(Ui ui, Rect face, Color ink, int level, String name, int stars) {
    double side = Math.min(face.width(), face.height());
    // A name goes between the number and the stars, which shrink and part for it.
    double size = name.isEmpty() ? side : 0.75 * side;
    double parted = name.isEmpty() ? 0 : 0.125 * side;
    String number = Integer.toString(level);
    TextStyle style = ui.style(Measure.TITLE, Tone.INK).color(ink).centered();
    double x = face.centerX();
    double y = face.centerY();
    ui.canvas()
        .text(
            number,
            x,
            y - 0.14 * size - parted,
            style.size(size * Math.min(0.46, 1.4 / number.length())));
    if (!name.isEmpty()) {
      Rect line = Rect.around(x, y + 0.06 * side, face.width() - 10, 0.2 * side);
      Text.fit(ui.canvas(), name, line, style.size(0.16 * side).weight(600));
    }
    Stars.of(stars, 3)
        .draw(ui, Rect.around(x, y + 0.26 * size + 0.8 * parted, 0.8 * size, 0.26 * size));
  }

  /** Tags a tile as the one in progress. Draw it after all the tiles. */
  public static void tag(Ui ui, Rect cell) {
    String word = ui.word("continue", "Continue");
    TextStyle style = ui.style(Measure.SMALL, Tone.ON_ACCENT).weight(600).centered();
    double width = Math.min(cell.width() + 8, ui.canvas().measure(word, style) + 12);
    Rect tag = Rect.around(cell.centerX(), cell.y() - 2, Math.max(74, width), 21);
    ui.canvas().box(tag, 11, Surfaces.deepAccent(ui));
    ui.label("in-progress", word, tag, style);
  }
}
