package dev.cartouche.sort;

import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.rules.Solver;
import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a player of Woody Sort does again and again. */
final class Sort {
  static final Path JAR = Path.of(System.getProperty("cartridge.jar"));

  private Sort() {}

  static Player inLevel(Path data, int level) {
    return Player.start(JAR, data, Options.defaults().level(level));
  }

  static Position position(Player player) {
    String deal =
        player.regions("tube-").stream().map(Region::value).collect(Collectors.joining("/"));
    return Position.parse(deal, (int) deal.chars().filter(ball -> ball == 'A').count());
  }

  static List<Move> solution(Player player) {
    return Solver.solve(position(player)).orElseThrow();
  }

  static void tap(Player player, Move move) {
    player.tap("tube-" + move.from());
    player.tap("tube-" + move.to());
  }

  /** Plays a shortest solution with no waits, then gives the result its two seconds. */
  static void win(Player player, Consumer<Move> play) {
    solution(player).forEach(play);
    player.waitSeconds(1.8);
  }

  static void winByTaps(Player player) {
    win(player, move -> tap(player, move));
  }

  /** Makes the fewest moves that lead to a position of some kind. */
  static void reach(Player player, Predicate<Position> wanted) {
    Map<Position, List<Move>> ways = new HashMap<>(Map.of(position(player), List.of()));
    Deque<Position> queue = new ArrayDeque<>(ways.keySet());
    while (!wanted.test(queue.element())) {
      Position position = queue.remove();
      for (Move move : position.moves()) {
        List<Move> way = Stream.concat(ways.get(position).stream(), Stream.of(move)).toList();
        if (ways.putIfAbsent(position.apply(move), way) == null) {
          queue.add(position.apply(move));
        }
      }
    }
    ways.get(queue.element()).forEach(move -> tap(player, move));
  }

  /** Makes a move with the cursor: along a row, or to the next if the tube is in another. */
  static void steer(Player player, Move move, Consumer<String> press, String accept) {
    for (int index : List.of(move.from(), move.to())) {
      Region tube = player.region("tube-" + index);
      if (!player.sees("cursor")) {
        press.accept("right");
      }
      for (int step = 0; step < 12 && !player.value("cursor").equals(tube.id()); step++) {
        double down = tube.pickY() - player.region("cursor").pickY();
        String along = tube.pickX() < player.region("cursor").pickX() ? "left" : "right";
        press.accept(down > 1 ? "down" : down < -1 ? "up" : along);
      }
      press.accept(accept);
    }
  }
}
