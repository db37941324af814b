package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.LINUX, disabledReason = "other systems always have a display")
class NoDisplayIT {
  @TempDir private Path folder;

  @Test
  void aBareLaunchTakesAPictureOfTheShelfAndOfEachGame() throws Exception {
    Needs.gl();

    Result result = new Launch(folder).run();

    assertThat(result.exit()).as(result.err()).isZero();
    assertThat(result.err()).contains("no display");
    Path shelf = folder.resolve("data/screenshots/shelf.png");
    Path knot = shelf.resolveSibling("cartridge-knot.png");
    assertThat(result.out().lines().map(Path::of)).startsWith(shelf).contains(knot);
    for (Path file : List.of(shelf, knot)) {
      assertThat(Picture.read(file).size()).isEqualTo("540x960");
      assertThat(Picture.read(file).colors()).isGreaterThan(1_000);
    }
    assertThat(Picture.read(knot).difference(Picture.read(shelf))).isGreaterThan(0.5);
  }

  @Test
  void aGameThatWillNotStartFailsTheLaunchButNotTheOthers() throws Exception {
    Needs.gl();
    Probe.writeAllowed(folder);
    Probe.writeDoomed(folder);
    Probe.allow(folder, "doomed");

    Result result = new Launch(folder).run("--plugins", folder, "--size", "360x640");

    assertThat(result.exit()).isOne();
    assertThat(result.err()).contains("Doomed could not start").hasLineCount(2);
    assertThat(result.out()).contains("cartridge-probe.png").doesNotContain("doomed");
  }

  @Test
  void aGameThatNeedsPermissionIsNotStarted() throws Exception {
    Needs.gl();
    Probe.writeDoomed(folder);

    Result result = new Launch(folder).run("--plugins", folder, "--size", "360x640");

    assertThat(result.exit()).isZero();
    assertThat(result.err()).contains("doomed.jar needs full access, so it was not started");
  }

  @Test
  void playSaysThatItNeedsOne() throws Exception {
    Result result = new Launch(folder).run("play", "knot");

    assertThat(result.exit()).isOne();
    assertThat(result.err()).contains("no display").hasLineCount(1);
  }

  @Test
  void aScriptNeedsOpenGlOnlyForAShot() throws Exception {
    Result result =
        new Launch(folder)
            .with("SDL_EGL_LIBRARY", "missing")
            .with("SDL_OPENGL_LIBRARY", "missing")
            .with("__EGL_VENDOR_LIBRARY_DIRS", folder)
            .reading("dump", "shot a.png")
            .run("run", "--script", "-");

    assertThat(result.out()).contains("\"id\":\"cartridge-");
    assertThat(result.err()).contains("line 2", "OpenGL 3.3").hasLineCount(1);
    assertThat(result.exit()).isOne();
  }
}
