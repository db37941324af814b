package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.acceptance.Launch.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fatal error that no terminal would show. */
class MessageBoxIT {
  @Test
  void onlyAWindowThatFailsUnseenGetsOne(@TempDir Path folder) throws Exception {
    Needs.window("script");
    assumeTrue(Files.exists(Jdks.CURRENT.resolve("lib/libawt_xawt.so")), "This JDK is headless.");
    Path file = Files.createFile(folder.resolve("file"));

    try (Screen screen = new Screen(folder, "640x480")) {
      Launch launch = screen.launch(folder).with("CARTOUCHE_DATA", file);
      Result command = launch.run("remove", "knot");
      launch.launcher(Path.of("env")).with("CARTOUCHE", Launch.ROOT.resolve("cartouche"));
      Result piped = launch.run("sh", "-c", "\"$CARTOUCHE\" 2>&1 | cat");
      Result inTerminal = launch.run("script", "-qec", "\"$CARTOUCHE\"", "/dev/null");
      Result unseen = launch.run("sh", "-c", "\"$CARTOUCHE\" 2>/dev/null");

      assertThat(new String[] {command.err(), piped.out(), inTerminal.out()})
          .allMatch(said -> said.contains("is a file"));
      assertThat(unseen).isEqualTo(new Result(1, "", ""));
      dismissBox(screen);
    }
  }

  /** Waits for a box, presses its button, and requires that no other is left. */
  static void dismissBox(Screen screen) throws Exception {
    Object[] search = {"search", "--onlyvisible", "--name", "Cartouche has stopped"};
    Await.until("a box opens", () -> !screen.xdotool(search).isEmpty());
    String box = screen.xdotool(search).lines().findFirst().orElseThrow();
    String[] size =
        screen.xdotool("getwindowgeometry", box).split("Geometry: ", -1)[1].split("x", -1);
    int width = Integer.parseInt(size[0]);
    int height = Integer.parseInt(size[1]);
    assertThat(height).as("the height of a few lines").isLessThan(width / 2);
    Await.until(
        "it closes",
        () -> {
          screen.xdotool("mousemove", "--window", box, width / 2, height - 24, "click", 1);
          return !screen.xdotool(search).contains(box);
        });
    assertThat(screen.xdotool(search)).isEmpty();
  }
}
