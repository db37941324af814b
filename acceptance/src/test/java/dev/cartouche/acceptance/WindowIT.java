package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The real window on a private X server, played with xdotool. A script rehearses each step on saves
 * of its own, to learn where to point and what the window should then show.
 */
class WindowIT {
  private static final String SIZE = "360x640";
  private static final Path EVIDENCE = Launch.ROOT.resolve("acceptance/target");

  /** The two run on different clocks, so whatever moves is left out of the likeness. */
  private static final double ALIKE = 0.2;

  @TempDir private Path folder;
  @AutoClose private Screen screen;
  private Rehearsal rehearsal;
  private Picture expected;

  @BeforeEach
  void startScreen() throws Exception {
    Needs.window();
    Files.copy(Launch.KNOT, folder.resolve("knot.jar"));
    screen = new Screen(folder, SIZE);
  }

  @Test
  void aPlayerWinsALevelQuitsAndComesBack() throws Exception {
    Path sound = folder.resolve("sound.raw");
    Launch launch =
        screen
            .launch(folder)
            .with("SDL_AUDIO_DRIVER", "disk")
            .with("SDL_AUDIO_DISK_OUTPUT_FILE", sound);
    List<String> position;

    try (Rehearsal script = new Rehearsal(folder, folder.resolve("rehearsal"), SIZE);
        Running window = launch.start("--size", SIZE, "--plugins", folder)) {
      begin(script, window);
      click("cartridge-knot");
      click("play");
      click("level-1");
      followHint();
      rehearsal.play("wait 3");
      awaitScreen("the result");
      click("next");
      followHint();
      position = rehearsal.values("end-");
      quit(window);
    }
    assertThat(audibleShare(sound)).isGreaterThan(0.3);

    // Both now start from what the window saved.
    Path copy = Files.createDirectories(folder.resolve("copy/saves"));
    Files.copy(folder.resolve("data/saves/knot.json"), copy.resolve("knot.json"));
    try (Rehearsal script = new Rehearsal(folder, copy.getParent(), SIZE);
        Running window = launch.start("--size", SIZE, "--plugins", folder)) {
      begin(script, window);
      click("cartridge-knot");
      click("play");
      assertThat(rehearsal.value("level-1")).isEqualTo("3");
      click("level-2");
      assertThat(rehearsal.value("moves")).isEqualTo("1");
      assertThat(rehearsal.values("end-")).isNotEmpty().isEqualTo(position);
      quit(window);
    }
  }

  @Test
  void aRecordedGameReplaysToTheSameSave() throws Exception {
    Path recording = folder.resolve("recording.txt");
    try (Rehearsal script = new Rehearsal(folder, folder.resolve("rehearsal"), SIZE);
        Running window =
            screen
                .launch(folder)
                .start(
                    "play", "knot", "--record", recording, "--size", SIZE, "--plugins", folder)) {
      script.play("tap cartridge-knot");
      begin(script, window);
      click("play");
      click("level-4");
      followHint();
      quit(window);
    }

    Result replay =
        new Launch(folder)
            .run("run", "--script", recording, "--data", "replayed", "--plugins", folder);

    assertThat(replay).isEqualTo(new Result(0, "", ""));
    assertThat(folder.resolve("replayed/saves/knot.json"))
        .hasSameTextualContentAs(folder.resolve("data/saves/knot.json"));
  }

  @Test
  void theHostsKeysWorkAndASignalClosesTheWindowCleanly() throws Exception {
    Probe.writeAllowed(folder);
    Path log = folder.resolve("data/logs/cartouche.log");

    try (Running window = screen.launch(folder).start("play", "probe", "--plugins", folder)) {
      String id = screen.focus(window.process());
      assertThat(screen.xdotool("getwindowgeometry", id)).as("the first size").endsWith("331x589");
      Await.until("the first frame is shown", () -> Files.exists(log));
      screen.xdotool("windowsize", id, 350, 400, "key", "F3");
      Await.until(
          "statistics are logged",
          () -> Files.exists(log) && Files.readString(log).contains(" fps, "));
      screen.xdotool("key", "F12");

      Path screenshots = folder.resolve("data/screenshots");
      Await.until("the screenshot is begun", () -> Files.exists(screenshots));
      window.process().toHandle().destroy();
      assertThat(window.finish().err()).isEmpty();
      try (Stream<Path> files = Files.list(screenshots)) {
        List<Path> shots = files.toList();
        assertThat(shots).hasSize(1);
        assertThat(Picture.read(shots.get(0)).size()).isEqualTo("350x400");
      }
      assertThat(Files.readString(log)).contains("Ended probe").doesNotContain("WARN", "ERROR");
    }
  }

