package dev.cartouche.nonogram.play;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Line;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** The changes that one undo takes back, in the order they were made. */
public record Move(List<Change> changes) {
  public Move {
    changes = List.copyOf(changes);
  }

  /** The move that turns one board into another of its size. */
  public static Move between(Board from, Board to) {
    List<Change> changes = new ArrayList<>();
    for (int row = 0; row < from.height(); row++) {
      for (int column = 0; column < from.width(); column++) {
        if (from.at(row, column) != to.at(row, column)) {
          changes.add(new Change(new Place(row, column), from.at(row, column), to.at(row, column)));
        }
      }
    }
    return new Move(changes);
  }

  public Board applyTo(Board board) {
    Board.Edit edit = board.edit();
    changes.forEach(
        change -> edit.set(change.place().row(), change.place().column(), change.after()));
    return edit.board();
  }

  /** The rows and columns that it changes. */
  public List<Line> lines() {
    Set<Line> lines = new LinkedHashSet<>();
    changes.forEach(change -> lines.addAll(change.place().lines()));
    return List.copyOf(lines);
  }

  /** The same move, had each mark been another; changes that then do nothing are left out. */
  Move with(BiFunction<Place, Cell, Cell> other) {
    return new Move(
        changes.stream()
            .map(
                made ->
                    new Change(
                        made.place(),
                        other.apply(made.place(), made.before()),
                        other.apply(made.place(), made.after())))
            .filter(change -> change.before() != change.after())
            .toList());
  }

  Move reversed() {
    return new Move(
        changes.stream()
            .map(made -> new Change(made.place(), made.after(), made.before()))
            .toList());
  }
}
