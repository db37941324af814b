package dev.cartouche.benchmarks.product;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;

/** The log of a host, from the moment that this is made. */
final class HostLog {
  private static final int DATE_LENGTH = "2000-01-01 00:00:00.000".length();

  private final Path file;

  /** Make it before the host starts. */
  HostLog(Bench bench) throws IOException {
    file = bench.folder("data").resolve("logs/cartouche.log");
    Files.deleteIfExists(file);
  }

  /** Waits for a game's first frame to be shown, and returns when that was. */
  long awaitFirstFrame(String id) throws Exception {
    String words = "The first frame of " + id + " is on screen";
    Window.await("the first frame of " + id, 50, () -> find(words).isPresent());
    String date = find(words).orElseThrow().substring(0, DATE_LENGTH).replace(' ', 'T');
    return LocalDateTime.parse(date).atZone(ZoneId.systemDefault()).toInstant().toEpochMilli();
  }

  private Optional<String> find(String words) throws IOException {
    return Files.exists(file)
        ? Files.readAllLines(file).stream().filter(line -> line.contains(words)).findFirst()
        : Optional.empty();
  }
}
