package dev.cartouche.benchmarks.product;

/** The processor time that the host and its guests use while the player does nothing. */
@Needs({Program.XVFB, Program.XDOTOOL})
public final class RestTrial implements Trial {
  private static final long WATCH_MILLIS = 5000;

  /** For the jobs that a game has started, and the compiler, to finish. */
  private static final long SETTLING_MILLIS = 2000;

  @Override
  public void run(Bench bench, Table table) throws Exception {
    LaunchTrial.firstLaunch(bench);
    try (Window shelf = new Window(bench, bench.cartouche())) {
      watch("shelf at rest", shelf, table);
      shelf.send("windowunmap WINDOW");
      watch("shelf minimised", shelf, table);
    }
    try (Window game = Window.playing(bench, Bench.GAMES.get(0))) {
      game.send("windowunmap WINDOW");
      watch(Bench.GAMES.get(0).getKey() + " minimised", game, table);
    }
  }

  private static void watch(String what, Window window, Table table) throws Exception {
    Thread.sleep(SETTLING_MILLIS);
    window.awaitQuiet();
    long began = System.nanoTime();
    double before = window.processorMillis();
    Thread.sleep(WATCH_MILLIS);
    double used = window.processorMillis() - before;
    table.add(what, used, "a whole core", (System.nanoTime() - began) / 1e6, "ms", 0.02);
  }
}
