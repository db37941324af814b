package dev.cartouche.benchmarks;

import dev.cartouche.benchmarks.product.Bench;
import dev.cartouche.benchmarks.product.BoundaryTrial;
import dev.cartouche.benchmarks.product.FrameTrial;
import dev.cartouche.benchmarks.product.LaunchTrial;
import dev.cartouche.benchmarks.product.ListTrial;
import dev.cartouche.benchmarks.product.MemoryTrial;
import dev.cartouche.benchmarks.product.PickTrial;
import dev.cartouche.benchmarks.product.Program;
import dev.cartouche.benchmarks.product.RestTrial;
import dev.cartouche.benchmarks.product.SandboxTrial;
import dev.cartouche.benchmarks.product.Table;
import dev.cartouche.benchmarks.product.Trial;
import dev.cartouche.benchmarks.product.WebTrial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs the trials of the whole product that are named, then any JMH benchmarks; or else all. */
public final class Main {
  private static final List<Map.Entry<String, Trial>> TRIALS =
      List.of(
          Map.entry("launch", new LaunchTrial()),
          Map.entry("pick", new PickTrial()),
          Map.entry("sandbox", new SandboxTrial()),
          Map.entry("frame", new FrameTrial()),
          Map.entry("boundary", new BoundaryTrial()),
          Map.entry("list", new ListTrial()),
          Map.entry("memory", new MemoryTrial()),
          Map.entry("rest", new RestTrial()),
          Map.entry("web", new WebTrial()));

  private Main() {}

  public static void main(String[] names) throws Exception {
    List<String> others = new ArrayList<>(List.of(names));
    try (Bench bench = new Bench(Path.of(System.getProperty("cartouche.root")))) {
      Table table = new Table();
      for (Map.Entry<String, Trial> trial : TRIALS) {
        boolean wanted = others.removeIf(trial.getKey()::equalsIgnoreCase) || names.length == 0;
        if (wanted && !Program.skips(trial.getKey(), trial.getValue().getClass())) {
          trial.getValue().run(bench, table);
        }
      }
    }
    if (names.length == 0 || !others.isEmpty()) {
      Compare.run(others, TRIALS.stream().map(Map.Entry::getKey).toList());
    }
  }
}
