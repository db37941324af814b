package dev.cartouche.acceptance;

import static dev.cartouche.acceptance.ExportIT.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Even with {@code --lan}, the server is only ever reached through loopback. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc")
class ServeIT {
  @TempDir private Path folder;

  @BeforeEach
  void makeAGame() throws IOException {
    TinyGame.showing("first", folder.resolve("plugins"));
  }

  @Tag("soak")
  @Test
  void withNoFolderItServesAFreshExportOnLoopbackAloneUntilItIsKilled() throws Exception {
    try (Running serve = new Launch(folder).start("serve", "--port", 0, "--plugins", "plugins")) {
      URI address = address(serve);

      assertThat(address.getHost()).isEqualTo("127.0.0.1");
      assertThat(get(address.getPort(), "cartridges.json").body()).contains("\"tiny\"");
      assertThat(listeners(address.getPort())).singleElement().asString().endsWith("0100007F");
      assertThat(Files.readString(serve.out())).hasLineCount(1);

      serve.process().toHandle().destroyForcibly();
      Await.until("the port is free", () -> listeners(address.getPort()).isEmpty());
    }
  }

  @Tag("soak")
  @Test
  void withLanItListensEverywhereAndShowsACode() throws Exception {
    Path site = ExportedSite.of(folder, "site", "plugins/first.jar");
    Files.writeString(site.resolve("notes.txt"), "private");
    try (Running serve = new Launch(folder).start("serve", site, "--port", 0, "--lan")) {
      URI address = address(serve);
      Await.until("it is ready", () -> Files.readString(serve.err()).contains("Ctrl-C"));

      assertThat(get(address.getPort(), "").body())
          .isEqualTo(Files.readString(site.resolve("index.html")));
      assertThat(get(address.getPort(), "notes.txt").statusCode()).isEqualTo(404);
      assertThat(listeners(address.getPort())).singleElement().asString().matches("0+");

      serve.process().destroy();
      Result ended = serve.finish();
      assertThat(listeners(address.getPort())).isEmpty();
      assertThat(ended.out() + ended.err())
          .contains(address.getHost().equals("127.0.0.1") ? "no network" : "█▀▀▀▀▀█");
      assertThat(ended.err()).endsWith("Ctrl-C.\n");
    }
  }

  @Test
  void refusalsNameTheirCause() throws Exception {
    Launch launch = new Launch(folder);

    assertRefused(launch.run("serve", "plugins", "--port", 0), "plugins is not a site");
    assertRefused(launch.run("serve", "nowhere", "--port", 0), "There is no folder nowhere");
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertRefused(
          launch.run("serve", "--port", taken.getLocalPort(), "--plugins", "plugins"),
          "Could not listen on port " + taken.getLocalPort());
    }
    assertThat(launch.run("serve", "--port", 65536).exit()).isEqualTo(2);
  }

  static URI address(Running serve) throws Exception {
    Await.until(
        "it prints a line",
        () -> Files.readString(serve.out()).contains("\n") || !serve.process().isAlive());
    assertThat(Files.readString(serve.out()))
        .as(Files.readString(serve.err()))
        .startsWith("http://");
    return URI.create(Files.readAllLines(serve.out()).get(0));
  }

  private static HttpResponse<String> get(int port, String path) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/" + path))
            .timeout(ExportedSite.PATIENCE)
            .build();
    return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
  }

  /** The addresses on which the port is open, in the kernel's hexadecimal. */
  private static List<String> listeners(int port) throws IOException {
    List<String> found = new ArrayList<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] fields = line.strip().split("[ :]+", -1);
        if (fields[2].equals("%04X".formatted(port)) && fields[5].equals("0A")) {
          found.add(fields[1]);
        }
      }
    }
    return found;
  }
}
