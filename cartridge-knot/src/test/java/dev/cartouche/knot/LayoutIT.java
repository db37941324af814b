package dev.cartouche.knot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutIT {
  private static final int[][] SIZES = {
    {360, 640},
    {640, 360},
    {540, 960},
    {960, 540},
    {800, 800},
    {800, 600},
    {360, 1100},
    {1400, 400},
    {3840, 2160}
  };

  @Test
  void everyScreenFitsEveryWindow(@TempDir Path data) {
    try (Player player = Knot.inLevel(data, 10)) {
      player.tap("hint");
      assertFits(player, "toast");
      player.tap("pause");
      assertFits(player, "resume");
      player.tap("resume");
      player.tap("help");
      assertFits(player, "close");
      player.tap("close");
      Knot.winByHints(player);
      assertFits(player, "total-stars");
      player.tap("level-select");
      assertFits(player, "level-10");
      player.tap("level-1");
      assertFits(player, "peg-2-2");
      Knot.winByHints(player);
      assertFits(player, "next");
      player.tap("next");
      player.tap("home");
      player.tap("back");
      assertFits(player, "continue");
    }
  }

  private static void assertFits(Player player, String expectedId) {
    for (int[] size : SIZES) {
      player.resize(size[0], size[1]);
      Rect window = player.window();
      List<Region> front = inFront(player.regions());
      assertThat(front).extracting(Region::id).contains(expectedId);
      for (Region region : front) {
        Rect bounds = region.bounds();
        assertThat(area(bounds.intersect(window)))
            .as("%s inside %s", region, window)
            .isGreaterThan(area(bounds) - 0.01);
        if (region.role().equals("button")) {
          assertThat(Math.min(bounds.width(), bounds.height()))
              .as("%s", region)
              .isGreaterThan(47.99);
        }
        for (Region other : front.subList(0, front.indexOf(region))) {
          boolean onItsPeg =
              region.id().startsWith("end-") && other.id().equals("peg-" + region.value());
          if (!onItsPeg && !other.role().equals("dialog")) {
            assertThat(area(bounds.intersect(other.bounds())))
                .as("%s over %s in %s", region, other, window)
                .isLessThan(0.01);
          }
        }
      }
    }
  }

  /** The open card and what is on it, or else the whole screen. */
  private static List<Region> inFront(List<Region> regions) {
    List<Region> front = new ArrayList<>();
    for (Region region : regions) {
      if (region.role().equals("dialog")) {
        front.clear();
      }
      front.add(region);
    }
    return front;
  }

  private static double area(Rect rect) {
    return rect.width() * rect.height();
  }
}
