package dev.cartouche.knot.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Makes a level by hill climbing: it lays one rope somewhere else, and keeps the change unless the
 * layout is then further from its recipe. Any change to the draws changes the players' levels.
 */
final class Generator {
  /** Steps after which a climb is taken to be stuck. */
  private static final int PATIENCE = 1000;

  private final Recipe recipe;
  private final Grid grid;

  /** The Java specification fixes this class's algorithm, so every JVM draws the same numbers. */
  private final Random random;

  /** Every way a rope may lie at the start. */
  private final List<Rope> spans = new ArrayList<>();

  Generator(Recipe recipe) {
    this.recipe = recipe;
    this.grid = recipe.grid();
    this.random = new Random(recipe.seed());
    List<Peg> pegs = grid.pegs();
    for (int a = 0; a < pegs.size(); a++) {
      for (int b = a + 1; b < pegs.size(); b++) {
        if (isClear(pegs.get(a), pegs.get(b), pegs)) {
          spans.add(new Rope(0, pegs.get(a), pegs.get(b)));
        }
      }
    }
  }

  Level generate(int number) {
    while (true) {
      List<Rope> ropes = climb();
      if (shortfall(ropes) == 0) {
        Optional<Solution> solution = Solver.solve(grid, ropes);
        if (solution.isPresent() && solution.get().shortest()) {
          int fewestMoves = solution.get().moves().size();
          if (fewestMoves <= recipe.par()) {
            return new Level(number, grid, ropes, recipe.par(), fewestMoves);
          }
        }
      }
    }
  }

  private static boolean isClear(Peg a, Peg b, List<Peg> pegs) {
    boolean neighbors = Geometry.squaredDistance(a, b) <= 2;
    if (neighbors) {
      return false;
    }
    for (Peg peg : pegs) {
      if (Geometry.grazes(a, b, peg)) {
        return false;
      }
    }
    return true;
  }

  private List<Rope> climb() {
    List<Rope> ropes = new ArrayList<>();
    while (ropes.size() < recipe.ropes()) {
      ropes.add(draw(ropes.size(), ropes));
    }
    int shortfall = shortfall(ropes);
    for (int step = 0; step < PATIENCE && shortfall > 0; step++) {
      int id = random.nextInt(ropes.size());
      Rope before = ropes.set(id, draw(id, ropes));
      int now = shortfall(ropes);
      if (now <= shortfall) {
        shortfall = now;
      } else {
        ropes.set(id, before);
      }
    }
    return ropes;
  }

  /** A random place for one rope, on pegs that no other uses. */
  private Rope draw(int id, List<Rope> ropes) {
    long taken = 0;
    for (Rope rope : ropes) {
      taken |= rope.id() == id ? 0 : grid.bits(rope);
    }
    while (true) {
      Rope span = spans.get(random.nextInt(spans.size()));
      if ((grid.bits(span) & taken) == 0) {
        return new Rope(id, span.a(), span.b());
      }
    }
  }

  /** How far a layout is from its recipe; 0 when it will do. */
  private int shortfall(List<Rope> ropes) {
    Tangle tangle = new Tangle(ropes);
    int uncrossed = ropes.size() - tangle.crossedRopes().size();
    return uncrossed
        + Math.max(0, recipe.crossings() - tangle.crossings())
        + Math.max(0, recipe.shortest() - tangle.cover())
        + unusedLines(ropes);
  }

  /** Rows and columns with no end on them: a tangle in one corner looks lost on its board. */
  private int unusedLines(List<Rope> ropes) {
    int columns = 0;
    int rows = 0;
    for (Rope rope : ropes) {
      columns |= 1 << rope.a().column() | 1 << rope.b().column();
      rows |= 1 << rope.a().row() | 1 << rope.b().row();
    }
    return grid.columns() - Integer.bitCount(columns) + grid.rows() - Integer.bitCount(rows);
  }
}
