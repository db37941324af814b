package dev.cartouche.benchmarks.product;

import java.util.List;
import java.util.Map;

/** Each game's busiest scene in motion, taking turns with the plain frame. */
@Needs(Program.XVFB)
public final class FrameTrial implements Trial {
  @Override
  public void run(Bench bench, Table table) throws Exception {
    for (Map.Entry<String, Integer> game : Bench.GAMES) {
      measure(bench, table, game.getKey(), game.getValue());
    }
    measure(bench, table, Gestures.BIG_STROKE, 1);
    measure(bench, table, Gestures.BIG_PAN, 1);
  }

  /** A scene's name is its game's id, and perhaps more words. */
  private static void measure(Bench bench, Table table, String scene, int level) throws Exception {
    String data = bench.folder("frame-" + scene).toString();
    String plugins = bench.root().resolve("plugins").toString();
    List<String> lines =
        Bench.outputOf(bench.java(FrameTimer.class, scene, String.valueOf(level), data, plugins));
    Samples ours = samples(lines, FrameTimer.GAME);
    double plain = samples(lines, FrameTimer.PLAIN).median();
    table.add("median frame, " + scene, ours.median(), "plain frame", plain, "ms", 0.4);
    table.add(
        "99th percentile, " + scene, ours.percentile(99), "its median", ours.median(), "ms", 2);
  }

  private static Samples samples(List<String> lines, String prefix) {
    Samples samples = new Samples();
    lines.stream()
        .filter(line -> line.startsWith(prefix))
        .forEach(line -> samples.add(Double.parseDouble(line.substring(prefix.length()))));
    return samples;
  }
}
