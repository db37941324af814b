package dev.cartouche.testkit;

import dev.cartouche.core.frame.Regions;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import java.util.function.BiPredicate;

/** Checks that a screen suits every window. */
public final class LayoutAssertions {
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
  private static final double LEAST_BUTTON = 48;
  private static final double SLACK = 0.01;

  private LayoutAssertions() {}

  /**
   * Resizes the window through nine shapes from 360x640 to 3840x2160. In each, the open card or
   * else the screen must have the expected region, nothing off screen, nothing that overlaps, and
   * no button under 48 dp. The window then gets its size back, and some twenty ticks have passed.
   *
   * @throws AssertionError naming the region and the window
   */
  public static void assertFits(Player player, String expectedId) {
    assertFits(player, expectedId, (upper, lower) -> false);
  }

  /** The same, where some regions may lie over others: the test is given the upper one first. */
  public static void assertFits(
      Player player, String expectedId, BiPredicate<Region, Region> mayCover) {
    Rect before = player.window();
    for (int[] size : SIZES) {
      player.resize(size[0], size[1]);
      Rect window = player.window();
      List<Region> front = new Regions(player.regions()).inFront();
      require(
          front.stream().anyMatch(region -> region.id().equals(expectedId)),
          expectedId + " is missing",
          window);
      for (int i = 0; i < front.size(); i++) {
        Region region = front.get(i);
        Rect bounds = region.bounds();
        require(
            area(bounds.intersect(window)) > area(bounds) - SLACK, region + " is cut off", window);
        require(
            !region.role().equals("button")
                || Math.min(bounds.width(), bounds.height()) > LEAST_BUTTON - SLACK,
            region + " is too small",
            window);
        for (Region lower : front.subList(0, i)) {
          require(
              lower.role().equals("dialog")
                  || area(bounds.intersect(lower.bounds())) < SLACK
                  || mayCover.test(region, lower),
              region + " overlaps " + lower,
              window);
        }
      }
    }
    player.resize((int) before.width(), (int) before.height());
  }

  private static double area(Rect rect) {
    return rect.width() * rect.height();
  }

  private static void require(boolean holds, String fault, Rect window) {
    if (!holds) {
      throw new AssertionError(fault + " in the window " + window);
    }
  }
}
