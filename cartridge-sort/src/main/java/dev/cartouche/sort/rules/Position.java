package dev.cartouche.sort.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tubes of balls. Each tube is a letter a ball, from the bottom up.
 *
 * @param capacity the balls that a tube holds, and that there are of each colour
 */
public record Position(List<String> tubes, int capacity) {
  /** The capacity in every numbered level, and in the dailies that have taller tubes. */
  public static final int USUAL = 4;

  public static final int TALL = 5;

  public Position {
    tubes = List.copyOf(tubes);
  }

  /**
   * Reads tubes joined by {@code /}, with {@code -} for an empty one, in any case and spacing.
   *
   * @throws IllegalArgumentException naming what is wrong
   */
  public static Position parse(String text) {
    return parse(text, USUAL);
  }

  public static Position parse(String text, int capacity) {
    return Notation.parse(text, capacity);
  }

  public int size() {
    return tubes.size();
  }

  public String tube(int index) {
    return tubes.get(index);
  }

  /** One tube as a deal writes it. */
  public String notation(int index) {
    return tube(index).isEmpty() ? "-" : tube(index);
  }

  /** The colour of the top ball of a tube that is not empty. */
  public char top(int index) {
    return tube(index).charAt(tube(index).length() - 1);
  }

  public int colors() {
    return tubes.stream().mapToInt(String::length).sum() / capacity;
  }

  /** Whether a tube is full of one colour. */
  public boolean finished(int index) {
    return topRun(index) == capacity;
  }

  public boolean won() {
    return IntStream.range(0, size()).allMatch(i -> tube(i).isEmpty() || finished(i));
  }

  public boolean allows(Move move) {
    int from = move.from();
    int to = move.to();
    return from != to
        && Math.min(from, to) >= 0
        && Math.max(from, to) < size()
        && !tube(from).isEmpty()
        && (tube(to).isEmpty() || (tube(to).length() < capacity && top(to) == top(from)));
  }

  /** For a move that is allowed, how many balls of its colour could go that way together. */
  public int run(Move move) {
    return Math.min(topRun(move.from()), capacity - tube(move.to()).length());
  }

  /** Every move that is allowed. */
  public List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    for (int from = 0; from < size(); from++) {
      for (int to = 0; to < size(); to++) {
        Move move = new Move(from, to);
        if (allows(move)) {
          moves.add(move);
        }
      }
    }
    return moves;
  }

  public Position apply(Move move) {
    if (!allows(move)) {
      throw new IllegalArgumentException("the move " + move + " is not allowed in " + this);
    }
    List<String> next = new ArrayList<>(tubes);
    next.set(move.to(), tube(move.to()) + top(move.from()));
    next.set(move.from(), tube(move.from()).substring(0, tube(move.from()).length() - 1));
    return new Position(next, capacity);
  }

  /**
   * Whether there are no moves, or only ones that go round in a circle. Any move can be taken back
   * until it clears a tube's top colour, so the question is whether any top colour can be cleared.
   */
  public boolean stuck() {
    return !won() && !tubes.contains("") && IntStream.range(0, size()).noneMatch(this::canClear);
  }

  private boolean canClear(int index) {
    int room = 0;
    for (int other = 0; other < size(); other++) {
      if (other != index && top(other) == top(index)) {
        room += capacity - tube(other).length();
      }
    }
    return room >= topRun(index);
  }

  private int topRun(int index) {
    String tube = tube(index);
    int run = 0;
    while (run < tube.length() && tube.charAt(tube.length() - 1 - run) == top(index)) {
      run++;
    }
    return run;
  }

  @Override
  public String toString() {
    return IntStream.range(0, size()).mapToObj(this::notation).collect(Collectors.joining("/"));
  }
}
