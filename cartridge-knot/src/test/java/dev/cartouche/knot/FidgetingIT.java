package dev.cartouche.knot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FidgetingIT {
  private static final List<String> KEYS = List.of("up", "down", "left", "right", "space", "h");

  @Test
  void aJumbleOfHalfFinishedGesturesLeavesTheScreenAndTheSaveInAgreement(@TempDir Path data) {
    Random random = new Random(4);
    try (Player player = Knot.inLevel(data, 10)) {
      for (int turn = 0; turn < 70 && Knot.ends(player).size() > 8; turn++) {
        List<Region> pieces =
            player.regions().stream().filter(r -> r.role().equals("piece")).toList();
        String from = pieces.get(random.nextInt(pieces.size())).id();
        String to = pieces.get(random.nextInt(pieces.size())).id();
        Knot.carry(player, from, to);
        switch (random.nextInt(6)) {
          case 0 -> player.resize(360 + random.nextInt(900), 640 + random.nextInt(400));
          case 1 -> player.move(random.nextInt(3000) - 1000, random.nextInt(3000) - 1000);
          default -> player.key(KEYS.get(random.nextInt(KEYS.size())));
        }
        player.release();
        player.key(KEYS.get(random.nextInt(KEYS.size())));
      }
      Map<String, String> position = Knot.ends(player);
      String moves = player.value("moves");
      assertThat(Integer.parseInt(moves)).isGreaterThan(3);
      player.quitAndResume();
      assertThat(Knot.ends(player)).isEqualTo(position);
      assertThat(player.value("moves")).isEqualTo(moves);
    }
  }
}