  @Test
  void onADenseDisplayThePointerLandsOnWhatIsDrawn() throws Exception {
    try (Rehearsal script = new Rehearsal(folder, folder.resolve("rehearsal"), "180x320");
        Running window =
            screen
                .launch(folder)
                .with("SDL_VIDEO_X11_SCALING_FACTOR", 2)
                .start("--size", "180x320", "--plugins", folder)) {
      String id = screen.focus(window.process());
      long[] quit = script.middle("quit");
      Await.until("the shelf is shown", () -> screen.look().colors() > 1_000);
      assertThat(screen.xdotool("getwindowgeometry", id)).endsWith(SIZE);

      screen.xdotool("mousemove", 2 * quit[0], 2 * quit[1], "click", 1);

      assertThat(window.finish()).isEqualTo(new Result(0, "", ""));
    }
  }

  private void begin(Rehearsal script, Running window) throws Exception {
    rehearsal = script;
    expected = new Picture(0, 0, new int[0]);
    screen.focus(window.process());
    rehearsal.play("wait 0");
    awaitScreen("the shelf");
  }

  private void click(String id) throws Exception {
    point(id);
    screen.xdotool("click", 1);
    rehearsal.play("tap " + id);
    awaitScreen("what follows " + id);
  }

  private void followHint() throws Exception {
    point("hint");
    screen.xdotool("click", 1);
    rehearsal.play("tap hint");
    String[] move = rehearsal.value("hint").split(" ", -1);
    Path save = folder.resolve("data/saves/knot.json");
    String before = Files.exists(save) ? Files.readString(save) : "";
    point(move[0]);
    screen.xdotool("mousedown", 1);
    point(move[1]);
    screen.xdotool("mouseup", 1);
    rehearsal.play("drag " + move[0] + " " + move[1]);
    Await.until(
        "the move is saved", () -> Files.exists(save) && !Files.readString(save).equals(before));
  }

  private void quit(Running window) throws Exception {
    screen.xdotool("key", "F1");
    rehearsal.play("key f1");
    awaitScreen("the host's menu");
    point("host-quit");
    screen.xdotool("click", 1);
    Result result = window.finish();
    assertThat(result.exit()).as(result.err()).isZero();
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).doesNotContain("cartouche:", "Exception");
  }

  private void point(String id) throws Exception {
    long[] middle = rehearsal.middle(id);
    screen.xdotool("mousemove", middle[0], middle[1]);
  }

  /** Waits until the window is like the rehearsal, and far more so than like the screen before. */
  private void awaitScreen(String what) throws Exception {
    Picture before = expected;
    expected = rehearsal.look();
    try {
      Await.until(
          "the window shows " + what + "; see window-*.png in " + EVIDENCE,
          () -> {
            Picture now = screen.look();
            return now.difference(expected) < Math.min(ALIKE, now.difference(before) / 2);
          });
    } catch (AssertionError unlike) {
      screen.look().write(EVIDENCE.resolve("window-shown.png"));
      expected.write(EVIDENCE.resolve("window-expected.png"));
      throw unlike;
    }
  }

  private static double audibleShare(Path raw) throws IOException {
    ByteBuffer samples = ByteBuffer.wrap(Files.readAllBytes(raw));
    int audible = 0;
    while (samples.remaining() >= Integer.BYTES) {
      // Silence is zero in whichever format SDL chose.
      audible += samples.getInt() == 0 ? 0 : Integer.BYTES;
    }
    return (double) audible / samples.capacity();
  }
}
