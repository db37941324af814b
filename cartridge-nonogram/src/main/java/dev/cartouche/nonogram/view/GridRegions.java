package dev.cartouche.nonogram.view;

import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.ArrayList;
import java.util.List;

/** The regions of the cells and clues in view, made again only when the view or the board moves. */
final class GridRegions {
  /** In dp. A thinner slice of a cell is not worth aiming at. */
  private static final double SLIVER = 0.09;

  private final Clues clues;
  private final Viewport view;
  private final ClueStrips strips;
  private final List<Region> regions = new ArrayList<>();
  private List<Object> madeFor = List.of();

  GridRegions(Clues clues, Viewport view, ClueStrips strips) {
    this.clues = clues;
    this.view = view;
    this.strips = strips;
  }

  void declare(Frame frame, Board board) {
    List<Object> state = List.of(board, view.port(), view.bounds(new Place(0, 0)));
    if (!state.equals(madeFor)) {
      madeFor = state;
      make(board);
    }
    regions.forEach(frame::region);
  }

  private void make(Board board) {
    regions.clear();
    Viewport.Span rows = view.rows();
    Viewport.Span columns = view.columns();
    for (int row = rows.from(); row < rows.to(); row++) {
      addClue(Line.row(row));
      for (int column = columns.from(); column < columns.to(); column++) {
        Rect bounds = view.bounds(new Place(row, column)).intersect(view.port());
        add(
            Region.piece("cell-" + row + "-" + column, "Cell", bounds)
                .value(name(board.at(row, column))));
      }
    }
    for (int column = columns.from(); column < columns.to(); column++) {
      addClue(Line.column(column));
    }
  }

  private void addClue(Line line) {
    String id = (line.isRow() ? "row-" : "column-") + line.index();
    Rect bounds = view.bounds(line).intersect(view.band(line.isRow()));
    add(Region.label(id, clues.label(line), bounds).value(strips.fading(line)));
  }

  private void add(Region region) {
    if (Math.min(region.bounds().width(), region.bounds().height()) > SLIVER) {
      regions.add(region);
    }
  }

  private static String name(Cell cell) {
    return switch (cell) {
      case EMPTY -> "empty";
      case FILLED -> "filled";
      case CROSSED -> "crossed";
    };
  }
}
