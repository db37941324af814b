package dev.cartouche.runtime.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.host.JarInfo;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that people really put in the plugins folder, each beside a healthy cartridge. */
class BroughtFilesTest {
  @TempDir Path root;
  private Path plugins;

  @BeforeEach
  void installAHealthyOne() {
    plugins =
        TestJar.probe("healthy", "1.0.0").writeTo(root.resolve("plugins/healthy.jar")).getParent();
  }

  static Stream<Arguments> refused() {
    byte[] whole = game().bytes();
    return Stream.of(
        refusal("empty", new byte[0], "incomplete", "Download it again"),
        refusal("truncated", Arrays.copyOf(whole, whole.length / 2), "incomplete"),
        refusal("an error page", "<html>404</html>".getBytes(StandardCharsets.UTF_8), "incomplete"),
        refusal("a renamed zip", TestJar.empty().file("dist/game.jar", whole).bytes(), "Unzip it"),
        refusal("a library", TestJar.library("library", "1").bytes(), "not a cartridge"),
        refusal(
            "another program's plugin",
            TestJar.library(null, "1").file("plugin.yml", "name: x").bytes(),
            "not a cartridge"),
        refusal(
            "no descriptor",
            game().file("module-info.class", (byte[]) null).bytes(),
            "not a cartridge",
            "module-info.java"),
        refusal(
            "no service",
            game()
                .file(
                    "module-info.class",
                    TestJar.library("library", "1").contentOf("module-info.class"))
                .bytes(),
            "not a cartridge",
            "does not provide"),
        refusal(
            "a damaged descriptor",
            game().file("module-info.class", "junk").bytes(),
            "damaged module descriptor"),
        refusal(
            "a newer descriptor",
            forJava99(game(), "module-info.class").bytes(),
            "needs Java 99",
            "this is Java " + Runtime.version().feature()),
        refusal(
            "one newer class", forJava99(game(), "probe/Mischief.class").bytes(), "needs Java 99"),
        refusal(
            "a newer library",
            game()
                .file(
                    "META-INF/lib/l.jar",
                    forJava99(TestJar.library(null, "1"), "library/Library.class").bytes())
                .bytes(),
            "Its library l.jar needs Java 99"),
        refusal(
            "a newer SPI",
            game().field("spi", "[1.3,2.0)").bytes(),
            "[1.3,2.0)",
            "has SPI 1.1",
            "Update Cartouche"),
        refusal(
            "the SPI's classes inside",
            game().file("dev/cartouche/spi/Game.class", "x").bytes(),
            "bundled in the cartridge",
            "provided"),
        refusal(
            "a missing module",
            game().requiring("library").bytes(),
            "The module library",
            "META-INF/lib"),
        refusal(
            "one module twice",
            game()
                .file("META-INF/lib/l-1.jar", TestJar.library(null, "1").bytes())
                .file("META-INF/lib/l-2.jar", TestJar.library(null, "2").bytes())
                .bytes(),
            "the module l twice"),
        refusal(
            "a manifest in Latin-1",
            game()
                .file(Manifest.PATH, "{\"name\": \"Café\"}".getBytes(StandardCharsets.ISO_8859_1))
                .bytes(),
            "not UTF-8"),
        refusal("an id that climbs", game().field("id", "../x").bytes(), "\"id\" is \"../x\""),
        refusal(
            "a bad version",
            game().field("version", "one\033[2J").bytes(),
            "\"version\" is \"one\\u001B[2J\""),
        refusal(
            "a number for a version", game().field("version", 1.5).bytes(), "\"version\" is 1.5"),
        refusal("no name", game().field("name", null).bytes(), "has no \"name\""),
        refusal("bad authors", game().field("authors", List.of(7)).bytes(), "\"authors\" is [7]"),
        refusal(
            "bad JSON",
            game().file(Manifest.PATH, "{\n\"id\": oops}").bytes(),
            "not valid JSON (line 2"),
        refusal(
            "deep JSON",
            game().file(Manifest.PATH, "{\"a\":" + "[".repeat(5000)).bytes(),
            "nested more than 64 deep"),
        refusal("a huge manifest", game().field("summary", "x".repeat(70_000)).bytes(), "64 KiB"),
        refusal(
            "a climbing entry",
            game().file("META-INF/lib/../../../../evil.jar", "x").bytes(),
            "points outside"),
        refusal(
            "a climbing entry for Windows", game().file("..\\evil", "x").bytes(), "points outside"),
        refusal("a bomb", claimingTwoGigabytes(game().file("last", "x").bytes()), "1 GiB"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void refused(String what, byte[] file, List<String> words) throws IOException {
    Files.write(plugins.resolve("brought.jar"), file);

    for (Catalog catalog : List.of(scan(), scan())) {
      assertThat(catalog.entries())
          .extracting(Entry::state)
          .as(what)
          .containsExactly(JarInfo.State.REFUSED, JarInfo.State.READY);
      assertThat(catalog.entries().get(0).reason())
          .contains(words)
          .doesNotContain("\033", "Exception");
    }
    try (Stream<Path> all = Files.walk(root)) {
      assertThat(all.filter(Files::isRegularFile).map(path -> path.getFileName().toString()))
          .containsExactlyInAnyOrder("healthy.jar", "brought.jar", "catalogue.index");
    }
  }

  @Test
  void allTheRefusedTogetherLeaveTheHealthyOnePlayable() throws IOException {
    for (Arguments brought : refused().toList()) {
      Files.write(plugins.resolve(brought.get()[0] + ".jar"), (byte[]) brought.get()[1]);
    }
    try (RandomAccessFile huge = new RandomAccessFile(plugins.resolve("huge.jar").toFile(), "rw")) {
      huge.setLength((256L << 20) + 1);
    }

    try (Bench bench =
        Bench.in(root).play("tap cartridge-healthy", "tap count", "expect count 1")) {
      assertThat(bench.machine().host().cartridges()).hasSize(1);
      assertThat(bench.machine().host().manager().orElseThrow().entries())
          .anyMatch(entry -> entry.reason().contains("256 MiB"));
    }
  }

  @Test
  void oddNamesLinksAndCopiesGiveOneEntryOnTheShelf() throws IOException {
    for (String name : List.of("a (1).jar", "B.JAR", "my-new-class-1.x.jar", "ünï çødé #%!.jar")) {
      game().writeTo(plugins.resolve(name));
    }
    Files.createSymbolicLink(
        plugins.resolve("link.jar"),
        TestJar.probe("linked", "1.0.0").writeTo(root.resolve("elsewhere/real.jar")));

    assertThat(scan().ready())
        .extracting(entry -> entry.cartridge().id())
        .containsExactly("game", "healthy", "linked");
    assertThat(scan().entries())
        .filteredOn(entry -> entry.state() == JarInfo.State.SUPERSEDED)
        .hasSize(3);
  }

  @Test
  void litterIsIgnoredQuietlyButAZipWithAJarIsNot() throws IOException {
    for (String name : List.of("._a.jar", ".DS_Store", "a.jar.part", "README", "notes.zip")) {
      Files.writeString(plugins.resolve(name), "litter");
    }
    Files.createDirectory(plugins.resolve("folder.jar"));
    TestJar.empty().file("game.jar", game().bytes()).writeTo(plugins.resolve("game.ZIP"));

    assertThat(scan().entries())
        .extracting(Entry::fileName)
        .containsExactly("game.ZIP", "healthy.jar");
    assertThat(scan().entries().get(0).reason()).contains("cartouche install");
  }

  @Test
  void theHighestVersionThatCanRunWins() {
    for (String version : List.of("1.9.0", "1.10.0-rc.1", "1.10.0", "1.10.0-beta")) {
      TestJar.probe("game", version).writeTo(plugins.resolve(version + ".jar"));
    }
    TestJar.probe("game", "2.0.0").field("spi", "2.0").writeTo(plugins.resolve("2.jar"));

    assertThat(scan().withId("game"))
        .extracting(entry -> entry.cartridge().version() + " " + entry.state().word())
        .containsExactlyInAnyOrder(
            "1.9.0 superseded",
            "1.10.0-rc.1 superseded",
            "1.10.0-beta superseded",
            "1.10.0 ready",
            "2.0.0 refused");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aManifestAsAnEditorSavedItLoads(String charset) {
    String text =
        "\ufeff{\r\n\"id\": \"game\", \"name\": \" Jeu d’été \", \"version\": \"1.0.0\", \"spi\": \"[1.0, 2.0)\",\r\n\"cover\": null, \"later\": {}, \"opens\": [\"NON\"],}\r\n";
    game()
        .file(Manifest.PATH, text.getBytes(Charset.forName(charset)))
        .writeTo(plugins.resolve("game.jar"));

    Manifest manifest = scan().require("game").cartridge();
    assertThat(manifest.name()).isEqualTo("Jeu d’été");
    assertThat(manifest.opens()).containsExactly(".non");
    assertThat(scan().require("game").cartridge()).as("from the index").isEqualTo(manifest);
  }

  @Test
  void unusualNamesAnywhereStillPlay() throws IOException {
    Path home = root.resolve("Zoë's 100% #1 folder!");
    TestJar jar = game().file("art/é ü+#.txt", "found").file("old-X.txt", "");
    // A name in a legacy encoding, which is not valid UTF-8.
    byte[] bytes =
        new String(jar.bytes(), StandardCharsets.ISO_8859_1)
            .replace("old-X", "old-é")
            .getBytes(StandardCharsets.ISO_8859_1);
    Files.write(
        Files.createDirectories(home.resolve("plugins")).resolve("spiel (é).jar"),
        withoutUtf8Flag(bytes, "old-"));

    try (Bench bench = Bench.in(home).start("game").play("type \"/art/é ü+#.txt\"", "key enter")) {
      assertThat(bench.value("report")).isEqualTo("found");
    }
  }

  @Test
  void cartridgesHoldTheirOwnVersionsOfOneLibraryAndMayCarryTheSpisJar() throws IOException {
    TestJar spi = TestJar.library("dev.cartouche.spi", "stale");
    TestJar.probe("one", "1.0.0")
        .requiring("library")
        .file("META-INF/lib/library.jar", TestJar.library("library", "first").bytes())
        .file("META-INF/lib/api.jar", spi.bytes())
        .writeTo(plugins.resolve("one.jar"));
    TestJar.probe("two", "1.0.0")
        .file("META-INF/lib/my-native-3d-2.0.jar", TestJar.library(null, "second").bytes())
        .writeTo(plugins.resolve("two.jar"));

    try (Bench bench = Bench.in(root)) {
      assertThat(bench.start("one").play("type library", "key enter").value("report"))
          .isEqualTo("first");
      assertThat(bench.start("two").play("type library", "key enter").value("report"))
          .isEqualTo("second");
    }
  }

  @Test
  void aJarOverwrittenWithItsSizeAndDateKeptIsStillNoticed() throws IOException {
    Path file = Files.write(plugins.resolve("game.jar"), new byte[game().bytes().length]);
    FileTime date = Files.getLastModifiedTime(file);
    assertThat(scan().ready()).hasSize(1);

    Files.setLastModifiedTime(game().writeTo(file), date);

    assertThat(scan().ready()).hasSize(2);
  }

  @Test
  void aJarThatCouldNotBeReadIsTriedAgain() {
    Path file = plugins.resolve("healthy.jar");
    Jar locked = Jar.unread(file, FileStamp.of(file), "It could not be read: it is in use.");
    Index.write(root.resolve("data/cache/catalogue.index"), List.of(locked));

    assertThat(scan().ready()).hasSize(1);
  }

  private Catalog scan() {
    return Library.open(Bench.foldersIn(root), message -> {}).catalog();
  }

  private static TestJar game() {
    return TestJar.probe("game", "1.0.0");
  }

  private static Arguments refusal(String what, byte[] file, String... words) {
    return Arguments.of(what, file, List.of(words));
  }

  private static TestJar forJava99(TestJar jar, String path) {
    byte[] classFile = jar.contentOf(path);
    classFile[7] = (byte) (99 + 44);
    return jar.file(path, classFile);
  }

  /** Rewrites the size of the last entry in the zip's directory. */
  private static byte[] claimingTwoGigabytes(byte[] zip) {
    int entry = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
    zip[entry + 27] = 0x7f;
    return zip;
  }

  /** Clears the flag by which an entry in the zip's directory says that its name is UTF-8. */
  private static byte[] withoutUtf8Flag(byte[] zip, String name) {
    int entry = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf(name) - 46;
    zip[entry + 9] = 0;
    return zip;
  }
}
