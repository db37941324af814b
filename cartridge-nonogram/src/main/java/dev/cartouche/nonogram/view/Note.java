package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Passage;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;

/** A sentence or two beside the board, set as large as will fit. */
final class Note {

  private Note() {}

  /** On a dark plate if it is news, and otherwise quietly on the backdrop. */
  static void draw(Ui ui, String id, String text, Rect area, boolean news) {
    TextStyle style = ui.style(Measure.BODY, news ? Tone.ON_TOAST : Tone.SOFT_INK).centered();
    Rect room = Layout.trim(area, 10, 4, 10, 4);
    Passage passage = Passage.fit(ui.canvas(), text, style, room);
    Rect plate = Layout.bottom(area, Math.min(area.height(), passage.height() + 20));
    if (news) {
      ui.canvas().box(plate, 14, ui.color(Tone.TOAST));
    }
    passage.draw(ui.canvas(), Layout.centered(plate, room.width(), plate.height()));
    ui.region(Region.label(id, text, plate));
  }
}
