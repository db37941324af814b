package dev.cartouche.nonogram.save;

import dev.cartouche.nonogram.play.Change;
import dev.cartouche.nonogram.play.Move;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Moves as text: for each change, the cell's number in reading order and two letters. */
final class History {
  private static final String LETTERS = "efx";
  private static final List<Cell> STATES = List.of(Cell.EMPTY, Cell.FILLED, Cell.CROSSED);

  private History() {}

  /** As many of the last moves as fit in so many characters. */
  static String write(List<Move> moves, int width, int room) {
    List<String> kept = new ArrayList<>();
    int left = room;
    for (int i = moves.size() - 1; i >= 0; i--) {
      String move = write(moves.get(i), width);
      left -= move.length() + 1;
      if (left < 0) {
        break;
      }
      kept.add(move);
    }
    Collections.reverse(kept);
    return String.join(" ", kept);
  }

  /** No moves at all, if any of the text is nonsense. */
  static List<Move> read(String text, Board board) {
    List<Move> moves = new ArrayList<>();
    for (String move : text.split(" ", -1)) {
      List<Change> changes = new ArrayList<>();
      for (String change : move.split(",", -1)) {
        Optional<Change> read = readChange(change, board);
        if (read.isEmpty()) {
          return List.of();
        }
        changes.add(read.get());
      }
      moves.add(new Move(changes));
    }
    return moves;
  }

  private static String write(Move move, int width) {
    StringBuilder text = new StringBuilder();
    for (Change change : move.changes()) {
      text.append(text.isEmpty() ? "" : ",")
          .append(change.place().row() * width + change.place().column())
          .append(LETTERS.charAt(STATES.indexOf(change.before())))
          .append(LETTERS.charAt(STATES.indexOf(change.after())));
    }
    return text.toString();
  }

  private static Optional<Change> readChange(String text, Board board) {
    if (!text.matches("[0-9]{1,5}[efx]{2}")) {
      return Optional.empty();
    }
    int digits = text.length() - 2;
    int cell = Integer.parseInt(text.substring(0, digits));
    return Optional.of(
            new Change(
                new Place(cell / board.width(), cell % board.width()),
                STATES.get(LETTERS.indexOf(text.charAt(digits))),
                STATES.get(LETTERS.indexOf(text.charAt(digits + 1)))))
        .filter(change -> change.place().row() < board.height());
  }
}
