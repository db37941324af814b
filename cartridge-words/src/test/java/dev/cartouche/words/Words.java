package dev.cartouche.words;

import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import dev.cartouche.words.rules.lexicon.Lexicon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a player of Word Scramble does again and again. */
final class Words {
  static final Path JAR = Path.of(System.getProperty("cartridge.jar"));
  static final Lexicon LEXICON = Lexicon.load();

  private Words() {}

  static Player atLevel(Path data, int level) {
    return Player.start(JAR, data, Options.defaults().level(level));
  }

  /** Resumes a run whose word is DECIMAL, dealt as LMDIACE. */
  static Player atDecimal(Path data) throws IOException {
    Files.createDirectories(data.resolve("saves"));
    try (var save = Words.class.getResourceAsStream("/decimal.json")) {
      Files.copy(save, data.resolve("saves/words.json"));
    }
    return atLevel(data, 14);
  }

  /** The tiles' letters, in the order dealt. */
  static String tiles(Player player) {
    return player.regions("tile-").stream().map(Region::label).collect(Collectors.joining());
  }

  /** The slots, with a dash for each empty one. */
  static String row(Player player) {
    return player.regions("slot-").stream()
        .map(slot -> slot.value().isEmpty() ? "-" : slot.value())
        .collect(Collectors.joining());
  }

  /** The tiles below the slots, in reading order. */
  static List<Region> poolTiles(Player player) {
    List<Region> slots = player.regions("slot-");
    double below = slots.get(slots.size() - 1).bounds().bottom();
    return player.regions("tile-").stream()
        .filter(tile -> tile.bounds().y() > below)
        .sorted(Comparator.comparingDouble(Region::pickY).thenComparingDouble(Region::pickX))
        .toList();
  }

  static String pool(Player player) {
    return poolTiles(player).stream().map(Region::label).collect(Collectors.joining());
  }

  /** The id of a tile in the pool with this letter. */
  static String tile(Player player, char letter) {
    return poolTiles(player).get(pool(player).indexOf(letter)).id();
  }

  /** A word that the tiles make, in capitals. */
  static String answer(Player player) {
    return LEXICON.anagrams(tiles(player)).get(0).toUpperCase(Locale.ROOT);
  }

  static int number(Player player, String id) {
    return Integer.parseInt(player.value(id));
  }

  /** Walks the cursor to a tile in the pool, which may have two rows, and places it. */
  static void placeByGamepad(Player player, String id) {
    Region tile = player.region(id);
    for (int step = 0; step < 12 && !player.value("cursor").equals(id); step++) {
      double down = tile.pickY() - player.region("cursor").pickY();
      String along = tile.pickX() < player.region("cursor").pickX() ? "left" : "right";
      player.pad(down > 1 ? "down" : down < -1 ? "up" : along);
    }
    player.pad("a");
  }
}
