package dev.cartouche.sort.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Small deals, and the slow sure answers about them. */
final class Deals {
  private Deals() {}

  /** A shuffled deal, played on at random for a few moves. */
  static Position random(long seed, int colors, int spares, int moves) {
    return random(seed, colors, spares, Position.USUAL, moves);
  }

  static Position random(long seed, int colors, int spares, int capacity, int moves) {
    Random random = new Random(seed);
    List<String> balls = new ArrayList<>();
    for (int i = 0; i < capacity * colors; i++) {
      balls.add(Character.toString('A' + i / capacity));
    }
    Collections.shuffle(balls, random);
    String tubes = String.join("", balls).replaceAll(".".repeat(capacity), "/$0").substring(1);
    Position position = Position.parse(tubes + "/-".repeat(spares), capacity);
    for (int i = 0; i < moves && !position.moves().isEmpty(); i++) {
      position = position.apply(position.moves().get(random.nextInt(position.moves().size())));
    }
    return position;
  }

  /** Every position that can be reached, with its distance, by breadth-first search. */
  static Map<Position, Integer> reachable(Position start) {
    Map<Position, Integer> distances = new LinkedHashMap<>(Map.of(sorted(start), 0));
    Deque<Position> queue = new ArrayDeque<>(distances.keySet());
    while (!queue.isEmpty()) {
      Position position = queue.remove();
      for (Move move : position.moves()) {
        Position next = sorted(position.apply(move));
        if (distances.putIfAbsent(next, distances.get(position) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return distances;
  }

  static Position sorted(Position position) {
    return new Position(position.tubes().stream().sorted().toList(), position.capacity());
  }
}
