package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Stars;
import dev.cartouche.kit.ui.Symbols;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Level;
import dev.cartouche.sort.rules.Twist;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;

/** A level's three challenges, each with its star lit for as long as it can still be won. */
final class Challenges {
  private record Line(String text, boolean open) {}

  private Challenges() {}

  /** Side by side in a wide area, and one above another in a tall one. */
  static void draw(Ui ui, Rect area, Attempt attempt, Palette palette, String idPrefix) {
    Level level = attempt.level();
    boolean symbols = palette.preferences().colorSymbols();
    String twist =
        switch (level.twist()) {
          case NO_HINTS -> "Use no hints";
          case NO_UNDO -> "Use no undo";
          case COLOR_FIRST ->
              "Finish "
                  + (symbols
                      ? Symbols.name(level.firstColor() - 'A')
                      : Palette.name(level.firstColor()))
                  + " first";
        };
    List<Line> lines =
        List.of(
            new Line("Sort them all", true),
            new Line("Within " + level.moveLimit() + " moves", attempt.withinLimit()),
            new Line(twist, attempt.keepsTwist()));
    boolean wide = area.width() > 1.6 * area.height();
    List<Rect> cells = wide ? Layout.row(area, 3, 2) : Layout.column(area, 3, 2);
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      Rect cell = cells.get(i);
      Rect star = Rect.around(cell.centerX(), cell.centerY() - 12, 26, 26);
      if (i == 2 && level.twist() == Twist.COLOR_FIRST) {
        star = star.translate(-13, 0);
        Rect dab = star.translate(28, 1).inset(3);
        ui.canvas().box(dab.inset(-1), 20, ui.color(Tone.SOFT_INK));
        ui.canvas().box(dab, 20, palette.ball(level.firstColor()));
        if (symbols) {
          palette.badge(ui.canvas(), level.firstColor(), dab.inset(2));
        }
      }
      Stars.of(line.open() ? 1 : 0, 1).draw(ui, star);
      TextStyle style =
          ui.style(Measure.SMALL, line.open() ? Tone.INK : Tone.SOFT_INK).weight(600).centered();
      Rect words = Rect.around(cell.centerX(), cell.centerY() + 15, cell.width() - 4, 20);
      Text.fit(ui.canvas(), line.text(), words, style);
      if (!line.open()) {
        double width = Math.min(words.width(), ui.canvas().measure(line.text(), style));
        ui.canvas().box(Layout.centered(words, width, 1.5), 1, style.color());
      }
      ui.region(
          Region.label(idPrefix + i, line.text(), cell)
              .value(!line.open() ? "lost" : attempt.position().won() ? "met" : "open"));
    }
  }
}
