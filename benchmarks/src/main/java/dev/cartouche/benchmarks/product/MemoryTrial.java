package dev.cartouche.benchmarks.product;

import dev.cartouche.benchmarks.floors.PlainFrame;
import java.util.List;
import java.util.Map;

/** The memory of the host and all its guests, once a game has made its textures and music. */
@Needs({Program.XVFB, Program.XDOTOOL})
public final class MemoryTrial implements Trial {
  private static final long PLAY_MILLIS = 6000;
  private static final String FLOOR = "plain frame";
  private static final double TARGET = 1.7;

  @Override
  public void run(Bench bench, Table table) throws Exception {
    LaunchTrial.firstLaunch(bench);
    bench.settle(() -> Window.playing(bench, Bench.GAMES.get(0)).close());
    Footprint floor =
        settled(new Window(bench, bench.java(List.of("lwjgl", "joml"), PlainFrame.class)));
    for (Map.Entry<String, Integer> game : Bench.GAMES) {
      add(table, game.getKey(), settled(Window.playing(bench, game)), floor);
    }
    String id = Bench.GAMES.get(1).getKey();
    Shelf shelf = new Shelf(bench);
    Window window = new Window(bench, bench.cartouche());
    shelf.pick(window, id);
    Footprint picked = settled(window);
    add(table, id + " from the shelf", picked, floor);
    table.add("  at the peak", picked.peak(), FLOOR, floor.peak(), "MiB");
  }

  private static Footprint settled(Window window) throws Exception {
    try (window) {
      Thread.sleep(PLAY_MILLIS);
      return window.footprint();
    }
  }

  private static void add(Table table, String game, Footprint ours, Footprint floor) {
    table.add("memory, host and " + game, ours.resident(), FLOOR, floor.resident(), "MiB", TARGET);
    table.add("  with shared pages counted once", ours.distinct(), FLOOR, floor.distinct(), "MiB");
  }
}
