package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.browser.BrowserDriver;
import dev.cartouche.spi.Data;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WindowType;

/** The service worker, in Chromium. A site goes offline here because its host really stops. */
@Tag("soak")
class OfflineIT {
  @TempDir private Path folder;
  private Browser phone;
  private StaticHost host;

  @BeforeEach
  void start() throws Exception {
    phone = Browser.phone(folder, 360, 640);
    host = new StaticHost();
  }

  @AfterEach
  void stop() {
    if (phone != null) {
      phone.close();
      host.close();
    }
  }

  @Test
  void afterOneVisitEveryGamePlaysOffline() throws Exception {
    Path site = ExportedSite.ofOurGames();
    String address = host.publish("/some/where/", site);
    phone.open(address);
    phone.awaitStored();

    assertThat(
            (List<?>)
                phone
                    .devTools("Page.getInstallabilityErrors", Map.of())
                    .get("installabilityErrors"))
        .isEmpty();
    assertThat(host.requests())
        .noneMatch(path -> path.endsWith(".jar"))
        .allMatch(path -> path.startsWith("/some/where/"));
    host.close();
    for (Data game : ExportedSite.described(site).children("games")) {
      phone.open(address + "index.html?play=" + game.text("id", ""));
      phone.awaitRegion("play");
    }
  }

  @Test
  void aNewExportTakesOverAtTheNextStartAndLeavesAnOpenTabWhole() throws Exception {
    Path site = export("site", "first");
    String address = host.publish("/", site);
    String oldPack = packOf(site);
    phone.open(address);
    phone.awaitStored();
    String oldTab = phone.selenium().getWindowHandle();

    export("site", "second");
    phone.selenium().switchTo().newWindow(WindowType.TAB);
    phone.open(address);
    phone.awaitRegion("second");
    phone.awaitStored();
    host.close();

    phone.reload();
    phone.awaitRegion("second");
    phone.selenium().switchTo().window(oldTab);
    assertThat(phone.script("return (await fetch(arguments[0])).ok;", oldPack)).isEqualTo(true);
    phone.reload();
    phone.awaitRegion("second");
  }

  @Test
  void aHalfUploadedExportNeverReplacesAWholeOne() throws Exception {
    Path site = export("site", "first");
    String address = host.publish("/", site);
    phone.open(address);
    phone.awaitStored();

    export("site", "second");
    Files.write(site.resolve(packOf(site)), new byte[10]);
    Object outcome =
        phone.script(
            """
            const { installing } = await (await navigator.serviceWorker.ready).update();
            await new Promise((changed) => installing.addEventListener("statechange", changed));
            return installing.state;
            """);
    host.close();

    assertThat(outcome).isEqualTo("redundant");
    phone.reload();
    phone.awaitRegion("first");
  }

  @Test
  void sitesOnOneHostKeepTheirOwnCachesAndOldOnesAreDropped() throws Exception {
    Path outer = export("outer", "first");
    Path inner = export("inner", "second");
    String outerAddress = host.publish("/", outer);
    String innerAddress = host.publish("/inner/", inner);
    phone.open(outerAddress);
    phone.awaitStored();
    phone.open(innerAddress);
    phone.awaitStored();

    for (String theme : List.of("one", "two")) {
      Files.writeString(
          Files.createDirectories(folder.resolve("data/themes")).resolve(theme + ".json"), "{}");
      export("outer", "first");
      phone.open(outerAddress);
      phone.awaitStored();
    }
    host.close();

    assertThat(Browser.texts(phone.script("return caches.keys();"))).hasSize(3);
    phone.open(innerAddress);
    phone.awaitRegion("second");
    phone.open(outerAddress);
    phone.awaitRegion("first");
  }

  @Test
  void overPlainHttpItPlaysWithNoWorkerAndNamesStayText() throws Exception {
    String address = host.publish("/", export("site", "first"));

    phone.open(address.replace("127.0.0.1", BrowserDriver.INSECURE_HOST));

    phone.awaitRegion("first");
    assertThat(phone.script("return 'serviceWorker' in navigator;")).isEqualTo(false);
    assertThat(phone.selenium().getTitle()).isEqualTo(TinyGame.AWKWARD_NAME);
    assertThat(phone.script("return document.querySelector('b');")).isNull();
  }

  private Path export(String name, String word) throws Exception {
    return ExportedSite.of(folder, name, TinyGame.showing(word, folder));
  }

  private static String packOf(Path site) throws Exception {
    return ExportedSite.described(site).children("games").get(0).text("file", "");
  }
}
