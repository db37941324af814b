package dev.cartouche.nonogram.save;

import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.spi.Data;
import java.util.Optional;

/**
 * A puzzle as {@link Puzzle#encode} writes it, which may be nonsense. It can be compared and sized
 * as it is, since decoding a whole library would hold up the game.
 */
record SavedPuzzle(String text) {
  static final SavedPuzzle NONE = new SavedPuzzle("");

  static SavedPuzzle of(Puzzle puzzle) {
    return new SavedPuzzle(puzzle.encode());
  }

  static SavedPuzzle in(Data entry) {
    return new SavedPuzzle(entry.text("puzzle", ""));
  }

  /** An entry with no progress. */
  Data entry() {
    return Data.empty().with("puzzle", text);
  }

  Optional<Puzzle> decode() {
    try {
      return text.isEmpty() ? Optional.empty() : Optional.of(Puzzle.decode(text));
    } catch (IllegalArgumentException nonsense) {
      return Optional.empty();
    }
  }

  /** The same for all puzzles with equal clues. */
  String clues() {
    int start = text.indexOf(';') + 1;
    return text.substring(start, Math.max(start, text.indexOf(';', start)));
  }

  long cells() {
    String[] parts = clues().split("/", -1);
    return parts.length < 2 ? 0 : lines(parts[0]) * lines(parts[1]);
  }

  private static long lines(String clues) {
    return 1 + clues.chars().filter(letter -> letter == ',').count();
  }
}
