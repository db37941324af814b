package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.spi.Rect;
import java.util.List;

/**
 * Where the parts of the play screen go. Upright, the controls are under the thumbs; wide, they are
 * on both sides of the board.
 *
 * @param zoom the room for three buttons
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
    Rect redo) {
  private static final double KEY = 48;

  static PlayLayout of(Rect window) {
    return Layout.isWide(window) ? wide(window) : upright(window);
  }

  /** With no zoom buttons, the two beside them share their room. */
  Rect lives(boolean zooms) {
    return zooms || lives.y() != zoom.y() ? lives : Layout.trim(lives, 0, 0, -spare(), 0);
  }

  Rect hint(boolean zooms) {
    return zooms || hint.y() != zoom.y() ? hint : Layout.trim(hint, -spare(), 0, 0, 0);
  }

  private double spare() {
    return (zoom.right() - lives.right()) / 2;
  }

  private static PlayLayout upright(Rect window) {
    boolean roomy = window.width() >= 480 && window.height() >= 860;
    double gap = roomy ? 10 : 6;
    Rect page = window.inset(roomy ? 14 : 8);
    Rect top = Layout.top(page, KEY);
    double big = roomy ? 72 : 58;
    Rect low = Layout.centered(Layout.bottom(page, big), 560, big);
    Rect upper =
        Rect.of(low.x(), low.y() - gap - (roomy ? 52 : KEY), low.width(), roomy ? 52 : KEY);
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
        Layout.right(low, big));
  }

  private static PlayLayout wide(Rect window) {
    boolean roomy = window.width() >= 1000 && window.height() >= 520;
    double gap = roomy ? 10 : 6;
    double side = roomy ? 236 : 3 * KEY + 2 * gap;
    double key = roomy ? 56 : KEY;
    double width = window.height() + 2 * side + (roomy ? 240 : 80);
    Rect page = Layout.centered(window.inset(roomy ? 18 : 8), width, window.height());
    Rect left = Layout.left(page, side);
    Rect right = Layout.right(page, side);
    List<Rect> top = Layout.row(Layout.top(left, key), 3, gap);
    Rect tool = Layout.bottom(right, roomy ? 76 : 62);
    Rect row = Rect.of(right.x(), tool.y() - gap - key, side, key);
    List<Rect> history = Layout.row(row, 2, gap);
    List<Rect> corner = Layout.row(Layout.top(right, key), 3, gap);
    return new PlayLayout(
        Layout.trim(page, side + gap, 0, side + gap + 4, 0),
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
        history.get(1));
  }
}
