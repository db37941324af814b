package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.store.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What real compilers write must fit the sandbox. */
class SandboxIT {
  @TempDir private Path folder;

  static Stream<Path> ourCartridges() {
    return Stream.concat(
        Built.CARTRIDGES.stream().map(Built::jar),
        Stream.of(Launch.ROOT.resolve("acceptance/src/test/released/1.0/frozen.jar")));
  }

  @ParameterizedTest
  @MethodSource("ourCartridges")
  void oursAreSandboxed(Path jar) {
    assertThat(Sandbox.verdictOf(Jar.inspect(jar), new Folders(folder, List.of())).breaches())
        .isEmpty();
  }

  @Tag("soak")
  @Test
  void checkNamesTheClassAndMemberThatCostTheSandbox() throws Exception {
    Result result = new Launch(folder).run("check", TinyGame.forDesktopsOnly(folder));

    assertThat(result.out())
        .contains("note  sandbox", "tiny.Tiny uses java.lang.ProcessHandle.current()");
    assertThat(result.exit()).isZero();
  }

  @Test
  void patternSwitchesFromJava25AreSandboxed() throws Exception {
    Path jdk = Jdks.need(25);
    Path source =
        write(
            "Main.java",
            """
            package game;
            import dev.cartouche.spi.*;
            import java.util.*;
            public class Main implements Cartridge {
              sealed interface Piece {}
              enum Plain implements Piece { PAWN, KING }
              record Stack(Piece top, int height) implements Piece {}
              static String name(Piece piece) {
                return switch (piece) {
                  case Plain.PAWN -> "pawn";
                  case Plain _ -> "king";
                  case Stack(Piece top, int height) when height > 1 -> height + name(top);
                  case Stack _ -> "flat";
                };
              }
              public Game start(Console console) {
                String report = name(new ArrayList<Piece>(List.of(new Stack(Plain.PAWN, 2))).reversed().getFirst())
                    + switch (Plain.KING) { case PAWN -> 0; case Plain other -> Math.clamp(9, 0, other.ordinal()); };
                return frame -> frame.region(Region.label("report", report, frame.window()));
              }
            }
            """);
    run(jdk.resolve("bin/javac"), "-p", Built.API.jar(), "-d", "classes", descriptor(""), source);

    assertSandboxedAndReports(jdk, "2pawn1");
  }

  @Tag("soak")
  @Test
  void aSimpleKotlinCartridgeIsSandboxed() throws Exception {
    String classPath = System.getProperty("java.class.path");
    Path stdlib =
        Stream.of(classPath.split(File.pathSeparator))
            .filter(jar -> jar.matches(".*kotlin-stdlib-[0-9.]+jar"))
            .map(Path::of)
            .findFirst()
            .orElseThrow();
    Path source =
        write(
            "Main.kt",
            """
            package game
            import dev.cartouche.spi.*
            enum class Suit { CUPS, COINS }
            data class Card(val suit: Suit, val rank: Int)
            class Main : Cartridge {
              private val deck by lazy { Suit.entries.flatMap { suit -> (1..3).map { Card(suit, it) } } }
              override fun start(console: Console): Game {
                val piles = mutableMapOf<Suit, Int>()
                for ((suit, rank) in deck.sortedByDescending { it.rank }) piles[suit] = (piles[suit] ?: 0) + rank
                require(deck.first().copy(rank = 9) !in setOf(deck[1], deck[2])) { "no nine" }
                val report = "${piles.values.joinToString("+")}=${"a b".split(" ").last().uppercase()}"
                return Game { frame -> frame.region(Region.label("report", report, frame.window())) }
              }
            }
            """);
    String libraries = Built.API.jar() + File.pathSeparator + stdlib;
    run(
        Jdks.CURRENT.resolve("bin/java"),
        "-XX:TieredStopAtLevel=1",
        "-cp",
        classPath,
        "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
        "-no-stdlib",
        "-no-reflect",
        "-jvm-target",
        17,
        "-cp",
        libraries,
        "-d",
        "classes",
        source);
    run(
        Jdks.CURRENT.resolve("bin/javac"),
        "-p",
        libraries,
        "--patch-module",
        "game=classes",
        "-d",
        "classes",
        descriptor("requires kotlin.stdlib;"));
    Files.copy(
        stdlib,
        Files.createDirectories(folder.resolve("classes/META-INF/lib"))
            .resolve(stdlib.getFileName()));

    assertSandboxedAndReports(Jdks.CURRENT, "6+6=B");
  }

  private void assertSandboxedAndReports(Path jdk, String report) throws Exception {
    write(
        "classes/META-INF/cartridge.json",
        "{\"id\": \"game\", \"name\": \"Game\", \"version\": \"1.0.0\", \"spi\": \"[1.0,2.0)\"}");
    run(jdk.resolve("bin/jar"), "cf", "game.jar", "-C", "classes", ".");
    Launch launch = new Launch(folder).with("JAVA_HOME", jdk).with("CARTOUCHE_NO_ARCHIVE", 1);

    assertThat(launch.run("info", "game.jar", "--json").out()).contains("\"access\":\"sandboxed\"");
    Result played =
        launch.reading("expect report " + report).run("run", "game.jar", "--script", "-");
    assertThat(played.exit()).as(played.err()).isZero();
  }

  private Path descriptor(String clause) throws IOException {
    return write(
        "module-info.java",
        "module game { requires dev.cartouche.spi; "
            + clause
            + " provides dev.cartouche.spi.Cartridge with game.Main; }");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private void run(Object... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(said).isZero();
  }
}
