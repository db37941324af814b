package dev.cartouche.acceptance;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.cartouche.acceptance.Launch.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays each script in {@code src/test/screenshots}, and compares its shots with the pictures
 * beside it. New shots are left in {@code target/screenshots}. After a change of looks, run with
 * {@code -Dcartouche.rewriteScreenshots=true} and look at every picture before committing it.
 */
class ScreenshotIT {
  private static final Path REFERENCES = Launch.ROOT.resolve("acceptance/src/test/screenshots");
  private static final Path SHOTS = Launch.ROOT.resolve("acceptance/target/screenshots");

  /** The share of a picture that may differ: less than an icon. */
  private static final double TOLERANCE = 0.002;

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"low", "high"})
  void looksAreUnchanged(String quality) throws Exception {
    Needs.gl();
    for (Built game : Built.CARTRIDGES) {
      Files.copy(game.jar(), folder.resolve(game.jar().getFileName()));
    }
    Path script = REFERENCES.resolve(quality + ".script");

    Result result =
        new Launch(folder)
            .run("run", "--script", script, "--plugins", folder, "--quality", quality);

    assertThat(result).isEqualTo(new Result(0, "", ""));
    List<String> names = new ArrayList<>();
    for (String line : Files.readAllLines(script)) {
      if (line.startsWith("shot ")) {
        names.add(line.substring("shot ".length()));
      }
    }
    assertThat(names).isNotEmpty();
    boolean rewrite = Boolean.getBoolean("cartouche.rewriteScreenshots");
    Path kept = Files.createDirectories(rewrite ? REFERENCES : SHOTS);
    for (String name : names) {
      Files.copy(folder.resolve(name), kept.resolve(name), REPLACE_EXISTING);
    }
    if (rewrite) {
      abort("The references were rewritten, not compared.");
    }
    SoftAssertions all = new SoftAssertions();
    for (String name : names) {
      assertThat(REFERENCES.resolve(name)).exists();
      all.assertThat(
              Picture.read(SHOTS.resolve(name)).difference(Picture.read(REFERENCES.resolve(name))))
          .as("the share of %s that differs from its reference", SHOTS.resolve(name))
          .isLessThanOrEqualTo(TOLERANCE);
    }
    all.assertAll();
  }
}
