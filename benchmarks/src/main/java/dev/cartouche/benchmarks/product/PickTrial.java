package dev.cartouche.benchmarks.product;

import java.util.Map;

/** From letting go of the mouse button on a shelf at rest until the game's first frame is shown. */
@Needs({Program.XVFB, Program.XDOTOOL})
public final class PickTrial implements Trial {

  private static final int ROUNDS = 5;

  @Override
  public void run(Bench bench, Table table) throws Exception {
    LaunchTrial.firstLaunch(bench);
    Shelf shelf = new Shelf(bench);
    for (Map.Entry<String, Integer> game : Bench.GAMES) {
      String id = game.getKey();
      bench.settle(() -> pickMillis(bench, shelf, id));
      Samples ours = new Samples();
      Samples floor = new Samples();
      for (int round = 0; round < Bench.rounds(ROUNDS); round++) {
        floor.add(LaunchTrial.floorMillis(bench));
        ours.add(pickMillis(bench, shelf, id));
      }
      String what = "pick to first frame, " + id;
      table.add(what, ours.median(), LaunchTrial.FLOOR, floor.median(), "ms", 0.5);
    }
  }

  private static double pickMillis(Bench bench, Shelf shelf, String id) throws Exception {
    HostLog log = new HostLog(bench);
    try (Window window = new Window(bench, bench.cartouche())) {
      long picked = shelf.pick(window, id);
      return log.awaitFirstFrame(id) - picked;
    }
  }
}
