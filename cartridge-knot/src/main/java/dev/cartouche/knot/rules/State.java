package dev.cartouche.knot.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A position in a level. The constructor refuses an impossible one, so it also checks a save.
 *
 * @param ropes those still on the board, by rising id
 */
public record State(Level level, List<Rope> ropes, int moves, int score) {
  public State {
    ropes = List.copyOf(ropes);
    int previous = -1;
    for (Rope rope : ropes) {
      if (rope.id() <= previous || rope.id() >= level.ropes().size()) {
        throw new IllegalArgumentException(
            "rope " + rope.id() + " is repeated, out of order or not in this level");
      }
      previous = rope.id();
    }
    level.grid().checkFits(ropes);
    if (moves < 0 || score < 0) {
      throw new IllegalArgumentException("moves and score cannot be negative");
    }
  }

  /** Whether every rope has left. */
  public boolean won() {
    return ropes.isEmpty();
  }

  /** The stars that the moves made so far are worth. */
  public int stars() {
    return level.stars(moves);
  }

  /** The rope with that id, unless it has left. */
  public Optional<Rope> rope(int id) {
    return ropes.stream().filter(rope -> rope.id() == id).findFirst();
  }

  /** The peg that an end is tied to, unless its rope has left. */
  public Optional<Peg> peg(End end) {
    return rope(end.rope()).map(rope -> rope.peg(end.side()));
  }

  /** Every end on the board, rope by rope. */
  public List<End> ends() {
    List<End> ends = new ArrayList<>();
    for (Rope rope : ropes) {
      ends.add(new End(rope.id(), Side.A));
      ends.add(new End(rope.id(), Side.B));
    }
    return List.copyOf(ends);
  }

  /** Whether the peg is on the board and has no end tied to it. */
  public boolean isEmpty(Peg peg) {
    return level.grid().contains(peg)
        && ropes.stream().noneMatch(rope -> rope.a().equals(peg) || rope.b().equals(peg));
  }

  /** The pegs that an end can move to, row by row. */
  public List<Peg> emptyPegs() {
    return level.grid().pegs().stream().filter(this::isEmpty).toList();
  }

  /** The number of pairs of ropes that cross. */
  public int crossings() {
    return new Tangle(ropes).crossings();
  }

  /** Whether the end is still on the board and its destination is empty. */
  public boolean allows(Move move) {
    return rope(move.end().rope()).isPresent() && isEmpty(move.to());
  }

  /**
   * Makes a move and lets every uncrossed rope go.
   *
   * @throws IllegalArgumentException unless this position {@link #allows} it
   */
  public Outcome apply(Move move) {
    if (!allows(move)) {
      throw new IllegalArgumentException(move + " is not possible here");
    }
    int movedId = move.end().rope();
    List<Rope> after = new ArrayList<>(ropes);
    after.replaceAll(rope -> rope.id() == movedId ? rope.tied(move.end().side(), move.to()) : rope);

    Tangle tangle = new Tangle(after);
    List<Rope> staying = new ArrayList<>();
    List<Rope> leaving = new ArrayList<>();
    for (int i = 0; i < after.size(); i++) {
      Rope rope = after.get(i);
      if (tangle.isCrossed(i)) {
        staying.add(rope);
      } else {
        leaving.add(rope.id() == movedId ? 0 : leaving.size(), rope);
      }
    }

    List<Freed> chain = new ArrayList<>();
    int points = 0;
    for (Rope rope : leaving) {
      Freed freed = new Freed(rope, chain.size() + 1);
      chain.add(freed);
      points += freed.points();
    }
    return new Outcome(new State(level, staying, moves + 1, score + points), chain);
  }
}
