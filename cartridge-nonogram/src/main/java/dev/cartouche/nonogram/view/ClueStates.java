package dev.cartouche.nonogram.view;

import dev.cartouche.nonogram.play.Change;
import dev.cartouche.nonogram.play.Notes;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.nonogram.rules.Puzzle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the board and the player's ticks say about each clue. A line is worked out when asked. */
final class ClueStates {
  private final class State {
    final boolean[] placed;
    final boolean met;
    final boolean broken;

    State(Line line) {
      placed = puzzle.placed(board, line);
      met = puzzle.isMet(board, line);
      broken = puzzle.isBroken(board, line);
    }
  }

  private final Puzzle puzzle;
  private final Map<Line, State> states = new HashMap<>();
  private Board board;
  private Set<Notes.Tick> ticked = Set.of();
  private boolean warns;

  ClueStates(Puzzle puzzle, Board board) {
    this.puzzle = puzzle;
    this.board = board;
  }

  /** Takes the board after some changes, and forgets what it knew of their lines. */
  void update(Board changed, List<Change> changes) {
    board = changed;
    changes.forEach(change -> change.place().lines().forEach(states::remove));
  }

  void show(List<Notes.Tick> ticks, boolean warnings) {
    ticked = new HashSet<>(ticks);
    warns = warnings;
  }

  boolean isMet(Line line) {
    return state(line).met;
  }

  /** Whether the player is to be told that the line can no longer match its clue. */
  boolean isBroken(Line line) {
    return warns && state(line).broken;
  }

  boolean isTicked(Line line, int run) {
    return !ticked.isEmpty() && ticked.contains(new Notes.Tick(line, run));
  }

  boolean isFaded(Line line, int run) {
    return state(line).placed[run] || isTicked(line, run);
  }

  /** For each number of a clue, 1 if it has faded and 0 if not. */
  String fading(Line line) {
    int runs = puzzle.clues().of(line).size();
    if (runs == 0) {
      return isMet(line) ? "1" : "0";
    }
    StringBuilder text = new StringBuilder();
    for (int run = 0; run < runs; run++) {
      text.append(isFaded(line, run) ? '1' : '0');
    }
    return text.toString();
  }

  private State state(Line line) {
    return states.computeIfAbsent(line, State::new);
  }
}
