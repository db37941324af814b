package dev.cartouche.export.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.export.site.SiteFolder;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteServerTest {
  @TempDir private Path folder;
  private final SiteServer server = new SiteServer(0, false);
  private SiteFolder site;

  @BeforeEach
  void serve() {
    site = new SiteFolder(folder.resolve("site"));
    site.replaceWith(Map.of("index.html", "page".getBytes(UTF_8), "app/page.js", new byte[0]));
    server.start(site::read);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void givesFilesTheirTypes() throws Exception {
    assertThat(ask("GET", "?play=game").body()).isEqualTo("page");
    assertThat(ask("GET", "index.html").headers().firstValue("Content-Type"))
        .contains("text/html; charset=utf-8");
    assertThat(ask("GET", "app/page.js").headers().firstValue("Content-Type"))
        .contains("text/javascript; charset=utf-8");
    assertThat(ask("HEAD", "").headers().firstValue("Content-Length")).contains("4");
  }

  @Test
  void followsANewExport() throws Exception {
    site.replaceWith(Map.of("index.html", "newer".getBytes(UTF_8), "new.js", new byte[1]));

    assertThat(ask("GET", "").body()).isEqualTo("newer");
    assertThat(ask("GET", "new.js").statusCode()).isEqualTo(200);
    assertThat(ask("GET", "app/page.js").statusCode()).isEqualTo(404);
  }

  @Test
  void servesNothingElse() throws Exception {
    Path outside = Files.writeString(folder.resolve("outside.txt"), "private");
    Files.writeString(folder.resolve("site/notes.txt"), "private");

    for (String path :
        List.of(
            "notes.txt",
            "../outside.txt",
            "%2e%2e/outside.txt",
            "app/..%2f..%2foutside.txt",
            "..%5coutside.txt",
            outside.toUri().getRawPath(),
            "app/",
            "app",
            "index.html%00")) {
      // Newer JDKs refuse a path that begins with two slashes themselves.
      assertThat(ask("GET", path).statusCode()).as(path).isIn(400, 404);
    }
    assertThat(ask("DELETE", "index.html").statusCode()).isEqualTo(405);
  }

  private HttpResponse<String> ask(String method, String path) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(server.address(SiteServer.LOOPBACK) + path))
            .method(method, HttpRequest.BodyPublishers.noBody())
            .build();
    return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
  }
}
