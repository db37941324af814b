package dev.cartouche.nonogram.play;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import java.util.stream.IntStream;

/** A tap or a drag, which repeats its first cell's change along one row or column. */
public record Stroke(Place start, Place end, Cell before, Cell after) {
  public static Stroke begin(Board board, Place place, Tool tool, int ink) {
    return new Stroke(place, place, place.on(board), tool.after(place.on(board), ink));
  }

  /**
   * Drawn out towards a place. It keeps to the line it first took until it is back at its start.
   */
  public Stroke towards(Place place) {
    boolean alongRow =
        end.equals(start)
            ? Math.abs(place.column() - start.column()) >= Math.abs(place.row() - start.row())
            : end.row() == start.row();
    Place reached =
        alongRow ? new Place(start.row(), place.column()) : new Place(place.row(), start.column());
    return new Stroke(start, reached, before, after);
  }

  /** How many cells it covers, changed or not. */
  public int length() {
    return 1 + Math.abs(end.row() - start.row()) + Math.abs(end.column() - start.column());
  }

  /** What it does to the board it began on. Pencil marks count as empty cells. */
  public Move on(Board board) {
    int down = Integer.signum(end.row() - start.row());
    int across = Integer.signum(end.column() - start.column());
    return new Move(
        IntStream.range(0, length())
            .mapToObj(step -> new Place(start.row() + step * down, start.column() + step * across))
            .filter(
                place -> place.on(board) == before || (before.isOpen() && place.on(board).isOpen()))
            .filter(place -> place.on(board) != after)
            .map(place -> new Change(place, place.on(board), after))
            .toList());
  }
}
