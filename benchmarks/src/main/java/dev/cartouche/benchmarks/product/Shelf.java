package dev.cartouche.benchmarks.product;

import dev.cartouche.runtime.text.Json;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Knows where the cartridges stand, and picks one with the mouse. */
final class Shelf {
  private static final long PRESS_MILLIS = 100;

  private final Bench bench;
  private final String dump;

  Shelf(Bench bench) throws Exception {
    this.bench = bench;
    Path script = Files.writeString(bench.folder("pick").resolve("script"), "dump\n");
    ProcessBuilder run = bench.cartouche("run", "--script", script.toString());
    run.environment().put("CARTOUCHE_NO_ARCHIVE", "1");
    dump = Bench.outputOf(run).get(0);
  }

  /** Clicks a cartridge once the window is at rest, and returns when the button was let go. */
  long pick(Window window, String id) throws Exception {
    window.awaitQuiet();
    window.send("mousemove --window WINDOW " + middleOf("cartridge-" + id));
    // An xdotool that is already running, so that its own start is not counted.
    try (Writer hand =
        bench.program(List.of("xdotool", "-")).start().outputWriter(StandardCharsets.UTF_8)) {
      hand.append("mousedown 1\n").flush();
      Thread.sleep(PRESS_MILLIS);
      long released = System.currentTimeMillis();
      hand.append("mouseup 1\n").flush();
      return released;
    }
  }

  private String middleOf(String id) throws Json.Malformed {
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
