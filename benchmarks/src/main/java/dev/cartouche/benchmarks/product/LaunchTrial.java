package dev.cartouche.benchmarks.product;

import dev.cartouche.benchmarks.floors.BareWindow;
import java.util.List;

/** From starting the launcher until the shelf is on the screen. */
@Needs(Program.XVFB)
public final class LaunchTrial implements Trial {
  static final String FLOOR = "launch floor";

  private static final int ROUNDS = 9;

  @Override
  public void run(Bench bench, Table table) throws Exception {
    firstLaunch(bench);
    Samples ours = new Samples();
    Samples floor = new Samples();
    for (int round = 0; round < Bench.rounds(ROUNDS); round++) {
      floor.add(floorMillis(bench));
      try (Window shelf = new Window(bench, bench.cartouche())) {
        ours.add(shelf.launchMillis());
      }
    }
    table.add("launch to the shelf's first frame", ours.median(), FLOOR, floor.median(), "ms", 1.3);
  }

  /** Fills whatever caches the floor, the launcher, the host and the graphics driver keep. */
  static void firstLaunch(Bench bench) throws Exception {
    floorMillis(bench);
    bench.settle(
        () -> {
          try (Window shelf = new Window(bench, bench.cartouche())) {
            shelf.awaitQuiet();
          }
        });
  }

  static double floorMillis(Bench bench) throws Exception {
    try (Window bare = new Window(bench, bench.java(List.of("lwjgl"), BareWindow.class))) {
      return bare.launchMillis();
    }
  }
}
