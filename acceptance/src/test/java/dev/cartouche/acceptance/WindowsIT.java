package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import dev.cartouche.runtime.store.Trees;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive, its {@code cartouche.cmd} and the image, on a Windows JDK under Wine. */
@Tag("soak")
class WindowsIT {
  private static final String VERSION = System.getProperty("cartouche.version");
  private static final Path PORTABLE = Launch.ROOT.resolve("dist/target/cartouche-" + VERSION);

  @TempDir private static Path system;
  @AutoClose private static Wine wine;
  private Path folder;

  /** Not before all, where a skip would not be reported with its reason. */
  @BeforeEach
  void startWindows() throws Exception {
    Path jdk = Needs.windowsJdk();
    if (wine == null) {
      wine = new Wine(system, jdk, PORTABLE);
    }
    folder = Files.createTempDirectory(wine.home(), "Игры ");
  }

  @Test
  void playsAndSavesOnceAHeldFileIsLetGo() throws Exception {
    Path save = wine.home().resolve("AppData/Roaming/Cartouche/saves/knot.json");
    try (Running game =
        Wine.typeAndFeed(launch(), "run knot --level 1 --size 360x640 --script -")) {
      game.send("drag end-0-a peg-2-0\nwait 5\nexpect result\nshot победа.png\ndump\n");
      await(game, game.out(), "\"id\":\"result\"");
      String before = Files.readString(save);
      try (Running scanner =
          Wine.java(launch().with("HELD", Wine.nameOf(save)), FileHolder.class)) {
        await(scanner, scanner.out(), "Holding");
        game.send("tap next\nwait 2\ndump\n");
        await(game, game.out(), "Your game could not be saved");
        assertThat(save).hasContent(before);
        scanner.finish();
      }
      Await.until(
          "it is saved, with no further move", () -> !Files.readString(save).equals(before));
      Result result = game.finish();
      assertThat(result.err().lines())
          .satisfiesExactly(
              line -> assertThat(line).contains("could not be saved in C:\\users\\" + Wine.USER),
              line -> assertThat(line).contains("Saving works again, and nothing was lost."));
      assertThat(result.exit()).isZero();
    }
    assertThat(folder.resolve("победа.png")).isNotEmptyFile();
  }

  @Test
  void installsAndUpdatesOnlyTheJarThatIsNamed() throws Exception {
    Probe.write(folder.resolve("Дом.jar"), "probe", "Café Дом", "1.0.0");
    Probe.write(folder.resolve("abc.jar"), "other", "Other", "1.0.0");
    Probe.write(folder.resolve("new one/Дом.jar"), "probe", "Café Дом", "1.1.0");

    assertThat(succeed("install Дом.jar"))
        .contains("Installed Café Дом 1.0.0", Wine.USER + "\\cartouche\\plugins\\probe-1.0.0.jar")
        .containsOnlyOnce("Installed");
    assertThat(succeed("install \"new one\"\\*.jar")).contains("Installed Café Дом 1.1.0");

    // With a terminal, Wine gives the launcher a console, whose code page is 437.
    Result console =
        wine.launch("script", folder)
            .with("LINE", "list")
            .run("-qec", "stty cols 120 rows 40; wine cmd /c '" + Wine.TYPE + "'", "/dev/null");
    assertThat(console.out().replaceAll("\\e\\[[0-9;?]*[A-Za-z]", " "))
        .containsPattern("Café +Дом +1.1.0 +ready")
        .containsPattern("Café +Дом +1.0.0 +superseded")
        .doesNotContain("Other");
  }

  @Test
  void aToolGetsItsArgumentsAsTyped() throws Exception {
    Probe.write(folder.resolve("Дом.jar"), "probe", "Probe", "1.0.0");

    Result result =
        Wine.run(launch(), "tool Дом.jar Дом.jar \"*.jar\" \"\" \"a & b\" a=b,c \"x\\\"y\\\"\"");

    assertThat(result).isEqualTo(new Result(6, "Дом.jar|*.jar||a & b|a=b,c|x\"y\"", ""));
  }

  @Test
  void removingDeletesTheCopyThatTheShelfHolds() throws Exception {
    Probe.write(Files.createDirectory(folder.resolve("plugins")));
    Path copies = folder.resolve("data/cache/cartridges/id-probe");
    String folders = "--data data --plugins plugins";

    try (Running shelf = Wine.type(launch(), folders + " --size 360x640")) {
      Await.until(
          "the spare has it open",
          () ->
              Trees.children(copies).stream()
                  .anyMatch(
                      copy -> copy.getFileName().toString().length() == 64 && wine.hasOpen(copy)));
      assertThat(succeed(folders + " remove probe")).contains("Removed probe");
      Await.until("the copy has gone", () -> !Files.exists(copies));

      wine.screen()
          .xdotool("search", "--onlyvisible", "--name", "^Cartouche$", "windowfocus", "--sync");
      wine.screen().xdotool("key", "alt+F4");
      assertThat(shelf.finish()).isEqualTo(new Result(0, "", ""));
    }
  }

