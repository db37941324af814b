package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Running;
import dev.cartouche.runtime.text.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A live {@code run} on the folder's jars, which can say where things are and how they look. */
final class Rehearsal implements AutoCloseable {
  private final Path folder;
  private final Running run;
  private int dumps;

  Rehearsal(Path folder, Path data, String size) throws IOException {
    this.folder = folder;
    run =
        new Launch(folder)
            .start("run", "--script", "-", "--size", size, "--data", data, "--plugins", folder);
  }

  /** Carries out a command, and lets what it started settle. */
  void play(String command) throws IOException {
    run.send(command + "\nwait 1.5\n");
  }

  String value(String id) throws Exception {
    return (String) region(id).get("value");
  }

  /** Each region whose id starts so, as its id and value. */
  List<String> values(String prefix) throws Exception {
    return regions().stream()
        .map(region -> (Map<?, ?>) region)
        .map(region -> region.get("id") + "=" + region.get("value"))
        .filter(pair -> pair.startsWith(prefix))
        .toList();
  }

  /** The middle of a region, as x and y. */
  long[] middle(String id) throws Exception {
    Map<?, ?> region = region(id);
    return new long[] {
      Math.round(number(region, "x") + number(region, "w") / 2),
      Math.round(number(region, "y") + number(region, "h") / 2)
    };
  }

  Picture look() throws Exception {
    run.send("shot look.png\n");
    assertThat(regions()).as("the rehearsal's regions").noneMatch(Rehearsal::isNotice);
    return Picture.read(folder.resolve("look.png"));
  }

  @Override
  public void close() {
    run.close();
  }

  private Map<?, ?> region(String id) throws Exception {
    return regions().stream()
        .map(region -> (Map<?, ?>) region)
        .filter(region -> id.equals(region.get("id")))
        .findFirst()
        .orElseThrow(() -> new AssertionError("There is no region " + id));
  }

  private List<?> regions() throws Exception {
    run.send("dump\n");
    dumps++;
    Await.until("the dump comes", () -> !run.process().isAlive() || finishedLines() == dumps);
    assertThat(finishedLines()).as(Files.readString(run.err())).isEqualTo(dumps);
    String line = Files.readAllLines(run.out()).get(dumps - 1);
    return (List<?>) Json.read(line.getBytes(StandardCharsets.UTF_8)).get("regions");
  }

  private long finishedLines() throws IOException {
    return Files.readString(run.out(), StandardCharsets.ISO_8859_1)
        .chars()
        .filter(c -> c == '\n')
        .count();
  }

  private static boolean isNotice(Object region) {
    return "notice".equals(((Map<?, ?>) region).get("id"));
  }

  private static double number(Map<?, ?> region, String key) {
    return ((Number) region.get(key)).doubleValue();
  }
}
