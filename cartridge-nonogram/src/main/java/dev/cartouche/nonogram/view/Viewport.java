package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.spi.Rect;
import java.util.Optional;

/** Where the grid and its clues lie in the window, at the present zoom and pan. */
final class Viewport {
  /** The room for a symbol in a colour clue, in ems. */
  static final double SYMBOL = 0.8;

  private static final double CLUE_MARGIN = 0.5;
  private static final double MOST_OF_AREA_FOR_CLUES = 0.36;
  private static final double ZOOMED_FONT = 16;
  private static final double LARGEST_CELL = 64;
  private static final double COMFORTABLE_CELL = 36;

  private final Clues clues;
  private final int columns;
  private final int rows;
  private boolean symbols;
  private double rowClueEms;
  private double columnClueEms;
  private Rect area;
  private Rect port;
  private double fitted;
  private double zoom = 1;

  /** The cells, whole or part, that are off the port's left and top. */
  private double panX;

  private double panY;

  /** The whole rows and columns from one up to, but not including, another. */
  record Span(int from, int to) {}

  Viewport(Clues clues, Rect area) {
    this.clues = clues;
    columns = clues.width();
    rows = clues.height();

    this.area = area;
    port = area;
    fit(area);
  }

  /** Gives each number of a colour clue room for its symbol, or takes the room back. */
  void showSymbols(boolean wanted) {
    if (symbols != (wanted && clues.inColor())) {
      symbols = !symbols;
      fit(area);
    }
  }

  boolean showsSymbols() {
    return symbols;
  }

  /** How much of its strip a number takes, with its share of the spaces, in ems. */
  double ems(boolean inRow, int number) {
    if (clues.inColor()) {
      return (symbols ? SYMBOL : 0) + (!inRow || number < 10 ? 1.24 : number < 100 ? 1.66 : 2.2);
    }
    return !inRow ? 1.14 : number < 10 ? 1.08 : number < 20 ? 1.54 : number < 100 ? 1.72 : 2.1;
  }

  private double longestClue(boolean ofRows) {
    return CLUE_MARGIN
        + (ofRows ? clues.rows() : clues.columns())
            .stream()
                .mapToDouble(
                    runs ->
                        runs.stream()
                            .map(run -> ems(ofRows, run.length()))
                            .reduce(0.0, Double::sum))
                .reduce(ems(ofRows, 0), Math::max);
  }

  void fit(Rect room) {
    area = room;
    rowClueEms = longestClue(true);
    columnClueEms = longestClue(false);
    double fits = 0.1;
    double tooLarge = Math.max(1, Math.min(room.width(), room.height()) / 5);
    for (int round = 0; round < 24; round++) {
      double cell = (fits + tooLarge) / 2;
      double edges = 2 * rim() * cell + 3;
      if (columns * cell + rowClueEms * font(cell) + edges <= room.width()
          && (rows + thickness() / 2) * cell + columnClueEms * font(cell) + edges
              <= room.height()) {
        fits = cell;
      } else {
        tooLarge = cell;
      }
    }
    fitted = fits;
    zoom = Math.min(zoom, mostZoom());
    place();
  }

  /** Zooms, keeping what is under a point of the window there. */
  void zoom(double factor, double x, double y) {
    double column = (x - left()) / cell();
    double row = (y - top()) / cell();
    zoom = zoom * factor < 1.001 ? 1 : Math.min(mostZoom(), zoom * factor);
    place();
    panX = column - (x - port.x()) / cell();
    panY = row - (y - port.y()) / cell();
    place();
  }

  void showAll() {
    zoom = 1;
    place();
  }

  /** Slides the grid by so many dp. */
  void pan(double dx, double dy) {
    panX -= dx / cell();
    panY -= dy / cell();
    place();
  }

  /** Pans no more than it takes to show a cell and its neighbours. */
  void reveal(Place place) {
    Rect wanted = bounds(place).inset(-cell());
    pan(
        Math.max(0, port.x() - wanted.x()) - Math.max(0, wanted.right() - port.right()),
        Math.max(0, port.y() - wanted.y()) - Math.max(0, wanted.bottom() - port.bottom()));
  }

  boolean isZoomed() {
    return zoom > 1;
  }

