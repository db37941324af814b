package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.knot.rules.Level;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;

/** The crown for a win in the fewest moves with no hint: the region {@code perfect-<level>}. */
final class PerfectMark {
  private static final Icon CROWN =
      Icon.of("", "M 2.6 7.6 8 12 12 4 16 12 21.4 7.6 19.2 18.6 4.8 18.6 Z");

  private PerfectMark() {}

  static Chip chip(int level) {
    return Chip.of(id(level), "", "Perfect").icon(CROWN);
  }

  /** What it takes to earn one. */
  static String terms(Level level) {
    int moves = level.fewestMoves();
    return "Perfect is " + (moves == 1 ? "1 move" : moves + " moves") + " with no hint";
  }

  /** Draws it as a medal on the side of a level's tile, below any tag. */
  static void pin(Ui ui, Rect tile, int level) {
    double size = 0.3 * Math.min(tile.width(), tile.height());
    Rect medal = Rect.around(tile.right() - 0.36 * size, tile.y() + 10 + size / 2, size, size);
    ui.canvas().box(medal.inset(-2), size, ui.color(Tone.SURFACE));
    ui.canvas().box(medal, size, ui.color(Tone.ACCENT));
    CROWN.draw(
        ui.canvas(), medal.centerX(), medal.centerY(), 0.68 * size, ui.color(Tone.ON_ACCENT));
    ui.region(Region.label(id(level), "Level " + level + " is Perfect", medal).value("Perfect"));
  }

  private static String id(int level) {
    return "perfect-" + level;
  }
}