  @Test
  void aFailedDoubleClickStaysOnScreen() throws Exception {
    try (Running noJava = Wine.type(launch().with("JAVA_HOME", "C:\\windows"), "")) {
      await(noJava, noJava.err(), "Press any key");
      noJava.send("\n");
      Result result = noJava.finish();
      assertThat(result.err()).contains("JAVA_HOME has no bin\\java.exe");
      assertThat(result.exit()).isOne();
    }

    Files.createFile(folder.resolve("file"));
    Result refused = Wine.run(launch().with("CARTOUCHE_DATA", "file"), "");
    assertThat(refused.err()).contains("is a file").hasLineCount(1);
    assertThat(refused.exit()).isOne();
    MessageBoxIT.dismissBox(wine.screen());
  }

  @Test
  void classDataIsMappedUntilAJarChanges() throws Exception {
    Path caches = wine.home().resolve("AppData/Local/Cartouche/class-data");
    Launch launch = launch().without("CARTOUCHE_NO_ARCHIVE");
    assertThat(Wine.run(launch, "list").exit()).isZero();
    Path cache = Trees.children(caches).get(0);
    Await.until("it is archived", () -> Files.exists(cache.resolve("classes")));

    Wine.run(launch.with("_JAVA_OPTIONS", "-Xlog:cds,class+load:file=loaded.txt"), "list");
    assertThat(Files.readString(folder.resolve("loaded.txt")))
        .containsPattern("Opened archive .*host.jsa")
        .contains("java.lang.Object source: shared objects file");

    assertThat(
            wine.cartouche()
                .resolve("lib/modules/cartouche-core.jar")
                .toFile()
                .setLastModified(1_000_000_000_000L))
        .isTrue();
    Wine.run(launch.without("_JAVA_OPTIONS"), "list");
    assertThat(Trees.children(caches)).hasSize(2);
  }

  @Test
  void theImageHasNoConsoleAndTakesCommandsThroughItsLauncher() throws Exception {
    try (Running maker =
        launch()
            .start(
                Wine.JAVA,
                "-cp",
                Wine.nameOf(Launch.ROOT.resolve("dist/target/classes")),
                "dev.cartouche.dist.ImageMaker",
                Wine.nameOf(Launch.ROOT),
                Wine.nameOf(PORTABLE),
                VERSION,
                "C:\\made")) {
      assertThat(maker.finish(Duration.ofMinutes(5))).isEqualTo(new Result(0, "", ""));
    }
    Path image = wine.drive().resolve("made/cartouche");
    Launch noJava = launch().without("JAVA_HOME").with("CARTOUCHE_DATA", "data");
    String program = "C:\\made\\cartouche\\cartouche.exe";

    assertThat(opensAConsole(image.resolve("runtime/bin/java.exe"))).isTrue();
    assertThat(opensAConsole(image.resolve("cartouche.exe"))).isFalse();
    Files.writeString(folder.resolve("script"), "shot knot.png");
    Result played = noJava.run(program, "run", "knot", "--size", "360x640", "--script", "script");
    assertThat(played).isEqualTo(new Result(0, "", ""));
    assertThat(folder.resolve("knot.png")).isNotEmptyFile();
    assertThat(noJava.run(program, "remove", "absent").exit()).isOne();
    MessageBoxIT.dismissBox(wine.screen());
    assertThat(noJava.run("C:\\made\\cartouche\\app\\cartouche.cmd", "list").out())
        .containsPattern("knot .* ready");

    // The image's own Java cannot start from a folder that the ANSI code page cannot spell.
    Files.move(image, wine.drive().resolve("Дом"));
    Result moved = noJava.run("C:\\Дом\\app\\cartouche.cmd", "list");
    assertThat(moved.err()).contains("only the letters A to Z");
    assertThat(moved.exit()).isOne();
  }

  /** By the subsystem in the program's PE header. */
  private static boolean opensAConsole(Path program) throws Exception {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(program)).order(ByteOrder.LITTLE_ENDIAN);
    return bytes.getShort(bytes.getInt(0x3c) + 0x5c) == 3;
  }

  private Launch launch() {
    return wine.launch("wine", folder);
  }

  private String succeed(String line) throws Exception {
    Result result = Wine.run(launch(), line);
    assertThat(result.exit()).as(result.err()).isZero();
    return result.out();
  }

  private static void await(Running running, Path stream, String text) throws Exception {
    Await.until(
        "it says " + text,
        () -> !running.process().isAlive() || Files.readString(stream).contains(text));
    assertThat(Files.readString(stream)).as(Files.readString(running.err())).contains(text);
  }
}
