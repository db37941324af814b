package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** Sites for tests, made by the real command. */
final class ExportedSite {
  /** Several compilations, on a busy machine. */
  static final Duration PATIENCE = Duration.ofMinutes(10);

  private static Path ourGames;

  private ExportedSite() {}

  /** The site of the four games, which all tests share and none may change. */
  static synchronized Path ofOurGames() throws IOException, InterruptedException {
    if (ourGames == null) {
      Path folder = Files.createDirectories(Launch.ROOT.resolve("acceptance/target/exported"));
      // The other test process waits, and then finds everything compiled.
      try (FileChannel file = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
          FileLock unused = file.lock()) {
        ourGames = of(folder, "site", Built.CARTRIDGES.stream().map(Built::jar).toArray());
      }
    }
    return ourGames;
  }

  /** Exports these ids or jars to {@code name} in the folder, and returns that. */
  static Path of(Path folder, String name, Object... games)
      throws IOException, InterruptedException {
    Result result = export(new Launch(folder), name, games);
    assertThat(result.exit()).as(result.err()).isZero();
    return folder.resolve(name);
  }

  /** What the page is told of its games and themes. */
  static Data described(Path site) throws IOException, Json.Malformed {
    String page = Files.readString(site.resolve("index.html"));
    String json = page.replaceFirst("(?s).*?application/json[^>]*>(.*?)</script>.*", "$1");
    return Data.of(Json.read(json.getBytes(UTF_8)));
  }

  static Result export(Launch launch, Object site, Object... more)
      throws IOException, InterruptedException {
    try (Running running =
        launch.start(Stream.concat(Stream.of("export", site), Stream.of(more)).toArray())) {
      return running.finish(PATIENCE);
    }
  }
}
