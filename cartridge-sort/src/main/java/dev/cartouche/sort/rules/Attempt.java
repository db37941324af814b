package dev.cartouche.sort.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One play of a level: the moves that stand, whether a hint or an undo was ever used, and the plays
 * that Restart put aside before it.
 */
public final class Attempt {
  /** Every one is saved at each move, so there is a limit. */
  private static final int MOST_RESTARTS = 10;

  private final Level level;
  private final List<Move> moves;
  private final Position position;
  private final Optional<Character> firstFinished;
  private final boolean hinted;
  private final boolean undone;
  private final List<Attempt> restarted;

  /** Refuses, with an {@link IllegalArgumentException}, moves that the rules do not allow. */
  public Attempt(Level level, List<Move> moves, boolean hinted, boolean undone) {
    this(level, moves, hinted, undone, List.of());
  }

  private Attempt(
      Level level, List<Move> moves, boolean hinted, boolean undone, List<Attempt> restarted) {
    this.restarted = List.copyOf(restarted);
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

  /** The plays that Restart put aside, oldest first. */
  public List<Attempt> restarted() {
    return restarted;
  }

  /** Whether it holds anything that dealing the level again would not. */
  public boolean begun() {
    return !moves.isEmpty() || !restarted.isEmpty() || hinted || undone;
  }

  /** With these plays put aside before it, or the latest of them if they are too many. */
  public Attempt after(List<Attempt> plays) {
    return new Attempt(
        level,
        moves,
        hinted,
        undone,
        plays.subList(Math.max(0, plays.size() - MOST_RESTARTS), plays.size()));
  }

  /** A fresh play, with all three challenges open. This one is put aside if it has any moves. */
  public Attempt restart() {
    List<Attempt> plays = new ArrayList<>(restarted);
    if (!moves.isEmpty()) {
      plays.add(after(List.of()));
    }
    return of(level).after(plays);
  }

  /**
   * The play that was last put aside. That costs no star, but a hint or an undo since then counts.
   */
  public Attempt beforeRestart() {
    Attempt last = restarted.get(restarted.size() - 1);
    return new Attempt(
        level,
        last.moves,
        last.hinted || hinted,
        last.undone || undone,
        restarted.subList(0, restarted.size() - 1));
  }

  /** How many balls in a row have just gone the same way. */
  public int lastRun() {
    int run = 0;
    while (run < moves.size()
        && moves.get(moves.size() - 1 - run).equals(moves.get(moves.size() - 1))) {
      run++;
    }
    return run;
  }

  public Attempt play(Move move) {
    List<Move> longer = new ArrayList<>(moves);
    longer.add(move);
    return new Attempt(level, longer, hinted, undone, restarted);
  }

  /** With all but the first so many moves undone. */
  public Attempt backTo(int count) {
    return new Attempt(level, moves.subList(0, count), hinted, true, restarted);
  }

  public Attempt withHint() {
    return new Attempt(level, moves, true, undone, restarted);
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
