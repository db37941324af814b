package dev.cartouche.nonogram.view;

import dev.cartouche.nonogram.play.Change;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The regions of the cells and clues in view, each made again only when it changes. */
final class GridRegions {
  /** In dp. A thinner slice of a cell is not worth aiming at. */
  private static final double SLIVER = 0.09;

  private final Clues clues;
  private final Viewport view;
  private final ClueStates states;
  private final Map<Object, Region> regions = new LinkedHashMap<>();
  private List<Rect> madeFor = List.of();

  GridRegions(Clues clues, Viewport view, ClueStates states) {
    this.clues = clues;
    this.view = view;
    this.states = states;
  }

  /** Follows a change to the board, which the states must know of already. */
  void update(Change change) {
    if (regions.containsKey(change.place())) {
      addCell(change.place(), change.after());
    }
    change.place().lines().stream().filter(regions::containsKey).forEach(this::addClue);
  }

  /** Has every region made again. */
  void forget() {
    madeFor = List.of();
  }

  void declare(Frame frame, Board board) {
    List<Rect> state = List.of(view.port(), view.bounds(new Place(0, 0)));
    if (!state.equals(madeFor)) {
      madeFor = state;
      make(board);
    }
    regions.values().forEach(frame::region);
  }

  private void make(Board board) {
    regions.clear();
    Viewport.Span rows = view.rows();
    Viewport.Span columns = view.columns();
    for (int row = rows.from(); row < rows.to(); row++) {
      addClue(Line.row(row));
      for (int column = columns.from(); column < columns.to(); column++) {
        addCell(new Place(row, column), board.at(row, column));
      }
    }
    for (int column = columns.from(); column < columns.to(); column++) {
      addClue(Line.column(column));
    }
  }

  private void addCell(Place place, Cell cell) {
    String id = "cell-" + place.row() + "-" + place.column();
    String label = clues.inColor() && cell.isFilled() ? "Colour " + (cell.ink() + 1) : "Cell";
    add(
        place,
        Region.piece(id, label, view.bounds(place).intersect(view.port())).value(name(cell)));
  }

  private void addClue(Line line) {
    String id = (line.isRow() ? "row-" : "column-") + line.index();
    Rect bounds = view.bounds(line).intersect(view.band(line.isRow()));
    add(line, Region.label(id, clues.label(line), bounds).value(states.fading(line)));
    String warning = "broken-" + id;
    if (regions.containsKey(line) && states.isBroken(line)) {
      Rect port = view.port();
      // Labels must not overlap, so this one lies between the clue and its line.
      Rect between =
          line.isRow()
              ? Rect.of(bounds.right(), bounds.y(), port.x() - bounds.right(), bounds.height())
              : Rect.of(bounds.x(), bounds.bottom(), bounds.width(), port.y() - bounds.bottom());
      add(warning, Region.label(warning, "The clue of " + line.spoken() + " cannot fit", between));
    } else {
      regions.remove(warning);
    }
  }

  private void add(Object subject, Region region) {
    if (Math.min(region.bounds().width(), region.bounds().height()) > SLIVER) {
      regions.put(subject, region);
    }
  }

  private static String name(Cell cell) {
    return switch (cell) {
      case EMPTY -> "empty";
      case CROSSED -> "crossed";
      case PENCILLED -> "pencilled";
      default -> "filled";
    };
  }
}
