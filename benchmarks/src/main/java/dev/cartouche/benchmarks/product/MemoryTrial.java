package dev.cartouche.benchmarks.product;

import dev.cartouche.benchmarks.floors.PlainFrame;
import java.util.List;
import java.util.Map;

/** The resident memory of the host and all its guests, a few seconds into a busy level. */
public final class MemoryTrial implements Trial {
  private static final long PLAY_MILLIS = 3000;

  @Override
  public void run(Bench bench, Table table) throws Exception {
    bench.settle(() -> Window.playing(bench, Bench.GAMES.get(0)).close());
    double floor;
    try (Window plain = new Window(bench, bench.java(List.of("lwjgl", "joml"), PlainFrame.class))) {
      Thread.sleep(PLAY_MILLIS);
      floor = plain.residentMebibytes();
    }
    for (Map.Entry<String, Integer> game : Bench.GAMES) {
      try (Window window = Window.playing(bench, game)) {
        Thread.sleep(PLAY_MILLIS);
        String what = "memory, host and " + game.getKey();
        table.add(what, window.residentMebibytes(), "plain frame", floor, "MiB", 1.7);
      }
    }
  }
}
