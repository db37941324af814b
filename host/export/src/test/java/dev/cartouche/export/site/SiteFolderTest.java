package dev.cartouche.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteFolderTest {
  @TempDir private Path around;
  private Path path;
  private SiteFolder site;

  @BeforeEach
  void exportOnce() {
    path = around.resolve("new/site");
    site = new SiteFolder(path);
    site.replaceWith(files("app-1/page.js", "one", "index.html", "first"));
  }

  @Test
  void aNewExportReplacesItsOwnFilesAndNoOthers() throws IOException {
    Files.writeString(path.resolve("CNAME"), "mine");
    Files.writeString(Files.createDirectory(path.resolve(".git")).resolve("HEAD"), "mine too");

    site.replaceWith(files("app-2/page.js", "two", "index.html", "second"));

    assertThat(path.toFile().list())
        .containsExactlyInAnyOrder(".git", "CNAME", "app-2", "index.html", SiteFolder.LIST);
    assertThat(path.resolve("index.html")).hasContent("second");
    assertThat(path.resolve(".git/HEAD")).hasContent("mine too");
  }

  @Test
  void aFolderThatItDidNotMakeIsRefusedEvenWithAPageInIt() throws IOException {
    Files.delete(path.resolve(SiteFolder.LIST));
    Map<Path, String> before = contents();

    assertThatThrownBy(() -> site.replaceWith(files("index.html", "second")))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("did not make");
    assertThatThrownBy(site::checkIsSite).hasMessageContaining("is not a site");
    assertThatThrownBy(new SiteFolder(path.resolve("index.html"))::checkReplaceable)
        .hasMessageContaining("is not a folder");
    assertThat(contents()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine", "mine/inside.js"})
  void aFailureHalfWayLeavesTheOldSiteWhole(String clash) throws IOException {
    Files.writeString(path.resolve("mine"), "mine");
    Map<Path, String> before = contents();

    assertThatThrownBy(() -> site.replaceWith(files("index.html", "second", clash, "theirs")))
        .isInstanceOf(Refusal.class)
        .hasMessageEndingWith("mine is in the way.");
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void whatAKilledFirstExportLeftIsNoObstacle() throws IOException {
    Path other = around.resolve("other");
    Files.writeString(
        Files.createDirectories(other.resolve(".cartouche-draft")).resolve("index.html"), "half");

    new SiteFolder(other).replaceWith(files("index.html", "whole"));

    assertThat(other.toFile().list()).containsExactlyInAnyOrder("index.html", SiteFolder.LIST);
    assertThat(other.resolve("index.html")).hasContent("whole");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "makes links")
  void anEditedListReachesNothingOutside() throws IOException {
    Path outside = Files.writeString(around.resolve("new/outside.txt"), "private");
    Files.createSymbolicLink(path.resolve("link"), outside.getParent());
    List<String> names = List.of("../outside.txt", outside.toString(), "link/outside.txt", "link");
    Files.write(path.resolve(SiteFolder.LIST), Json.file(Map.of("files", names)));

    assertThat(names).allSatisfy(name -> assertThat(site.read(name)).isEmpty());
    site.replaceWith(files("other.html", "second"));
    assertThat(outside).hasContent("private");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "makes links")
  void theFolderItselfCanBeALink() throws IOException {
    SiteFolder linked = new SiteFolder(Files.createSymbolicLink(around.resolve("link"), path));

    linked.replaceWith(files("index.html", "second"));

    assertThat(linked.read("index.html").orElseThrow()).asString(UTF_8).isEqualTo("second");
    assertThat(path.resolve("app-1")).doesNotExist();
  }

  private static Map<String, byte[]> files(String... namesAndContents) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (int i = 0; i < namesAndContents.length; i += 2) {
      files.put(namesAndContents[i], namesAndContents[i + 1].getBytes(UTF_8));
    }
    return files;
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(path)) {
      for (Path file : files.toList()) {
        contents.put(file, Files.isDirectory(file) ? "" : Files.readString(file));
      }
    }
    return contents;
  }
}
