package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A letter that a game binds does its job wherever a layout puts it. */
class KeyboardLayoutsIT {
  private static final String LETTERS = "bcefghijklmnopqrtuvxyz";

  @TempDir private Path folder;

  @Test
  void aFrenchZUndoes() throws Exception {
    Result result =
        new Launch(folder)
            .reading(
                "wait 1",
                "tap cell-0-0",
                "expect cell-0-0 filled",
                "event key down z w",
                "event key up z w",
                "expect cell-0-0 empty")
            .run("run", "nonogram", "--level", 1, "--script", "-");

    assertThat(result).isEqualTo(new Result(0, "", ""));
  }

  /** With the cursor already at the top, a letter in W's place that is not bound does nothing. */
  @Test
  @Tag("soak")
  void everyLetterDoesInWsPlaceWhatItDoesInItsOwn() throws Exception {
    List<String> own = dumps(false);
    List<String> moved = dumps(true);

    assertThat(own).hasSize(3 * LETTERS.length()).hasSameSizeAs(moved);
    for (int i = 0; i < own.size(); i++) {
      assertThat(moved.get(i))
          .as("%s in game %d", LETTERS.charAt(i % LETTERS.length()), i / LETTERS.length())
          .isEqualTo(own.get(i));
    }
  }

  private List<String> dumps(boolean inWsPlace) throws Exception {
    List<String> script = new ArrayList<>(List.of("size 540 960", "level 1"));
    for (String game : List.of("knot", "nonogram", "sort")) {
      script.addAll(List.of("start " + game, "wait 2", "key right", "key space"));
      for (int i = 0; i < LETTERS.length(); i++) {
        char letter = LETTERS.charAt(i);
        String key = letter + " " + (inWsPlace ? 'w' : letter);
        script.addAll(Collections.nCopies(4, "event key down up up\nevent key up up up"));
        script.addAll(List.of("event key down " + key, "event key up " + key, "dump"));
      }
    }
    Path place = Files.createTempDirectory(folder, "run");
    Path file = Files.write(place.resolve("keys.script"), script);
    try (Running run = new Launch(place).start("run", "--script", file)) {
      Result result = run.finish(Await.PATIENCE.multipliedBy(3));
      assertThat(result.err()).isEmpty();
      return result.out().lines().toList();
    }
  }
}
