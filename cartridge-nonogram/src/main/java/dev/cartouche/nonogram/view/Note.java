package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;

/** A sentence or two beside the board, set as large as will fit. */
final class Note {
  private static final double SMALLEST = 11;

  private Note() {}

  /** On a dark plate if it is news, and otherwise quietly on the backdrop. */
  static void draw(Ui ui, String id, String text, Rect area, boolean news) {
    TextStyle style = ui.style(Measure.BODY, news ? Tone.ON_TOAST : Tone.SOFT_INK).centered();
    Rect room = Layout.trim(area, 10, 4, 10, 4);
    while (style.size() > SMALLEST && height(ui, text, style, room) > room.height()) {
      style = style.size(style.size() - 1);
    }
    double height = Math.min(room.height(), height(ui, text, style, room));
    Rect plate = Layout.bottom(area, Math.min(area.height(), height + 20));
    if (news) {
      ui.canvas().box(plate, 14, ui.color(Tone.TOAST));
    }
    Text.paragraph(ui.canvas(), text, Layout.centered(plate, room.width(), height + 0.5), style);
    ui.region(Region.label(id, text, plate));
  }

  private static double height(Ui ui, String text, TextStyle style, Rect room) {
    return ui.canvas().wrap(text, style, room.width()).size() * style.size() * Text.leading();
  }
}
