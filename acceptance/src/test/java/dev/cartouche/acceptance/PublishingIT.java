package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;

/** From an author to a player, who each have only the unpacked distribution. */
@Tag("soak")
class PublishingIT {
  private static final String ID = "3-ways-more";

  @TempDir Path work;
  private Project project;
  private Launch author;
  private Launch player;
  private Path jar;

  @Test
  void aGameIsMadeSignedPublishedInstalledUpdatedAndRolledBack() throws Exception {
    project = Project.create(work, "3 Ways & More");
    author = project.cartouche(new Launch(work));
    player = project.cartouche(new Launch(Files.createDirectory(work.resolve("player"))));
    jar = project.folder().resolve("target/" + ID + ".jar");

    project.maven("verify");
    String fingerprint =
        succeeds(author.run("keygen", "ann.key", "--name", "Ann"))
            .replaceAll("(?s).* is (.+)\\.\\s+", "$1");
    publish("ann.key");
    succeeds(author.run("check", jar));

    try (Running serve = author.start("serve", "site", "--port", 0)) {
      String address = ServeIT.address(serve).toString();
      playInABrowser(address, fingerprint);

      assertThat(succeeds(player.run("install", address)))
          .contains("3 Ways More 1.0.0", "sandboxed");
      assertThat(succeeds(player.run("info", ID, "--json")))
          .contains(
              "\"publisher\":\"Ann\",\"fingerprint\":\"%s\",\"source\":\"%s\""
                  .formatted(fingerprint, address));
      play("tap cartridge-" + ID, "tap tile-5", "expect moves 1");

      buildANewerVersion();
      publish("forger.key");
      Result forged = player.run("update");
      assertThat(forged.err()).contains("another key", fingerprint).hasLineCount(1);
      assertThat(forged.exit()).isOne();

      publish("ann.key");
      assertThat(succeeds(player.run("update", "--check"))).contains("1.1.0 is available");
      play(
          "expect cartridge-" + ID + " 1.0.0",
          "tap manage",
          "tap online",
          "type " + address,
          "key enter",
          "expect offer-" + ID + " You have version 1.0.0");
      assertThat(succeeds(player.run("update"))).startsWith("Installed 3 Ways More 1.1.0");
      play("tap cartridge-" + ID, "expect moves Turns", "expect moves 1");

      succeeds(player.run("rollback", ID));
      assertThat(succeeds(player.run("update", ID))).contains("1.0.0 stays", "rolled back");
      play("tap cartridge-" + ID, "expect moves Moves", "expect moves 1");
    }
  }

  private void publish(String key) throws Exception {
    if (!Files.exists(work.resolve(key))) {
      succeeds(author.run("keygen", key, "--name", "Ann"));
    }
    succeeds(author.run("sign", jar, "--key", key));
    succeeds(ExportedSite.export(author, "site", jar));
  }

  private void playInABrowser(String address, String fingerprint) throws Exception {
    try (Browser browser = Browser.chromium(work, 360, 640)) {
      browser.open(address);
      browser.tap("tile-5");
      browser.awaitValue("moves", "1");
      browser.tap("exit");
      browser.awaitRegion("cartridge-" + ID);
      browser.selenium().findElement(By.id("offer")).click();
      assertThat(browser.selenium().findElement(By.id("install")).getText())
          .contains("cartouche install " + address, fingerprint);
    }
  }

  private void buildANewerVersion() throws Exception {
    // Maven must take the kit from the distribution again, whatever it has cached.
    try (var files = Files.walk(project.cache().resolve("dev/cartouche/cartouche-kit"))) {
      Path cached =
          files.filter(file -> file.toString().endsWith(".jar")).findFirst().orElseThrow();
      Files.writeString(cached, "An older build with the same version");
    }
    project.edit("pom.xml", "\n  <version>1.0.0<", "\n  <version>1.1.0<");
    project.edit("src/main/resources/messages/en.properties", "= Moves", "= Turns");
    project.maven("package");
    assertThat(jar.getParent().toFile().list((in, name) -> name.endsWith(".jar"))).hasSize(1);
  }

  private void play(String... script) throws Exception {
    succeeds(player.reading(script).run("run", "--ask", "--script", "-"));
  }

  private static String succeeds(Result result) {
    assertThat(result.exit()).as(result.out() + result.err()).isZero();
    return result.out();
  }
}
