package dev.cartouche.knot.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Layouts for tests, written as "00-21 10-22": a column and a row for each end. */
final class Layouts {
  private Layouts() {}

  static List<Rope> parse(String text) {
    List<Rope> ropes = new ArrayList<>();
    for (String rope : text.split(" ", -1)) {
      ropes.add(new Rope(ropes.size(), peg(rope.substring(0, 2)), peg(rope.substring(3))));
    }
    return ropes;
  }

  static String print(List<Rope> ropes) {
    return ropes.stream()
        .map(
            rope ->
                "" + rope.a().column() + rope.a().row() + "-" + rope.b().column() + rope.b().row())
        .collect(Collectors.joining(" "));
  }

  static Peg peg(String text) {
    return new Peg(text.charAt(0) - '0', text.charAt(1) - '0');
  }

  static State start(int columns, int rows, String text) {
    return new Level(1, new Grid(columns, rows), parse(text), 3, 1).start();
  }

  /** Ropes on random pegs, less those that would have left already. */
  static State scattered(Grid grid, int count, long seed) {
    List<Peg> pegs = new ArrayList<>(grid.pegs());
    Collections.shuffle(pegs, new Random(seed));
    List<Rope> ropes = new ArrayList<>();
    for (int id = 0; id < count; id++) {
      ropes.add(new Rope(id, pegs.get(2 * id), pegs.get(2 * id + 1)));
    }
    return new State(new Level(1, grid, ropes, count, 1), new Tangle(ropes).crossedRopes(), 0, 0);
  }
}
