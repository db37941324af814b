package dev.cartouche.runtime.remote;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.signing.PublisherKey;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import dev.cartouche.runtime.testing.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadsTest {
  private static final byte[] PAGE = "<html>Sorry</html>".getBytes(UTF_8);

  @TempDir Path root;
  private final List<Long> reported = new ArrayList<>();
  private final TestJar game = TestJar.tame("game");
  private Duration patience = Duration.ofMinutes(1);
  private TestSite site;
  private Map<String, Object> entry;

  @BeforeEach
  void publish() throws IOException {
    site = new TestSite(root);
    entry = site.publish(game);
  }

  @AfterEach
  void stop() {
    site.close();
  }

  @Test
  void aJarComesWholeFromItsSiteOrItsOwnAddress() throws IOException {
    byte[] noise = new byte[1 << 20];
    new Random(20).nextBytes(noise);
    entry = site.publish(game.file("noise", noise));

    assertThat(fetch(site.address()).sha256()).isEqualTo(entry.get("sha256"));
    assertThat(reported).isSorted().endsWith((Long) entry.get("size"));
    Jar direct = fetch(site.address() + "game.jar");
    assertThat(direct.sha256()).isEqualTo(entry.get("sha256"));
    assertThat(direct.file()).doesNotExist();
    assertThat(site.requests).containsExactly("cartridges.json", "game.jar", "game.jar");
  }

  @Test
  void aWrongDownloadNamesWhatIsWrong() {
    byte[] changed = game.bytes();
    changed[99]++;
    assertJarRefused(TestSite.sending(200, changed), "SHA-256");
    assertJarRefused(TestSite.sending(200, PAGE), "smaller than the size");
    assertJarRefused(TestSite.sending(503, PAGE), "503");
    assertJarRefused(
        exchange -> {
          TestSite.stalling(changed).handle(exchange);
          exchange.close();
        },
        "was cut");
    assertJarRefused(
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          while (true) {
            exchange.getResponseBody().write(changed);
          }
        },
        "larger than the size");
    site.answer("game.jar", TestSite.sending(200, PAGE));
    assertRefused(site.address() + "game.jar", "not a jar");
    assertRefused(site.address() + "missing.jar", "404");
  }

  @Test
  void aJarAtItsOwnAddressIsNotOfferedIfItCannotRun() throws IOException {
    byte[] signed =
        Files.readAllBytes(
            game.signedBy(PublisherKey.generate("Ann")).writeTo(root.resolve("signed.jar")));
    signed[new String(signed, ISO_8859_1).lastIndexOf("Ann")]++;
    site.answer("game.jar", TestSite.sending(200, signed));

    try (Downloads downloads = new Downloads(Bench.foldersIn(root))) {
      Address address = Address.parse(site.address() + "game.jar");
      assertThatThrownBy(() -> downloads.gamesAt(address, Progress.UNSEEN))
          .hasMessageContaining("changed after it was signed");
    }
  }

  @Test
  void aStalledOrSilentOrDeadServerIsGivenUpOn() {
    patience = Duration.ofMillis(300);
    site.answer("game.jar", TestSite.stalling(game.bytes()));
    assertRefused(site.address() + "game.jar", "timed out");
    site.answer("cartridges.json", exchange -> {});
    assertRefused(site.address(), "no answer");

    patience = Duration.ofMinutes(1);
    String address = site.address();
    site.close();
    assertRefused(address, "could not connect");
  }

  @Test
  void anIndexCannotPassOneBuildOffAsAnother() {
    entry.put("version", "2.0.0");
    assertRefused(site.address(), "lists game 2.0.0, but the jar is game 1.0.0");
    entry.putAll(Map.of("version", "1.0.0", "id", "other"));
    assertRefused(site.address(), "lists other 1.0.0");
  }

  @Test
  void whatTheIndexRulesOutIsNotAskedFor() {
    entry.put("size", 257L << 20);
    assertRefused(site.address(), "256 MiB");
    entry.put("spi", "[9.0,10.0)");
    assertRefused(site.address(), "Update Cartouche");
    assertRefused(site.address() + "?play=other", "has no game \"other\"");
    entry.remove("sha256");
    assertRefused(site.address(), "no \"sha256\"");
    site.answer("cartridges.json", TestSite.sending(200, PAGE));
    assertRefused(site.address(), "error page");
    site.answer("cartridges.json", TestSite.sending(200, "{\"format\": 2}".getBytes(UTF_8)));
    assertRefused(site.address(), "newer Cartouche");
    site.answer("cartridges.json", TestSite.sending(200, new byte[SiteIndex.LARGEST + 1]));
    assertRefused(site.address(), "1 MiB");
    assertThat(site.requests).containsOnly("cartridges.json");
  }

  @Test
  void fiveRedirectsAreFollowedAndNoMore() {
    for (int left = 1; left <= 6; left++) {
      String next = left == 1 ? "game.jar" : (left - 1) + ".jar";
      site.answer(
          left + ".jar",
          exchange -> {
            exchange.getResponseHeaders().set("Location", next);
            TestSite.sending(302, PAGE).handle(exchange);
          });
    }

    assertThat(fetch(site.address() + "5.jar").isSound()).isTrue();
    assertRefused(site.address() + "6.jar", "limit of 5");
  }

  @Tag("soak")
  @Test
  void httpsNeedsACertificateThatIsTrusted() throws Exception {
    Path file = root.resolve("server.p12");
    List<String> keytool =
        new ArrayList<>(
            List.of(
                System.getProperty("java.home") + "/bin/keytool", "-keystore", file.toString()));
    keytool.addAll(
        List.of(
            "-genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 -storepass testing"
                .split(" ", -1)));
    assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
    KeyStore store = KeyStore.getInstance(file.toFile(), "testing".toCharArray());
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, "testing".toCharArray());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext own = SSLContext.getInstance("TLS");
    own.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    HttpsServer server = HttpsServer.create();
    server.setHttpsConfigurator(new HttpsConfigurator(own));
    SSLContext usual = SSLContext.getDefault();

    try (TestSite secure = new TestSite(root, server)) {
      secure.publish(game);
      String address = secure.address().replace("http:", "https:");
      assertRefused(address, "certificate is not trusted");
      SSLContext.setDefault(own);
      assertThat(fetch(address).isSound()).isTrue();
    } finally {
      SSLContext.setDefault(usual);
    }
  }

  private void assertJarRefused(HttpHandler answer, String cause) {
    site.answer("game.jar", answer);
    assertRefused(site.address(), cause);
  }

  private void assertRefused(String address, String cause) {
    assertThatThrownBy(() -> fetch(address))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  private Jar fetch(String address) {
    try (Downloads downloads = new Downloads(Bench.foldersIn(root), patience)) {
      Offer offer = downloads.gamesAt(Address.parse(address), Progress.UNSEEN).get(0);
      return downloads.fetch(offer, (what, bytes, total) -> reported.add(bytes));
    }
  }
}
