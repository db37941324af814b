package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a cartridge that uses all of SPI 1.0, and that is never built again. */
class FrozenIT {
  private static final Path RELEASE = ReleasedIT.RELEASES.resolve("1.0");
  private static final Path JAR = RELEASE.resolve("frozen.jar");

  /** The share of a picture that may differ: less than any one of the things in it. */
  private static final double TOLERANCE = 0.006;

  @TempDir private Path folder;

  @Test
  void itStartsSoundsSavesAndLeaves() {
    try (Player player =
        Player.start(JAR, folder, Options.defaults().seed(5).level(2).reducedMotion(true))) {
      assertThat(player.label("count")).isEqualTo("seed 5");
      int ticks = Integer.parseInt(player.value("ticks"));
      player.waitSeconds(1);
      assertThat(player.value("ticks")).isEqualTo(Integer.toString(ticks + 60));

      player.tap("count");
      assertThat(player.sounds()).containsExactly("beep", "tick", "ogg");
      assertThat(player.vibrations()).containsExactly(List.of(10, 20, 30));
      assertThat(player.music()).isPresent();
      player.key("s");
      assertThat(player.music()).isEmpty();

      player.key("m");
      player.quitAndResume();
      assertThat(player.value("count")).isEqualTo("1");
      assertThat(player.value("start")).isEqualTo("level 2, schema 3");
      assertThat(player.value("choices")).isEqualTo("[true, true, false, 7.0]");
      player.holdKey("escape", true);
      assertThat(player.hasLeft()).isTrue();
    }
  }

  @Test
  void itIsToldOfEveryKindOfInput() throws Exception {
    try (Player player = Player.start(JAR, folder.resolve("data"))) {
      player.rightClick("count");
      player.wheel(2);
      player.useFinger(true);
      player.press("off");
      player.move(200, 40);
      player.pinch(1.5);
      player.key("ctrl+shift+z");
      player.type("a");
      player.holdPad("x", true);
      player.pad("x");
      player.stick("right", 0.5, -0.25);

      player.resize(360, 640);
      player.drop(Files.writeString(folder.resolve("a.frozen"), "text"));
      player.focus(false);

      assertThat(player.value("events").split("; ", -1))
          .containsExactly(
              "down 0 at 20,30 on count S",
              "up",
              "wheel 2.0",
              "down 1 at 110,40 on off P T",
              "drag 200",
              "cancel",
              "pinch 1.5",
              "key z at z S C",
              "key up",
              "key a at a",
              "typed a",
              "key up",
              "pad x",
              "pad x R",
              "pad up",
              "right stick 0.5 -0.25",
              "window 360 with 8",
              "a.frozen text",
              "right stick 0.0 0.0",
              "focus false");
    }
  }

  @Test
  void itsValuesMeanWhatTheyDid() throws Exception {
    Files.copy(JAR, folder.resolve("frozen.jar"));

    Result result = new Launch(folder).run("--plugins", folder, "tool", "frozen");

    assertThat(result.out().lines())
        .containsExactlyElementsOf(Files.readAllLines(RELEASE.resolve("frozen.txt")));
  }

  @Test
  void itLooksAsItDid() throws Exception {
    Needs.gl();
    Files.copy(JAR, folder.resolve("frozen.jar"));

    Result result =
        new Launch(folder)
            .reading("shot frozen-0.png", "tap count", "shot frozen-1.png")
            .run(
                "run",
                "frozen",
                "--script",
                "-",
                "--plugins",
                folder,
                "--size=360x640",
                "--quality=low");

    assertThat(result).isEqualTo(new Result(0, "", ""));
    for (String name : List.of("frozen-0.png", "frozen-1.png")) {
      assertThat(Picture.read(folder.resolve(name)).difference(Picture.read(RELEASE.resolve(name))))
          .as("the share of %s that differs", name)
          .isLessThan(TOLERANCE);
    }
  }
}