  boolean canZoomIn() {
    return zoom < mostZoom();
  }

  boolean wantsZoomButtons() {
    return isZoomed() || fitted < COMFORTABLE_CELL;
  }

  /** The part of the window that shows cells. */
  Rect port() {
    return port;
  }

  double cell() {
    return fitted * zoom;
  }

  double left() {
    return port.x() - panX * cell();
  }

  double top() {
    return port.y() - panY * cell();
  }

  /** The width of the board round the cells, in cells. */
  double rim() {
    return 0.12 + 0.009 * Math.max(columns, rows);
  }

  /** How thick the board is, in cells. */
  double thickness() {
    return 0.3 + 0.04 * Math.max(columns, rows);
  }

  /** The width of the rim in dp, which zooming leaves alone. */
  double border() {
    return rim() * fitted;
  }

  double font() {
    return Math.min(font(cell()), Math.max(font(fitted), ZOOMED_FONT));
  }

  private static double font(double cell) {
    return Math.min(0.72 * cell, 10 + 0.3 * cell);
  }

  /** Where the clues of the rows, or of the columns, are shown. */
  Rect band(boolean ofRows) {
    return ofRows
        ? Rect.of(port.x() - gap() - bandWidth(), port.y(), bandWidth(), port.height())
        : Rect.of(port.x(), port.y() - gap() - bandHeight(), port.width(), bandHeight());
  }

  /** Whether some clue is too long for its band. */
  boolean cutsClues() {
    return bandWidth() < rowClueEms * font() || bandHeight() < columnClueEms * font();
  }

  /** How far the view has gone along the rows, or down the columns, from 0 to 1. */
  double progress(boolean alongRows) {
    double range = alongRows ? columns - port.width() / cell() : rows - port.height() / cell();
    return range < 0.01 ? 1 : (alongRows ? panX : panY) / range;
  }

  Span rows() {
    return span(panY, port.height(), rows);
  }

  Span columns() {
    return span(panX, port.width(), columns);
  }

  Rect bounds(Place place) {
    return Rect.of(left() + place.column() * cell(), top() + place.row() * cell(), cell(), cell());
  }

  /** The part of its band that a line's clue has, which may be out of view. */
  Rect bounds(Line line) {
    Rect band = band(line.isRow());
    return line.isRow()
        ? Rect.of(band.x(), top() + line.index() * cell(), band.width(), cell())
        : Rect.of(left() + line.index() * cell(), band.y(), cell(), band.height());
  }

  Optional<Place> placeAt(double x, double y) {
    return port.contains(x, y) ? Optional.of(nearest(x, y)) : Optional.empty();
  }

  /** The cell in view that is nearest to a point. */
  Place nearest(double x, double y) {
    double inX = Math.max(port.x() + 0.01, Math.min(port.right() - 0.01, x));
    double inY = Math.max(port.y() + 0.01, Math.min(port.bottom() - 0.01, y));
    return new Place(
        Math.min(rows - 1, (int) ((inY - top()) / cell())),
        Math.min(columns - 1, (int) ((inX - left()) / cell())));
  }

  private Span span(double pan, double length, int count) {
    return new Span((int) pan, Math.min(count, (int) Math.ceil(pan + length / cell())));
  }

  private double mostZoom() {
    return Math.max(2, LARGEST_CELL / fitted);
  }

  private double gap() {
    return border() + 3;
  }

  private double bandWidth() {
    return bandLength(rowClueEms, area.width());
  }

  private double bandHeight() {
    return bandLength(columnClueEms, area.height());
  }

  private double bandLength(double ems, double room) {
    return Math.min(ems * font(), Math.max(ems * font(fitted), room * MOST_OF_AREA_FOR_CLUES));
  }

  private void place() {
    double leftEdge = bandWidth() + gap();
    double topEdge = bandHeight() + gap();
    Rect room = Layout.trim(area, leftEdge, topEdge, border(), border() + thickness() / 2 * fitted);
    port = Layout.centered(room, columns * cell(), rows * cell());
    panX = Math.max(0, Math.min(columns - port.width() / cell(), panX));
    panY = Math.max(0, Math.min(rows - port.height() / cell(), panY));
  }
}
