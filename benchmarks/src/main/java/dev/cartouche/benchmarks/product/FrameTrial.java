package dev.cartouche.benchmarks.product;

import java.util.List;
import java.util.Map;

/** Each game's busiest scene in motion, taking turns with the plain frame. */
@Needs(Program.XVFB)
public final class FrameTrial implements Trial {
  @Override
  public void run(Bench bench, Table table) throws Exception {
    for (Map.Entry<String, Integer> game : Bench.GAMES) {
      String id = game.getKey();
      String data = bench.folder("frame-" + id).toString();
      String plugins = bench.root().resolve("plugins").toString();
      List<String> lines =
          Bench.outputOf(
              bench.java(FrameTimer.class, id, game.getValue().toString(), data, plugins));
      Samples ours = samples(lines, FrameTimer.GAME);
      double plain = samples(lines, FrameTimer.PLAIN).median();
      table.add("median frame, " + id, ours.median(), "plain frame", plain, "ms", 0.4);
      table.add(
          "99th percentile, " + id, ours.percentile(99), "its median", ours.median(), "ms", 2);
    }
  }

  private static Samples samples(List<String> lines, String prefix) {
    Samples samples = new Samples();
    lines.stream()
        .filter(line -> line.startsWith(prefix))
        .forEach(line -> samples.add(Double.parseDouble(line.substring(prefix.length()))));
    return samples;
  }
}
