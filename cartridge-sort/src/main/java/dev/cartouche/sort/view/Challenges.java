package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Icon;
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

/** A level's three challenges, side by side. A star is gold once it is won, and not before. */
final class Challenges {
  private record Line(String text, boolean open) {}

  private Challenges() {}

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
    List<Rect> cells = Layout.row(area, 3, 2);
    boolean won = attempt.position().won();
    double size = area.height() < 50 ? 22 : 26;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      Rect cell = cells.get(i);
      Rect star = Rect.around(cell.centerX(), cell.centerY() - 0.44 * size, size, size);
      if (i == 2 && level.twist() == Twist.COLOR_FIRST) {
        star = star.translate(-13, 0);
        Rect dab = star.translate(28, 1).inset(3);
        ui.canvas().box(dab.inset(-1), 20, ui.color(Tone.SOFT_INK));
        ui.canvas().box(dab, 20, palette.ball(level.firstColor()));
        if (symbols) {
          palette.badge(ui.canvas(), level.firstColor(), dab.inset(2));
        }
      }
      if (line.open()) {
        Stars.of(won ? 1 : 0, 1).draw(ui, star);
      } else {
        Icon.CLOSE.draw(
            ui.canvas(), star.centerX(), star.centerY(), 0.7 * size, ui.color(Tone.SOFT_INK));
      }
      TextStyle style =
          ui.style(Measure.SMALL, line.open() ? Tone.INK : Tone.SOFT_INK).weight(600).centered();
      Rect words = Rect.around(cell.centerX(), cell.centerY() + 0.57 * size, cell.width() - 4, 20);
      Text.fit(ui.canvas(), line.text(), words, style);
      if (!line.open()) {
        double width = Math.min(words.width(), ui.canvas().measure(line.text(), style));
        ui.canvas().box(Layout.centered(words, width, 1.5), 1, style.color());
      }
      ui.region(
          Region.label(idPrefix + i, line.text(), cell)
              .value(!line.open() ? "lost" : won ? "met" : "open"));
    }
  }
}
