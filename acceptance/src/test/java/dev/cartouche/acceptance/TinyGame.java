package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Builds the smallest cartridges that a browser can or cannot run. A jar's bytes never vary, so its
 * export is cached.
 */
final class TinyGame {
  /** Would end a script element, be filled as a placeholder, or be read as a regex's group. */
  static final String AWKWARD_NAME = "Tiny </title></script><b>&amp; {{site}} $1 é";

  private static final String SOURCE =
      """
      package tiny;

      import dev.cartouche.spi.*;

      public final class Tiny implements Cartridge, Game {
        public Game start(Console console) {
          %s
          return this;
        }

        public void draw(Frame frame) {
          frame.backdrop(Color.WHITE, Color.BLACK);
          frame.region(Region.label("%s", "A word", frame.window()));
        }
      }
      """;

  private TinyGame() {}

  /** Has the id {@code tiny}, and shows one region, with the word for its id. */
  static Path showing(String word, Path folder) throws IOException {
    return write(folder.resolve(word + ".jar"), "tiny", AWKWARD_NAME, SOURCE.formatted("", word));
  }

  /** Plays on a desktop, but uses two things that no browser has. */
  static Path forDesktopsOnly(Path folder) throws IOException {
    String start = "ProcessHandle.current(); new ProcessBuilder(\"never started\");";
    return write(folder.resolve("desk.jar"), "desk", "Desk", SOURCE.formatted(start, "desk"));
  }

  private static Path write(Path jar, String id, String name, String source) throws IOException {
    return write(jar, id, name, source, Map.of());
  }

  /** The source is of the class {@code tiny.Tiny}. */
  static Path write(Path jar, String id, String name, String source, Map<String, byte[]> assets)
      throws IOException {
    Path work = Files.createTempDirectory(Launch.ROOT.resolve("acceptance/target"), "tiny");
    Path descriptor =
        Files.writeString(
            work.resolve("module-info.java"),
            "module tiny { requires dev.cartouche.spi; provides dev.cartouche.spi.Cartridge with tiny.Tiny; }");
    Path game = Files.writeString(work.resolve("Tiny.java"), source);
    String[] arguments =
        Stream.of("--release", 17, "-p", Built.API.jar(), "-d", work, descriptor, game)
            .map(String::valueOf)
            .toArray(String[]::new);
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
        .isZero();

    Map<String, byte[]> files = new TreeMap<>(assets);
    Map<String, String> manifest =
        Map.of("id", id, "name", name, "summary", name, "version", "1.2.3", "spi", "[1.0,2.0)");
    files.put("META-INF/cartridge.json", Json.file(new TreeMap<>(manifest)));
    files.put("META-INF/licenses/Terms.txt", "The terms of a tiny game".getBytes(UTF_8));
    for (String compiled : List.of("module-info.class", "tiny/Tiny.class")) {
      files.put(compiled, Files.readAllBytes(work.resolve(compiled)));
    }
    Files.createDirectories(jar.getParent());
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        JarEntry entry = new JarEntry(file.getKey());
        entry.setTime(1_000_000_000_000L);
        out.putNextEntry(entry);
        out.write(file.getValue());
      }
    }
    return jar;
  }
}
