package dev.cartouche.knot;

import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a player of Knot does again and again. */
final class Knot {
  static final Path JAR = Path.of(System.getProperty("cartridge.jar"));

  private Knot() {}

  static Player onTitle(Path data) {
    return Player.start(JAR, data);
  }

  static Player inLevel(Path data, int level) {
    return Player.start(JAR, data, Options.defaults().level(level));
  }

  /** Each end's id, and the place of its peg. */
  static Map<String, String> ends(Player player) {
    Map<String, String> ends = new TreeMap<>();
    for (Region region : player.regions("end-")) {
      ends.put(region.id(), region.value());
    }
    return ends;
  }

  static List<String> emptyPegs(Player player) {
    Map<String, String> ends = ends(player);
    return player.regions("peg-").stream()
        .map(Region::id)
        .filter(id -> !ends.containsValue(place(id)))
        .toList();
  }

  static String place(String pegId) {
    return pegId.substring("peg-".length());
  }

  static void followHint(Player player) {
    player.tap("hint");
    String[] move = player.value("hint").split(" ", 2);
    player.drag(move[0], move[1]);
  }

  /** Plays on without waiting for any animation, then gives the result its five seconds. */
  static void winByHints(Player player) {
    for (int move = 0; move < 12 && !ends(player).isEmpty(); move++) {
      followHint(player);
    }
    awaitResult(player);
  }

  static void awaitResult(Player player) {
    for (int step = 0; step < 10 && !player.sees("result"); step++) {
      player.waitSeconds(0.5);
    }
  }

  /** Picks an end up with the pointer, and carries it to a peg without letting go. */
  static void carry(Player player, String end, String peg) {
    player.press(end);
    player.move(peg);
  }
}
