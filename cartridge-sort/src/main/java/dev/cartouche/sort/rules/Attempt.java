package dev.cartouche.sort.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One play of a level: the moves that stand, and whether a hint or an undo was ever used. */
public final class Attempt {
  private final Level level;
  private final List<Move> moves;
  private final Position position;
  private final Optional<Character> firstFinished;
  private final boolean hinted;
  private final boolean undone;

  /** Refuses, with an {@link IllegalArgumentException}, moves that the rules do not allow. */
  public Attempt(Level level, List<Move> moves, boolean hinted, boolean undone) {
    this.level = level;
    this.moves = List.copyOf(moves);
    this.hinted = hinted;
    this.undone = undone;
    Position now = level.deal();
    for (Move move : moves) {
      now = now.apply(move);
    }
    position = now;
    firstFinished = firstFinished(level.deal(), moves);
  }

  public static Attempt of(Level level) {
    return new Attempt(level, List.of(), false, false);
  }

  public Level level() {
    return level;
  }

  public List<Move> moves() {
    return moves;
  }

  public Position position() {
    return position;
  }

  public boolean hinted() {
    return hinted;
  }

  public boolean undone() {
    return undone;
  }

  public Attempt play(Move move) {
    List<Move> longer = new ArrayList<>(moves);
    longer.add(move);
    return new Attempt(level, longer, hinted, undone);
  }

  /** With all but the first so many moves undone. */
  public Attempt backTo(int count) {
    return new Attempt(level, moves.subList(0, count), hinted, true);
  }

  public Attempt withHint() {
    return new Attempt(level, moves, true, undone);
  }

  /** Whether the level has been won within its limit, or the limit is not yet used up. */
  public boolean withinLimit() {
    return moves.size() + (position.won() ? 0 : 1) <= level.moveLimit();
  }

  /** Whether nothing so far goes against the third challenge. */
  public boolean keepsTwist() {
    return switch (level.twist()) {
      case NO_HINTS -> !hinted;
      case NO_UNDO -> !undone;
      case COLOR_FIRST -> firstFinished.orElse(level.firstColor()) == level.firstColor();
    };
  }

  public int stars() {
    return position.won() ? 1 + (withinLimit() ? 1 : 0) + (keepsTwist() ? 1 : 0) : 0;
  }

  static Optional<Character> firstFinished(Position deal, List<Move> moves) {
    Position now = deal;
    for (Move move : moves) {
      now = now.apply(move);
      if (now.finished(move.to())) {
        return Optional.of(now.top(move.to()));
      }
    }
    return Optional.empty();
  }
}
