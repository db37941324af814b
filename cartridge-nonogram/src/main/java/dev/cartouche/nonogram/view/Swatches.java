package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Symbols;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import java.util.List;
import java.util.function.IntConsumer;

/** How the inks of a colour puzzle are shown, and the palette that picks one. */
final class Swatches {
  /** The kit has this many symbols. The inks after them have theirs in reverse, on a disc. */
  private static final int SYMBOLS = 14;

  private Swatches() {}

  static Color color(Clues clues, int ink) {
    return Color.rgb(clues.colors().get(ink));
  }

  /** Black takes no light, so it is lifted a little, or its cubes would have no edges. */
  static Color cube(Clues clues, int ink) {
    Color color = color(clues, ink);
    return luminance(color) < 0.01 ? color.mix(Color.WHITE, 0.2) : color;
  }

  /** Black or white, whichever reads better on a colour. */
  static Color textOn(Color color) {
    return luminance(color) > 0.179 ? Color.BLACK : Color.WHITE;
  }

  /** Close to WCAG's relative luminance. */
  static double luminance(Color color) {
    return 0.2126 * Math.pow(color.red(), 2.2)
        + 0.7152 * Math.pow(color.green(), 2.2)
        + 0.0722 * Math.pow(color.blue(), 2.2);
  }

  /** An ink's symbol, on something of this colour. */
  static void drawSymbol(Canvas canvas, int ink, Rect square, Color under) {
    if (ink < SYMBOLS) {
      Symbols.draw(canvas, ink, square, textOn(under), Color.CLEAR);
    } else {
      Symbols.draw(canvas, ink, square, under, textOn(under));
    }
  }

  /** A key for each ink, numbered from 1 as the tool numbers them. {@code chosen} may be none. */
  static void drawPalette(
      Ui ui, List<Rect> keys, Clues clues, int chosen, boolean symbols, IntConsumer pick) {
    for (int i = 0; i < keys.size(); i++) {
      int ink = i;
      Rect key = keys.get(ink);
      String name = "Colour " + (ink + 1) + (symbols ? ", " + Symbols.name(ink) : "");
      Button.secondary("color-" + (ink + 1), name, () -> pick.accept(ink))
          .value(ink == chosen ? "on" : "off")
          .declare(ui, key, 14);
      Color color = color(clues, ink);
      Rect face = key.inset(ink == chosen ? 6 : 3);
      if (ink == chosen) {
        ui.canvas().box(key.inset(0.5), 16, ui.color(Tone.INK));
      }
      ui.canvas().box(face.inset(-2), 13, ui.color(Tone.SURFACE));
      ui.canvas().box(face, 11, color);
      ui.canvas().border(face, 11, 1.5, color.mix(ui.color(Tone.INK), 0.3));
      if (symbols) {
        drawSymbol(ui.canvas(), ink, Layout.centered(face, 26, 26), color);
      } else if (ink == chosen) {
        Icon.CHECK.draw(ui.canvas(), face.centerX(), face.centerY(), 20, textOn(color));
      }
    }
  }
}
