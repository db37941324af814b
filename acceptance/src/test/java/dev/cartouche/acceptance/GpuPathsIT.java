package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Mesa's software renderer, under a GPU's name and held to the strict OpenGL 3.3 of macOS. */
@Tag("soak")
@EnabledOnOs(value = OS.LINUX, disabledReason = "Mesa is what can be disguised")
class GpuPathsIT {
  private static final List<String> GAMES = List.of("knot", "nonogram", "sort", "words");
  private static final String DISGUISE_NOTED =
      "ATTENTION: default value of option force_gl_renderer overridden by environment.";

  @TempDir private Path folder;
  private Path log;

  @BeforeEach
  void findLog() {
    log = folder.resolve("data/logs/cartouche.log");
  }

  @Test
  void everyGameIsDrawnWithNoErrorOnTheFirstTierAndTheLast() throws Exception {
    Needs.gl();
    for (Built game : Built.CARTRIDGES) {
      Files.copy(game.jar(), folder.resolve(game.jar().getFileName()));
    }
    for (String quality : List.of("auto", "low")) {
      List<String> script = new ArrayList<>(List.of("size 360 640", "level 12"));
      for (String game : GAMES) {
        script.addAll(List.of("start " + game, "wait 2", "shot " + game + quality + ".png"));
      }

      try (Running run =
          disguised(new Launch(folder))
              .start("run", "--script", "-", "--plugins", folder, "--quality", quality)) {
        run.send(String.join("\n", script));
        Result result = run.finish(Await.PATIENCE.multipliedBy(GAMES.size()));

        assertThat(result.err().lines()).containsOnly(DISGUISE_NOTED);
        assertThat(result.exit()).isZero();
      }
    }
    for (String game : GAMES) {
      Picture high = Picture.read(folder.resolve(game + "auto.png"));
      assertThat(high.colors()).as(game).isGreaterThan(1000);
      assertThat(high.difference(Picture.read(folder.resolve(game + "low.png"))))
          .as(game)
          .isLessThan(0.1);
    }
  }

  /** One thread, a large window and F3, which draws every frame, make this GPU a slow one. */
  @Test
  void autoStepsDownInAWindowWhileFramesAreSlow() throws Exception {
    Needs.window();
    Files.copy(Launch.KNOT, folder.resolve("knot.jar"));
    try (Screen screen = new Screen(folder, "960x540");
        Running window =
            disguised(screen.launch(folder))
                .with("LP_NUM_THREADS", 0)
                .start("play", "knot", "--size", "960x540", "--plugins", folder)) {
      screen.focus(window.process());
      awaitLog("first frame of knot");
      screen.xdotool("key", "F3");
      awaitLog("auto is now low");
      window.process().toHandle().destroy();

      assertThat(window.finish().err().lines()).containsOnly(DISGUISE_NOTED);
      assertThat(Files.readString(log))
          .containsSubsequence("auto is now medium", "auto is now low", "Closing")
          .contains("on Stand-in GPU")
          .doesNotContain("WARN", "ERROR");
    }
  }

  @Test
  void aDriverThatRefusesTheShadersIsAFaultAndOneSentence() throws Exception {
    Needs.window();
    try (Screen screen = new Screen(folder, "360x640")) {
      Launch launch =
          screen
              .launch(folder)
              .with("MESA_GL_VERSION_OVERRIDE", "3.3")
              .with("MESA_GLSL_VERSION_OVERRIDE", 150);

      Result doctor = launch.run("doctor");
      Result shelf = launch.run();

      assertThat(doctor.out()).containsPattern("fault +OpenGL +A shader was refused");
      assertThat(shelf.err())
          .startsWith("cartouche: A shader was refused, so update the graphics driver")
          .hasLineCount(1);
      assertThat(new int[] {doctor.exit(), shelf.exit()}).containsOnly(1);
    }
  }

  /** With MESA_DEBUG, every GL error is printed on standard error. */
  private static Launch disguised(Launch launch) {
    return launch
        .with("LIBGL_ALWAYS_SOFTWARE", 1)
        .with("force_gl_renderer", "Stand-in GPU")
        .with("MESA_GL_VERSION_OVERRIDE", "3.3FC")
        .with("MESA_GLSL_VERSION_OVERRIDE", 330)
        .with("MESA_DEBUG", 1);
  }

  private void awaitLog(String words) throws Exception {
    Await.until(words, () -> Files.exists(log) && Files.readString(log).contains(words));
  }
}
