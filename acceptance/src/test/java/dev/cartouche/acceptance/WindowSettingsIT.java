package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the real window remembers, on a private X server. */
class WindowSettingsIT {
  @TempDir private Path folder;
  @AutoClose private Screen screen;

  @Test
  void itOpensToFitThenAsItWasLeftUnlessASizeIsGiven() throws Exception {
    Needs.window();
    screen = new Screen(folder, "800x700");
    Launch launch = screen.launch(folder);
    try (Launch.Running first = launch.start("--plugins", folder, "--data", folder)) {
      String window = screen.focus(first.process());
      assertThat(screen.xdotool("getwindowgeometry", window)).contains("362x644");
      Await.until("the size is kept", () -> resized(window, 500, 400) && stored().contains("400"));
    }
    try (Launch.Running sized =
        launch.start("--plugins", folder, "--data", folder, "--size", "360x640")) {
      String window = screen.focus(sized.process());
      assertThat(screen.xdotool("getwindowgeometry", window)).contains("360x640");
      resized(window, 450, 450);
      screen.xdotool("key", "F11");
      Await.until("F11 is kept", () -> stored().contains("fullScreen"));
      assertThat(stored()).doesNotContain("450");
    }
    Files.writeString(folder.resolve("settings.json"), stored().replace("true", "false"));
    try (Launch.Running last = launch.start("--plugins", folder, "--data", folder)) {
      String window = screen.focus(last.process());
      assertThat(screen.xdotool("getwindowgeometry", window)).contains("500x400");
    }
  }

  private boolean resized(String window, int width, int height) throws Exception {
    screen.xdotool("windowsize", window, width, height);
    return screen.xdotool("getwindowgeometry", window).contains(width + "x" + height);
  }

  private String stored() throws IOException {
    Path file = folder.resolve("settings.json");
    return Files.exists(file) ? Files.readString(file) : "";
  }
}
