package dev.cartouche.nonogram.save;

import dev.cartouche.nonogram.play.Change;
import dev.cartouche.nonogram.play.Move;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Moves as text: for each change, the cell's number in reading order and two letters. */
final class History {

  /** How many characters are kept: of the puzzle in play, of another, and of one in a pack. */
  static final int IN_PLAY = 1_000_000;

  static final int SET_ASIDE = 10_000;
  static final int IN_PACK = 1_000;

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
  static List<Move> read(String text, Clues clues) {
    List<Move> moves = new ArrayList<>();
    for (String move : text.split(" ", -1)) {
      List<Change> changes = new ArrayList<>();
      for (String change : move.split(",", -1)) {
        Optional<Change> read = readChange(change, clues);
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
          .append(letter(change.before()))
          .append(letter(change.after()));
    }
    return text.toString();
  }

  private static Optional<Change> readChange(String text, Clues clues) {
    if (!text.matches("[0-9]{1,5}[efx?B-P]{2}")) {
      return Optional.empty();
    }
    int digits = text.length() - 2;
    int cell = Integer.parseInt(text.substring(0, digits));
    return Optional.of(
            new Change(
                new Place(cell / clues.width(), cell % clues.width()),
                cell(text.charAt(digits)),
                cell(text.charAt(digits + 1))))
        .filter(change -> change.place().row() < clues.height())
        .filter(change -> Math.max(change.before().ink(), change.after().ink()) < clues.inks());
  }

  private static char letter(Cell cell) {
    return cell == Cell.EMPTY ? 'e' : cell == Cell.FILLED ? 'f' : cell.letter();
  }

  private static Cell cell(char letter) {
    return letter == 'e' ? Cell.EMPTY : letter == 'f' ? Cell.FILLED : Cell.ofLetter(letter);
  }
}
