package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.host.Online;
import dev.cartouche.core.host.Online.Standing;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.signing.PublisherKey;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import dev.cartouche.runtime.testing.TestSite;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installing and updating, as the Manage screen asks for them. */
class OnlineTest {
  private static final PublisherKey KEY = PublisherKey.generate("Ann");

  @TempDir Path root;
  private TestSite site;
  private Library library;
  private Bench bench;
  private Online online;

  @BeforeEach
  void open() throws IOException {
    site = new TestSite(root);
    library = Library.open(Bench.foldersIn(root), message -> {});
    use(Timing.SCRIPT);
  }

  @AfterEach
  void close() {
    bench.close();
    site.close();
  }

  @Test
  void onlyWhatIsPickedOrSeenIsFetched() throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(8, 6, BufferedImage.TYPE_INT_RGB), "png", png);
    site.answer("game.png", TestSite.sending(200, png.toByteArray()));
    site.publish(game("1.0.0")).put("cover", "game.png");
    site.publish(TestJar.tame("other"));
    site.publish(TestJar.tame("future").field("spi", "[9.0,10.0)"));

    online.visit(site.address());
    assertThat(online.cover(online.games().get(0)).orElseThrow().width()).isEqualTo(8);
    online.install(online.games().subList(0, 1));
    assertThat(bench.notice()).isEqualTo("Installed game 1.0.0. game is sandboxed.");
    bench.play("tap cartridge-game", "wait 1");

    assertThat(online.games())
        .extracting(Online.Game::standing)
        .containsExactly(Standing.INSTALLED, Standing.NEW, Standing.UNAVAILABLE);
    assertThat(library.sourceOf(current().jar())).isEqualTo(site.address());
    assertThat(site.requests).containsExactly("cartridges.json", "game.png", "game.jar");
  }

  @Test
  void anUpdateIsNewerRunsHereAndWasNotRolledBack() throws IOException {
    install(site.address(), game("2.0.0"));

    assertThat(updateTo(game("1.0.0"))).isEqualTo("game 2.0.0 is up to date.");
    assertThat(updateTo(game("3.0.0").field("spi", "[9.0,10.0)"))).contains("2.0.0 stays", "SPI");
    updateTo(game("3.0.0"));
    library.rollback("game");
    assertThat(updateTo(game("3.0.0").file("rebuilt", ""))).contains("2.0.0 stays", "rolled back");

    library.disable("game");
    updateTo(game("4.0.0"));
    assertThat(current().cartridge().version() + " " + current().state().word())
        .isEqualTo("4.0.0 disabled");
    assertThat(site.requests).filteredOn("game.jar"::equals).hasSize(3);
  }

  @Test
  void aJarsOwnAddressIsASourceButCannotChangeTheKey() throws IOException {
    install(site.address() + "game.jar", game("1.0.0"));
    updateTo(game("2.0.0"));
    updateTo(game("3.0.0").signedBy(PublisherKey.generate("Ann")));

    assertThat(bench.notice()).isEqualTo("game 3.0.0 was not installed.");
    assertThat(online.games().get(0).remark()).contains("another key");
    assertThat(current().cartridge().version()).hasToString("2.0.0");
  }

  @Test
  void eachGameAsksOnlyItsOwnSourceAndADeadOneStopsNoOther() throws IOException {
    install(site.address(), game("1.0.0"));
    try (TestSite second = new TestSite(root)) {
      second.publish(TestJar.tame("another"));
      online.visit(second.address());
      online.install(online.games());
    }
    site.publish(TestJar.tame("another").field("version", "9.0.0"));

    assertThat(updateTo(game("2.0.0"))).contains("could not connect");
    assertThat(library.catalog().ready())
        .extracting(entry -> entry.cartridge().version().text())
        .containsExactly("1.0.0", "2.0.0");
  }

  @Test
  void aWindowGoesOnDuringADownloadWhichCanBeCancelled() throws IOException {
    bench.close();
    use(Timing.WINDOW);
    TestJar game = TestJar.tame("game");
    site.publish(game);
    site.answer("game.jar", TestSite.stalling(game.bytes()));

    online.visit(site.address());
    bench.runUntil(() -> online.activity().isEmpty());
    online.install(online.games());
    bench.runUntil(() -> online.activity().orElseThrow().fraction() > 0.4);
    online.cancel();
    bench.runUntil(() -> online.activity().isEmpty());

    assertThat(online.games()).singleElement().matches(offer -> offer.remark().isEmpty());
    assertThat(library.refresh().entries()).isEqualTo(List.of());
  }

  private void use(Timing timing) {
    bench = Bench.asking(library, timing);
    online = bench.machine().host().manager().orElseThrow().online();
  }

  private void install(String address, TestJar game) throws IOException {
    site.publish(game);
    online.visit(address);
    online.install(online.games());
  }

  /** Publishes a build, installs whatever a check then finds, and returns the check's report. */
  private String updateTo(TestJar game) throws IOException {
    site.publish(game);
    online.checkForUpdates();
    online.install(online.games());
    return online.report();
  }

  private Entry current() {
    return library.refresh().current("game").orElseThrow();
  }

  private static TestJar game(String version) {
    return TestJar.tame("game").field("version", version).signedBy(KEY);
  }
}
