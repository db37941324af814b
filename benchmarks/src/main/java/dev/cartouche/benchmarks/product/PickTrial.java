package dev.cartouche.benchmarks.product;

import dev.cartouche.runtime.text.Json;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** From letting go of the mouse button on a shelf at rest until the game's first frame is shown. */
public final class PickTrial implements Trial {

  private static final int ROUNDS = 3;

  @Override
  public void run(Bench bench, Table table) throws Exception {
    LaunchTrial.firstLaunch(bench);
    Path script = Files.writeString(bench.folder("pick").resolve("script"), "dump\n");
    ProcessBuilder dump = bench.cartouche("run", "--script", script.toString());
    dump.environment().put("CARTOUCHE_NO_ARCHIVE", "1");
    String shelf = Bench.outputOf(dump).get(0);
    for (Map.Entry<String, Integer> game : Bench.GAMES) {
      String id = game.getKey();
      String place = middleOf("cartridge-" + id, shelf);
      bench.settle(() -> pickMillis(bench, id, place));
      Samples ours = new Samples();
      Samples floor = new Samples();
      for (int round = 0; round < Bench.rounds(ROUNDS); round++) {
        floor.add(LaunchTrial.floorMillis(bench));
        ours.add(pickMillis(bench, id, place));
      }
      String what = "pick to first frame, " + id;
      table.add(what, ours.median(), LaunchTrial.FLOOR, floor.median(), "ms", 0.5);
    }
  }

  private static double pickMillis(Bench bench, String id, String place) throws Exception {
    HostLog log = new HostLog(bench);
    try (Window shelf = new Window(bench, bench.cartouche())) {
      shelf.awaitQuiet();
      shelf.send("mousemove --window WINDOW " + place + " mousedown 1 sleep 0.1");
      long picked = System.currentTimeMillis();
      shelf.send("mouseup 1");
      return log.awaitFirstFrame(id) - picked;
    }
  }

  private static String middleOf(String id, String dump) throws Json.Malformed {
    Object regions = Json.read(dump.getBytes(StandardCharsets.UTF_8)).get("regions");
    for (Object each : regions instanceof List<?> list ? list : List.of()) {
      if (each instanceof Map<?, ?> region && id.equals(region.get("id"))) {
        return middle(region, "x", "w") + " " + middle(region, "y", "h");
      }
    }
    throw new IllegalStateException("The shelf has no " + id);
  }

  private static long middle(Map<?, ?> region, String start, String length) {
    return Math.round(
        Double.parseDouble(String.valueOf(region.get(start)))
            + Double.parseDouble(String.valueOf(region.get(length))) / 2);
  }
}
