package dev.cartouche.sort.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SolverTest {
  @Property(seed = "1", tries = 300)
  void agreesWithBreadthFirstSearch(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 4) int colors,
      @ForAll @IntRange(max = 3) int spares,
      @ForAll @IntRange(max = 6) int played,
      @ForAll @IntRange(min = Position.USUAL, max = Position.TALL) int capacity) {
    Position start =
        Deals.random(seed, colors, Math.min(spares, 10 - capacity - colors), capacity, played);
    Optional<Integer> fewest =
        Deals.reachable(start).entrySet().stream()
            .filter(entry -> entry.getKey().won())
            .map(Map.Entry::getValue)
            .findFirst();
    Optional<List<Move>> solution = Solver.solve(start);
    assertThat(solution.map(List::size)).isEqualTo(fewest);
    solution.ifPresent(moves -> assertThat(after(start, moves).won()).isTrue());
  }

  @Test
  void knowsAnImpossibleDealAndAFinishedOne() {
    assertThat(Solver.solve(Position.parse("ABBA/ABBA/-"))).isEmpty();
    assertThat(Solver.solve(Position.parse("AAAA/-/BBBB"))).contains(List.of());
  }

  @Property(seed = "2", tries = 8)
  void solvesFourteenColoursHoweverTheyAreNamedAndOrdered(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 5) int spares) {
    Position deal = Deals.random(seed, 14, spares, 0);
    Position renamed = Deals.sorted(Position.parse(deal.toString().replace('A', 'Z')));
    Optional<List<Move>> solution = Solver.solve(deal);
    assertThat(solution.map(List::size)).isEqualTo(Solver.solve(renamed).map(List::size));
    solution.ifPresent(moves -> assertThat(after(deal, moves).won()).isTrue());
  }

  @Property(seed = "3", tries = 150)
  void adviceIsABestMoveOrTheLastGoodPosition(
      @ForAll long seed, @ForAll @IntRange(max = 14) int played) {
    Random random = new Random(seed);
    Attempt attempt = Attempt.of(Levels.make(15 + random.nextInt(10)));
    for (int i = 0; i < played && !attempt.position().moves().isEmpty(); i++) {
      List<Move> moves = attempt.position().moves();
      attempt = attempt.play(moves.get(random.nextInt(moves.size())));
    }
    Advice advice = Advice.on(attempt);
    if (advice instanceof Advice.Play play) {
      assertThat(Solver.solve(attempt.play(play.move()).position()).orElseThrow())
          .hasSize(Solver.solve(attempt.position()).orElseThrow().size() - 1);
    } else {
      int kept = ((Advice.GoBack) advice).movesKept();
      assertThat(Solver.solve(attempt.backTo(kept).position())).isPresent();
      assertThat(Solver.solve(attempt.backTo(kept + 1).position())).isEmpty();
    }
  }

  private static Position after(Position start, List<Move> moves) {
    Position position = start;
    for (Move move : moves) {
      position = position.apply(move);
    }
    return position;
  }
}
