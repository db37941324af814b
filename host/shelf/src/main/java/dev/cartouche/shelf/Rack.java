package dev.cartouche.shelf;

import dev.cartouche.kit.ui.Text;
import dev.cartouche.spi.Rect;

/** Where the cartridges stand: as large as lets them all show, or else in rows that scroll. */
record Rack(Rect port, int count, int columns, double width, double textSize) {
  private static final double SMALLEST = 112;
  private static final double COMFORTABLE = 190;
  private static final double LARGEST = 340;
  private static final double SIDE = 16;
  private static final double HEADROOM = 18;
  private static final int ALWAYS_SHOWN = 4;
  private static final int MOST_COLUMNS = 8;

  static Rack fit(Rect port, int count, double textSize) {
    Rack best = new Rack(port, count, 1, 0, textSize);
    for (int columns = 1; columns <= Math.min(count, MOST_COLUMNS); columns++) {
      Rack rack = largest(port, count, columns, (count + columns - 1) / columns, textSize);
      best = rack.width > best.width ? rack : best;
    }
    if (best.width >= (count <= ALWAYS_SHOWN ? SMALLEST : COMFORTABLE)) {
      return best;
    }
    double each = Math.min(COMFORTABLE, largest(port, count, 1, 1, textSize).width);
    int across = (int) ((port.width() - 2 * SIDE) / (Math.max(SMALLEST, each) * 1.2));
    int columns = Math.min(count, Math.max(2, across));
    double width = largest(port, count, columns, 1, textSize).width;
    return new Rack(port, count, columns, Math.max(SMALLEST, width), textSize);
  }

  private static Rack largest(Rect port, int count, int columns, int rows, double textSize) {
    double share = columns == 1 ? 0.6 : 0.87;
    double width = Math.floor(Math.min(LARGEST, (port.width() - 2 * SIDE) / columns * share));
    Rack rack = new Rack(port, count, columns, width, textSize);
    while (rack.width > SMALLEST - 2 && rack.rowHeight() * rows > port.height()) {
      rack = new Rack(port, count, columns, rack.width - 2, textSize);
    }
    return rack;
  }

  int rows() {
    return (count + columns - 1) / columns;
  }

  double height() {
    return rows() * pitch();
  }

  /** The bare wall over the first row. */
  double wallAbove() {
    return cartridge(0).y() - port.y();
  }

  /** The row at a height, which may be before the first or after the last. */
  int rowAt(double y) {
    return (int) Math.floor((y - top()) / pitch());
  }

  Rect cartridge(int index) {
    int row = index / columns;
    int inRow = Math.min(columns, count - row * columns);
    double x = port.centerX() + (index % columns - (inRow - 1) / 2.0) * cellWidth();
    return Rect.of(
        x - width / 2, top() + row * pitch() + HEADROOM, width, width * CartridgeArt.TALLNESS);
  }

  /** The front edge of a row's plank. */
  Rect plank(int row) {
    double thickness = plankThickness();
    double span = Math.min(port.width() - 12, Math.max(columns * cellWidth() + 40, width * 3.5));
    return Rect.of(
        port.centerX() - span / 2,
        cartridge(row * columns).bottom() + thickness * 0.35,
        span,
        thickness);
  }

  /** The most room that the ticket under a cartridge can have. */
  Rect ticket(int index) {
    double span =
        count == 1 ? Math.min(port.width() - 56, Math.max(300, width * 1.3)) : cellWidth() - 12;
    double y = plank(index / columns).y() + plankThickness() * 0.55;
    return Rect.of(cartridge(index).centerX() - span / 2, y, span, ticketHeight());
  }

  double ticketTextSize() {
    return textSize * Math.max(0.9, Math.min(1.35, width / 195));
  }

  private double ticketHeight() {
    int lines = count == 1 && width < COMFORTABLE ? 2 : 3;
    return (lines * Text.leading() + 1.4) * ticketTextSize();
  }

  private double plankThickness() {
    return Math.max(13, width * 0.085);
  }

  private double cellWidth() {
    return Math.min((port.width() - 2 * SIDE) / columns, width * 1.4);
  }

  private double rowHeight() {
    return HEADROOM + width * CartridgeArt.TALLNESS + plankThickness() * 0.9 + ticketHeight() + 8;
  }

  private double spare() {
    return Math.max(0, port.height() - rows() * rowHeight());
  }

  private double pitch() {
    return rowHeight() + (rows() == 1 ? 0 : Math.min(40, spare() / (rows() + 2)));
  }

  private double top() {
    return port.y() + Math.max(0, port.height() - (rows() - 1) * pitch() - rowHeight()) * 0.62;
  }
}
