package dev.cartouche.benchmarks.product;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The memory of some processes, in MiB.
 *
 * @param resident with the pages that they share counted for each
 * @param distinct with each file that they map counted once, as the one that has most of it
 * @param peak the most that each has had resident, added up
 */
record Footprint(double resident, double distinct, double peak) {
  static Footprint of(List<ProcessHandle> processes) throws IOException {
    double resident = 0;
    double own = 0;
    double peak = 0;
    Map<String, Double> files = new HashMap<>();
    for (ProcessHandle process : processes) {
      Path folder = Path.of("/proc/" + process.pid());
      Map<String, Double> mapped = new HashMap<>();
      String file = "";
      for (String line : Files.readAllLines(folder.resolve("smaps"))) {
        if (!Character.isUpperCase(line.charAt(0))) {
          file = line.contains("/") ? line.substring(line.indexOf('/')) : process.pid() + " none";
        } else if (line.startsWith("Rss:")) {
          resident += mebibytes(line);
          mapped.merge(file, mebibytes(line), Double::sum);
        } else if (line.startsWith("Anonymous:")) {
          own += mebibytes(line);
          mapped.merge(file, -mebibytes(line), Double::sum);
        }
      }
      mapped.forEach((name, size) -> files.merge(name, size, Math::max));
      for (String line : Files.readAllLines(folder.resolve("status"))) {
        peak += line.startsWith("VmHWM:") ? mebibytes(line) : 0;
      }
    }
    return new Footprint(
        resident, own + files.values().stream().mapToDouble(size -> size).sum(), peak);
  }

  private static double mebibytes(String line) {
    return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
  }
}
