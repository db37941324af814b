package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A window on a private Weston with no screen, which has no keyboard or pointer either. */
@Tag("soak")
class WaylandIT {
  private static final String SOCKET = "cartouche-test";
  private static final int SCALE = 2;

  @TempDir private Path folder;

  @Test
  void aGameIsShownAtADenseDisplaysScale() throws Exception {
    Needs.window("weston", "weston-screenshooter");
    Probe.writeAllowed(folder);
    Path log = folder.resolve("data/logs/cartouche.log");
    try (Running weston =
        onWayland()
            .launcher(Path.of("weston"))
            .start(
                "--backend=headless-backend.so",
                "--use-pixman",
                "--debug",
                "--no-config",
                "--idle-time=0",
                "--width=500",
                "--height=760",
                "--scale=" + SCALE,
                "--socket=" + SOCKET)) {
      Await.until("Weston listens", () -> Files.exists(folder.resolve(SOCKET)));
      try (Running window =
          onWayland().start("play", "probe", "--size", "360x640", "--plugins", folder)) {
        Await.until(
            "the first frame is shown",
            () -> Files.exists(log) && Files.readString(log).contains("first frame of probe"));
        Await.until("the whole game is on screen", () -> widestBackdrop(look()) == 360 * SCALE);
        window.process().toHandle().destroy();

        assertThat(window.finish().err()).isEmpty();
        assertThat(Files.readString(log))
            .contains("Showing through wayland", "Closing")
            .doesNotContain("WARN", "ERROR");
      }
      assertThat(weston.process().isAlive()).isTrue();
    }
  }

  private Launch onWayland() {
    return new Launch(folder).with("XDG_RUNTIME_DIR", folder).with("WAYLAND_DISPLAY", SOCKET);
  }

  private Picture look() throws Exception {
    Path shots = Files.createTempDirectory(folder, "shots");
    onWayland().with("XDG_PICTURES_DIR", shots).launcher(Path.of("weston-screenshooter")).run();
    try (Stream<Path> files = Files.list(shots)) {
      return Picture.read(files.findFirst().orElseThrow());
    }
  }

  /** The probe's backdrop runs from blue to green with the same red, which Weston's does not. */
  private static int widestBackdrop(Picture screen) {
    int widest = 0;
    for (int y = 0; y < 760 * SCALE; y += 20) {
      int width = 0;
      for (int x = 0; x < 500 * SCALE; x++) {
        int rgb = screen.rgb(x, y);
        width += Math.abs((rgb >> 16) - 0x20) <= 2 && (rgb & 0xff) > 0xc0 ? 1 : 0;
      }
      widest = Math.max(widest, width);
    }
    return widest;
  }
}
