package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Data;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportIT {
  @TempDir private Path folder;

  @Test
  void aJarBecomesASiteAndIsNotCompiledTwice() throws Exception {
    Path jar = TinyGame.showing("first", folder);
    Path themes = Files.createDirectories(folder.resolve("data/themes"));
    Files.writeString(
        themes.resolve("mine.json"), "{\"name\": \"Mine\", \"extends\": \"midnight\"}");
    Files.writeString(themes.resolve("broken.json"), "{");

    Path site = ExportedSite.of(folder, "my site é", "first.jar");
    Result again = export("again", "first.jar", jar);

    assertThat(again.out()).isEqualToIgnoringNewLines("Exported tiny to again.");
    assertThat(again.err())
        .contains("[1/2] Reusing", "[2/2] Reusing", "broken.json")
        .doesNotContain("Compiling");
    assertThat(folder.resolve("again/sw.js")).hasSameBinaryContentAs(site.resolve("sw.js"));

    Data described = ExportedSite.described(site);
    Data game = described.children("games").get(0);
    assertThat(game.text("name", "")).isEqualTo(TinyGame.AWKWARD_NAME);
    assertThat(site.resolve("index.html")).content(UTF_8).doesNotContain("<b>");
    assertThat(site.resolve(game.text("file", ""))).hasSize(game.integer("size", 0));
    assertThat(described.children("themes"))
        .extracting(theme -> theme.text("id", ""))
        .startsWith("cosy")
        .contains("midnight", "mine")
        .doesNotContain("broken");

    Data listed =
        Data.of(Json.read(Files.readAllBytes(site.resolve("cartridges.json"))))
            .children("cartridges")
            .get(0);
    assertThat(site.resolve(listed.text("file", ""))).hasSameBinaryContentAs(jar);
    assertThat(listed.without("file").without("summary").without("cover"))
        .isEqualTo(
            Data.of(
                Map.of(
                    "id",
                    "tiny",
                    "name",
                    TinyGame.AWKWARD_NAME,
                    "version",
                    "1.2.3",
                    "spi",
                    "[1.0,2.0)",
                    "size",
                    Files.size(jar),
                    "sha256",
                    Archives.sha256(jar))));
    assertThat(site.resolve("licenses/game-tiny.txt"))
        .content()
        .contains("The terms of a tiny game");
    assertThat(site.resolve("licenses/Fredoka.txt")).isNotEmptyFile();
  }

  @Test
  void refusalsNameTheirCauseAndWriteNothing() throws Exception {
    TinyGame.showing("first", folder);
    TinyGame.showing("second", folder);
    Path empty = Files.createDirectory(folder.resolve("empty"));
    Path mine =
        Files.writeString(
            Files.createDirectory(folder.resolve("mine")).resolve("index.html"), "mine");

    assertRefused(export("mine", "first.jar"), "did not make");
    assertRefused(export("site", "nothing"), "There is no cartridge \"nothing\"");
    assertRefused(export("site", "first.jar", "second.jar"), "are both tiny");
    assertRefused(export("site", "--plugins", empty), "nothing to export");
    assertThat(new Launch(folder).run("export").exit()).isEqualTo(2);
    assertThat(mine).hasContent("mine");
    assertThat(folder.resolve("site")).doesNotExist();
  }

  @Tag("soak")
  @Test
  void aJarThatCannotBeCompiledIsRefusedIfNamedAndOtherwiseSkipped() throws Exception {
    Path plugins = folder.resolve("plugins");
    TinyGame.showing("first", plugins);
    Path desk = TinyGame.forDesktopsOnly(plugins);
    String[] gaps = {"ProcessHandle", "ProcessBuilder", "tiny.Tiny"};

    Result all = export("site", "--plugins", plugins);
    assertThat(all.exit()).as(all.err()).isZero();
    assertThat(all.err()).contains("desk.jar is skipped").contains(gaps);
    assertThat(all.out()).startsWith("Exported tiny to");
    String before = Files.readString(folder.resolve("site/index.html"));

    Result named = export("site", desk, Launch.KNOT);
    assertThat(named.exit()).isOne();
    assertThat(named.err())
        .contains("desk.jar cannot be exported", "--desktop-only")
        .contains(gaps);
    assertThat(folder.resolve("site/index.html")).hasContent(before);

    Result allowed = export("site", desk, "plugins/first.jar", "--desktop-only");
    assertThat(allowed.err()).contains("Desk is published for desktops only");
    assertThat(allowed.out()).startsWith("Exported desk, tiny to");
    assertThat(ExportedSite.described(folder.resolve("site")).children("games")).hasSize(1);
    assertThat(folder.resolve("site/index.html")).content().containsOnlyOnce("desktop only");
    try (StaticHost host = new StaticHost()) {
      String address = host.publish("/games/", folder.resolve("site"));
      Result installed = new Launch(folder).run("install", address, "--plugins", "mine");
      assertThat(installed.out()).contains("Installed Desk", "Installed Tiny");
    }

    Result checked = new Launch(folder).run("check", desk);
    assertThat(checked.exit()).isZero();
    assertThat(checked.out()).contains("ok    budget", "note  export").contains(gaps);
  }

  @Tag("soak")
  @Test
  void onlyTheGameThatChangedIsCompiledAgain() throws Exception {
    Launch launch = new Launch(folder).without("CARTOUCHE_EXPORT_CACHE");

    Result first = ExportedSite.export(launch, "site", TinyGame.showing("first", folder));
    String oldPack =
        ExportedSite.described(folder.resolve("site")).children("games").get(0).text("file", "");
    Result second = ExportedSite.export(launch, "site", TinyGame.showing("second", folder));

    assertThat(first.err()).contains("Compiling Tiny", "Compiling the console");
    assertThat(second.err()).contains("Compiling Tiny", "Reusing the console");
    assertThat(folder.resolve("site").resolve(oldPack)).doesNotExist();
    assertThat(folder.resolve("data/cache/export")).isNotEmptyDirectory();
  }

  @Tag("soak")
  @Test
  void ourGamesAreThereByNameWithTheirCovers() throws Exception {
    Path site = ExportedSite.ofOurGames();

    List<Data> games = ExportedSite.described(site).children("games");
    assertThat(games)
        .extracting(game -> game.text("name", ""))
        .hasSameSizeAs(Built.CARTRIDGES)
        .isSorted();
    for (Data game : games) {
      assertThat(ImageIO.read(site.resolve(game.text("cover", "")).toFile()).getWidth())
          .isEqualTo(800);
    }
  }

  private Result export(Object site, Object... more) throws Exception {
    return ExportedSite.export(new Launch(folder), site, more);
  }

  static void assertRefused(Result result, String cause) {
    assertThat(result.err()).contains(cause).hasLineCount(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.exit()).isOne();
  }
}
