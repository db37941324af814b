package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.spi.Rect;
import java.util.List;

/**
 * Where the parts of the play screen go. Upright, the controls are under the thumbs; wide, they are
 * on both sides of the board.
 *
 * @param zoom the room for three buttons
 * @param swatches a key for each ink; none in black and white
 */
record PlayLayout(
    Rect board,
    Rect menu,
    Rect help,
    Rect camera,
    Rect mute,
    Rect title,
    Rect note,
    Rect lives,
    Rect zoom,
    Rect hint,
    Rect undo,
    Rect tool,
    Rect redo,
    List<Rect> swatches) {
  private static final double KEY = 48;

  static PlayLayout of(Rect window, Clues clues) {
    int inks = clues.colors().size();
    return Layout.isWide(window) ? wide(window, inks) : upright(window, inks);
  }

  /** With no zoom buttons, the two beside them share their room. */
  Rect lives(boolean zooms) {
    return zooms || lives.y() != zoom.y() ? lives : Layout.trim(lives, 0, 0, -spare(), 0);
  }

  Rect hint(boolean zooms) {
    return zooms || hint.y() != zoom.y() ? hint : Layout.trim(hint, -spare(), 0, 0, 0);
  }

  /** The pencil's key takes one end of the tool's room. */
  Rect tool(boolean pencil) {
    return pencil ? Layout.trim(tool, 0, 0, pencil().width() + 6, 0) : tool;
  }

  Rect pencil() {
    return Layout.right(tool, tool.width() < 300 ? KEY : tool.height());
  }

  private double spare() {
    return (zoom.right() - lives.right()) / 2;
  }

  private static PlayLayout upright(Rect window, int inks) {
    boolean roomy = window.width() >= 480 && window.height() >= 860;
    double gap = roomy ? 10 : 6;
    Rect page = window.inset(roomy ? 14 : 8);
    Rect top = Layout.top(page, KEY);
    double big = roomy ? 72 : 58;
    Rect low = Layout.centered(Layout.bottom(page, big), 560, big);
    double key = roomy ? 52 : KEY;
    int rows = linesFor(inks, low.width());
    Rect palette =
        Rect.of(low.x(), low.y() - rows * key - (rows > 0 ? gap : 0), low.width(), rows * key);
    Rect upper = Rect.of(low.x(), palette.y() - gap - key, low.width(), key);
    double noteHeight = roomy ? 70 : 56;
    Rect note = Rect.of(low.x(), upper.y() - gap - noteHeight, low.width(), noteHeight);
    Rect zoom = Layout.centered(upper, 3 * upper.height() + 8, upper.height());
    double flank = (upper.width() - zoom.width()) / 2 - gap;
    return new PlayLayout(
        Rect.of(
            page.x() - 4, top.bottom() + gap, page.width() + 4, note.y() - top.bottom() - 2 * gap),
        Layout.left(top, KEY),
        Layout.left(top, KEY).translate(KEY + gap, 0),
        Layout.right(top, KEY).translate(-KEY - gap, 0),
        Layout.right(top, KEY),
        Layout.trim(top, 2 * (KEY + gap), 0, 2 * (KEY + gap), 0),
        note,
        Layout.left(upper, flank),
        zoom,
        Layout.right(upper, flank),
        Layout.left(low, big),
        Layout.trim(low, big + gap, 0, big + gap, 0),
        Layout.right(low, big),
        swatches(Layout.centered(palette, 96.0 * inks, palette.height()), inks, rows));
  }

  private static PlayLayout wide(Rect window, int inks) {
    boolean roomy = window.width() >= 1000 && window.height() >= 520;
    double gap = roomy ? 10 : 6;
    double side = roomy ? 236 : 3 * KEY + 2 * gap;
    double key = roomy ? 56 : KEY;
    // The palette stands above the tool if that side has the room, and else beside the board.
    Rect inside = window.inset(roomy ? 18 : 8);
    double big = roomy ? 76 : 62;
    int rows = linesFor(inks, side);
    boolean above = rows * key + big + 4 * key + 5 * gap <= inside.height();
    int columns = above ? 0 : linesFor(inks, inside.height());
    double strip = columns * KEY + (columns > 0 ? gap : 0);
    double width = window.height() + 2 * side + strip + (roomy ? 240 : 80);
    Rect page = Layout.centered(inside, width, window.height());
    Rect left = Layout.left(page, side);
    Rect right = Layout.right(page, side);
    List<Rect> top = Layout.row(Layout.top(left, key), 3, gap);
    Rect tool = Layout.bottom(right, big);
    double paletteTop = tool.y() - (above && rows > 0 ? rows * key + gap : 0);
    int down = above ? rows : (inks + columns - 1) / Math.max(1, columns);
    Rect palette =
        above
            ? Rect.of(right.x(), paletteTop, side, rows * key)
            : Rect.of(right.x() - strip, right.bottom() - down * KEY, columns * KEY, down * KEY);
    Rect row = Rect.of(right.x(), paletteTop - gap - key, side, key);
    List<Rect> history = Layout.row(row, 2, gap);
    List<Rect> corner = Layout.row(Layout.top(right, key), 3, gap);
    return new PlayLayout(
        Layout.trim(page, side + gap, 0, side + strip + gap + 4, 0),
        top.get(0),
        top.get(1),
        top.get(2),
        corner.get(2),
        Rect.of(left.x(), left.y() + key + 2 * gap, side, 52),
        Layout.bottom(left, Math.min(260, left.height() - key - 52 - 3 * gap)),
        Layout.trim(Layout.top(right, key), 0, 0, corner.get(2).width() + gap, 0),
        row.translate(0, -2 * (key + gap)),
        row.translate(0, -key - gap),
        history.get(0),
        tool,
        history.get(1),
        swatches(palette, inks, down));
  }

  private static int linesFor(int keys, double length) {
    int perLine = Math.max(1, (int) (length / KEY));
    return (keys + perLine - 1) / perLine;
  }

  private static List<Rect> swatches(Rect area, int inks, int rows) {
    return inks == 0
        ? List.of()
        : Layout.grid(area, (inks + rows - 1) / rows, rows, 0).subList(0, inks);
  }
}
