package dev.cartouche.runtime.testing;

import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes what release 1.0 remembered of one id: its {@code cartridges.json} and kept copies. */
public final class ReleasedLibrary {
  /** A build, and its standing as that file spells it. */
  public record Known(Jar jar, String standing) {}

  private ReleasedLibrary() {}

  /** The build that was played or first seen most lately comes first. */
  public static void write(Path root, Known... known) throws IOException {
    String id = known[0].jar().cartridge().id();
    Path kept = Files.createDirectories(root.resolve("data/kept/id-" + id));
    List<Map<String, String>> builds = new ArrayList<>();
    for (Known build : known) {
      Jar jar = build.jar();
      String version = jar.cartridge().version().text();
      builds.add(
          Map.of(
              "sha256", jar.sha256(),
              "version", version,
              "origin", jar.file().toString(),
              "standing", build.standing(),
              "cause", ""));
      Files.copy(
          jar.file(),
          kept.resolve(id + "-" + version + "-" + jar.sha256().substring(0, 8) + ".jar"),
          StandardCopyOption.REPLACE_EXISTING);
    }
    Map<String, Object> history =
        Map.of("disabled", false, "builds", builds, "arrivals", List.of());
    Files.write(
        root.resolve("data/cartridges.json"),
        Json.file(
            Map.of("format", 1, "schema", 1, "data", Map.of("cartridges", Map.of(id, history)))));
  }
}
