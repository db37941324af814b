package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Desktops that are unlike a developer's. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "the oddities are staged in Linux's ways")
class DesktopsIT {
  private static final String SIZE = "360x640";

  /** X's numbers for the keys that are W, A, Z and ; on a US keyboard. */
  private static final Object[] KEYS = {"key", 25, 38, 52, 47};

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "fr, z at w|q at a|w at z|m at ;, zqwm, 34",
    "de, w at w|a at a|y at z|ö at ;, wayö, 49"
  })
  void aKeyIsNamedByItsLabelAndPlacedByItsPosition(
      String layout, String keys, String text, int deadCircumflex) throws Exception {
    Needs.window("setxkbmap");
    Probe.writeAllowed(folder);
    Path log = folder.resolve("data/logs/cartouche.log");
    try (Screen screen = new Screen(folder, SIZE)) {
      // An X server takes up the layout of xdotool's keyboard at its first key.
      screen.xdotool("key", "shift");
      screen.run("setxkbmap", layout);
      try (Running window =
          screen.launch(folder).with("PROBE_KEYS", 1).start("play", "probe", "--plugins", folder)) {
        screen.focus(window.process());
        Await.until(
            "the first frame is shown",
            () -> Files.exists(log) && Files.readString(log).contains("first frame of probe"));

        screen.xdotool(KEYS);

        Await.until("the keys arrive", () -> said(log, "typed ").size() == 4);
        assertThat(String.join("|", said(log, "pressed "))).isEqualTo(keys);
        assertThat(String.join("", said(log, "typed "))).isEqualTo(text);

        screen.xdotool("key", deadCircumflex, "e");

        Await.until("the accent arrives", () -> said(log, "typed ").size() > 4);
        assertThat(said(log, "typed ")).hasSize(5).endsWith("ê");
      }
    }
  }

  @Test
  void withOnlyOpenGl21TheWindowGivesOneSentence() throws Exception {
    Needs.window();
    try (Screen screen = new Screen(folder, SIZE)) {
      Result result = screen.launch(folder).with("MESA_GL_VERSION_OVERRIDE", "2.1").run();

      assertThat(result.exit()).isOne();
      assertThat(result.err()).startsWith("cartouche: Cartouche needs OpenGL 3.3").hasLineCount(1);
    }
  }

  /** SDL's offscreen driver refuses any icon. */
  @Test
  void aDesktopThatRefusesAnIconIsNoError() throws Exception {
    Needs.gl();
    Probe.writeAllowed(folder);
    Path log = folder.resolve("data/logs/cartouche.log");
    try (Running window =
        new Launch(folder)
            .with("SDL_VIDEO_DRIVER", "offscreen")
            .start("play", "probe", "--plugins", folder)) {
      Await.until("the icon has been offered", () -> Files.exists(log));
      window.process().toHandle().destroy();

      assertThat(window.finish().err()).isEmpty();
      assertThat(Files.readString(log)).contains("Closing").doesNotContain("WARN", "ERROR");
    }
  }

  /** The properties reach the guest too, through the environment. */
  @Test
  @Tag("soak")
  void everyGameIsTheSameInTurkishWithArabicDigitsAndLatin1() throws Exception {
    Launch launch =
        new Launch(folder)
            .reading(
                "dump",
                "tap cartridge-knot",
                "tap play",
                "tap level-1",
                "tap hint",
                "dump",
                "key f1",
                "tap host-shelf",
                "tap cartridge-sort",
                "tap play",
                "tap hint",
                "dump",
                "key f1",
                "tap host-shelf",
                "tap cartridge-nonogram",
                "tap play",
                "tap cell-1-1",
                "tap hint",
                "dump",
                "key f1",
                "tap host-shelf",
                "tap cartridge-words",
                "tap play",
                "type aeiouİı",
                "tap hint",
                "dump");
    Object[] arguments = {"run", "--script", "-", "--quality", "HIGH", "--size", "720x1280"};
    Result plain = launch.run(arguments);

    Result odd =
        launch
            .with("CARTOUCHE_DATA", folder.resolve("odd"))
            .properties(
                "user.language=tr",
                "user.country=TR",
                "user.extensions=u-nu-arab",
                "file.encoding=ISO-8859-1")
            .run(arguments);

    assertThat(plain.exit()).as(plain.err()).isZero();
    assertThat(odd.complaints()).isEmpty();
    assertThat(odd.out()).hasLineCount(5).isEqualTo(plain.out());
    for (String game : List.of("knot", "sort", "nonogram", "words")) {
      assertThat(folder.resolve("odd/saves/" + game + ".json"))
          .hasSameBinaryContentAs(folder.resolve("data/saves/" + game + ".json"));
    }
  }

  /** A shell makes the names, since this JVM may have been started in an ASCII locale. */
  @Test
  void aHomeAndAUserNameWithSpacesAndAccents() throws Exception {
    Needs.gl();
    Path launcher =
        wrapper(
            """
            export HOME="$PWD/Zoë O'Brien & fils"
            export JAVA_TOOL_OPTIONS='"-Duser.name=Zoë Çelik"'
            mkdir "$HOME"
            "$launcher" "$@" && test -s "$HOME/.local/share/cartouche/saves/knot.json"
            """);

    assertPlays(new Launch(folder).without("CARTOUCHE_DATA", "XDG_DATA_HOME").launcher(launcher));
  }

  @Test
  void aTemporaryFolderThatDoesNotExist() throws Exception {
    Needs.gl();
    Path missing = folder.resolve("missing");
    Launch launch = new Launch(folder).properties("java.io.tmpdir=" + missing);
    Path zip = folder.resolve("download.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.putNextEntry(new ZipEntry("knot.jar"));
      Files.copy(Launch.KNOT, out);
    }
    Path plugins = Files.createDirectory(folder.resolve("plugins"));

    Result install = launch.run("install", zip, "--plugins", plugins);

    assertThat(install.exit()).as(install.err()).isZero();
    assertPlays(launch);
    assertThat(launch.run("doctor").out()).containsPattern("warning +Temporary.* does not exist");
    assertThat(missing).doesNotExist();
  }

  @Test
  void aTemporaryFolderThatCannotRunPrograms() throws Exception {
    Needs.gl();
    Path locked = Files.createDirectory(folder.resolve("locked"));
    Launch launch =
        new Launch(folder)
            .properties("java.io.tmpdir=" + locked)
            .launcher(
                wrapper(
                    """
                    exec unshare -rm sh -c 'mount -t tmpfs -o noexec none locked && exec "$@"' \\
                      sh "$launcher" "$@"
                    """));
    Result trial = launch.run("--version");
    assumeTrue(trial.exit() == 0, "A private mount is not permitted here: " + trial.err());

    assertPlays(launch);
  }

  private void assertPlays(Launch launch) throws Exception {
    Result result =
        launch
            .reading("tap cartridge-knot", "tap play", "tap level-2", "wait 0.5", "shot knot.png")
            .run("run", "--script", "-", "--size", SIZE);

    assertThat(result.complaints()).isEmpty();
    assertThat(result.exit()).isZero();
    assertThat(Picture.read(folder.resolve("knot.png")).colors()).isGreaterThan(1_000);
    assertThat(folder.resolve(".lwjgl")).as("libraries in the working folder").doesNotExist();
  }

  private Path wrapper(String body) throws IOException {
    String head = "#!/bin/sh\nlauncher='" + Launch.ROOT.resolve("cartouche") + "'\n";
    Path script = Files.writeString(folder.resolve("wrapper"), head + body);
    assertThat(script.toFile().setExecutable(true)).isTrue();
    return script;
  }

  /** What follows these words on each line of the log. */
  private static List<String> said(Path log, String words) throws IOException {
    try (Stream<String> lines = Files.lines(log)) {
      return lines
          .filter(line -> line.contains(words))
          .map(line -> line.substring(line.indexOf(words) + words.length()))
          .toList();
    }
  }
}
