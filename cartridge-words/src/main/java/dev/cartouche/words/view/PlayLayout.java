package dev.cartouche.words.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.spi.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Where the parts of the table go, for a word of one length.
 *
 * @param panel holds the hint and the news of the last word
 * @param board holds the slots, the message and the pool
 * @param spots the slots and then the pool's places, as a rack numbers them
 */
record PlayLayout(Rect stats, Rect panel, Rect board, Rect message, Rect tray, List<Rect> spots) {
  /** A tile's side, as a share of the step from one to the next. */
  private static final double FILL = 0.9;

  /** A tile let go this near a spot lands on it, however small the spot. */
  private static final double LEAST_REACH = 47;

  private static final double LARGEST_STEP = 170;
  private static final double LARGEST_DOUBLED_STEP = 128;

  /** How much larger than a slot a tile in the pool may be. */
  private static final double MOST_GROWTH = 1.95;

  private record Grid(int count, int rows, double step) {
    static Grid of(int count, int rows, double width, double most) {
      return new Grid(count, rows, Math.max(1, Math.min(most, width / columns(count, rows))));
    }

    static int columns(int count, int rows) {
      return (count + rows - 1) / rows;
    }

    double width() {
      return columns(count, rows) * step;
    }

    double height() {
      return rows * step;
    }

    /** Each row is centred, and each cell is on whole dp so that all look alike. */
    List<Rect> cells(double centerX, double top) {
      int columns = columns(count, rows);
      double side = Math.ceil(FILL * step);
      List<Rect> cells = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        int row = i / columns;
        int inRow = Math.min(columns, count - row * columns);
        double x = centerX + (i % columns - (inRow - 1) / 2.0) * step;
        double y = top + (row + 0.5) * step;
        cells.add(Rect.of(Math.rint(x - side / 2), Math.rint(y - side / 2), side, side));
      }
      return cells;
    }
  }

  static PlayLayout of(Frames frames, int letters) {
    double scale = frames.scale();
    double gap = 12 * scale;
    Rect table =
        Layout.trim(frames.table(), gap, (frames.wide() ? 18 : 24) * scale, gap, 16 * scale);
    Rect notes;
    Rect board;
    if (frames.wide()) {
      double width = Math.max(150, Math.min(0.24 * table.width(), 320 * scale));
      notes = Layout.centered(Layout.left(table, width), width, 360 * scale).translate(gap / 3, 0);
      board = Layout.trim(table, width + 2.2 * gap, 10 * scale, gap / 2, 6 * scale);
    } else {
      double height = Math.max(128, Math.min(0.26 * table.height(), 190 * scale));
      notes = Layout.centered(Layout.top(table, height), 720 * scale, height);
      board = Layout.trim(table, 0, height + gap, 0, 0);
    }
    Rect stats = Layout.top(notes, 26 * scale);
    Rect panel = Layout.trim(notes, 0, 32 * scale, 0, 0);
    return arrange(stats, panel, board, letters, scale);
  }

  private static PlayLayout arrange(Rect stats, Rect panel, Rect board, int letters, double scale) {
    double pad = 12 * scale;
    double line = 38 * scale;
    double height = board.height() - line - 2 * pad;
    double trayWidth = board.width() - 2 * pad;
    double most = LARGEST_STEP * scale;
    // An answer on two lines would read as two words, so the slots shrink instead.
    Grid slots =
        Grid.of(letters, 1, letters <= 5 ? trayWidth : board.width(), Math.min(most, height / 2));
    double left = height - slots.height();
    most = Math.min(LARGEST_DOUBLED_STEP * scale, slots.step() * MOST_GROWTH);
    Grid pool = Grid.of(letters, 1, trayWidth, Math.min(slots.step(), left));
    Grid doubled = Grid.of(letters, 2, trayWidth, Math.min(most, left / 2));
    if (letters > 5 && doubled.step() > 1.15 * pool.step()) {
      pool = doubled;
    }
    double air = Math.max(0, left - pool.height()) / 3;
    double top = board.y() + air;
    double trayTop = top + slots.height() + line + air;
    List<Rect> spots = new ArrayList<>(slots.cells(board.centerX(), top));
    spots.addAll(pool.cells(board.centerX(), trayTop + pad));
    return new PlayLayout(
        stats,
        panel,
        board,
        Rect.around(board.centerX(), trayTop - (line + air) / 2, board.width(), 26 * scale),
        Rect.of(
            board.centerX() - pool.width() / 2 - pad,
            trayTop,
            pool.width() + 2 * pad,
            pool.height() + 2 * pad),
        List.copyOf(spots));
  }

  Rect spot(int number) {
    return spots.get(number);
  }

  /** The spot that a tile let go here would land on: any close by, or the nearest in the tray. */
  OptionalInt spotNear(double x, double y) {
    return IntStream.range(0, spots.size())
        .filter(
            number ->
                distance(number, x, y) < Math.max(LEAST_REACH, spot(number).width())
                    || (number >= spots.size() / 2 && tray.contains(x, y)))
        .boxed()
        .min(Comparator.comparingDouble(number -> distance(number, x, y)))
        .map(OptionalInt::of)
        .orElse(OptionalInt.empty());
  }

  double distance(int number, double x, double y) {
    return Math.hypot(spot(number).centerX() - x, spot(number).centerY() - y);
  }
}
