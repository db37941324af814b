package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.LINUX, disabledReason = "the faults are staged in Linux's ways")
class DoctorIT {
  @TempDir private Path folder;

  @Test
  void aSoundMachineGetsALineForEachCheck() throws Exception {
    Needs.window();
    Probe.write(folder);
    try (Screen screen = new Screen(folder, "360x640")) {
      Result result = screen.launch(folder).run("doctor", "--plugins", folder);

      assertThat(result.exit()).isZero();
      assertThat(result.err()).isEmpty();
      // The sandbox's line depends on the kernel, and is KernelWallIT's to check.
      assertThat(result.out().lines()).allMatch(line -> line.matches("ok .*|warning +Sandbox .*"));
      assertThat(result.out())
          .containsSubsequence(
              "Java", "Display", "x11", "OpenGL", "auto picks", "Audio", "Gamepads", "Data folder")
          .containsSubsequence("MiB free", "Plugins folder", "Temporary folder", "probe 1.0.0");
    }
  }

  @Test
  void whatLeavesPlayPossibleIsOnlyAWarning() throws Exception {
    Needs.gl();
    Path blocked = Files.writeString(folder.resolve("broken.jar"), "not a jar").resolve("data");

    Result result =
        new Launch(folder)
            .with("SDL_AUDIO_DRIVER", "absent")
            .run("doctor", "--plugins", folder, "--data", blocked);

    assertThat(result.exit()).as(result.out()).isZero();
    assertThat(result.out())
        .containsPattern("warning +Display .*set DISPLAY")
        .containsPattern("ok +OpenGL")
        .containsPattern("warning +Audio .*Plug in")
        .containsPattern("warning +Data folder .*nothing is saved.*--data")
        .containsPattern("warning +Cartridges +None is ready")
        .containsPattern("warning +Cartridges +broken.jar is refused");
  }

  @Test
  void whatStopsPlayIsAFault() throws Exception {
    Path file = Files.createFile(folder.resolve("file"));

    Result result =
        new Launch(folder)
            .with("SDL_EGL_LIBRARY", "missing")
            .with("SDL_OPENGL_LIBRARY", "missing")
            .with("__EGL_VENDOR_LIBRARY_DIRS", folder)
            .run("doctor", "--data", file);

    assertThat(result.exit()).isOne();
    assertThat(result.out())
        .containsPattern("fault +OpenGL .*update the graphics driver")
        .containsPattern("fault +Data folder .* is a file")
        .containsPattern("ok +Cartridges .*knot");
    assertThat(result.err()).contains("OpenGL, Data folder").hasLineCount(1);
  }

  @Test
  void librariesThatWillNotLoadAreOneSentenceEverywhere() throws Exception {
    Path damaged = Files.writeString(folder.resolve("libSDL3.so"), "not a library".repeat(99));
    Launch launch = new Launch(folder).properties("org.lwjgl.sdl.libname=" + damaged);

    Result doctor = launch.run("doctor");
    Result shelf = launch.run();

    assertThat(doctor.out())
        .containsPattern("fault +Libraries .*will not load")
        .containsPattern("ok +Cartridges");
    assertThat(doctor.complaints()).hasSize(1);
    assertThat(shelf.complaints()).singleElement().asString().contains("will not load");
    assertThat(new int[] {doctor.exit(), shelf.exit()}).containsOnly(1);
  }
}
