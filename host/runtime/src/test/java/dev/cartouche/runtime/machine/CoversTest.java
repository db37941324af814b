package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import dev.cartouche.runtime.testing.Waiting;
import dev.cartouche.spi.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoversTest {
  @Test
  void aCoverThatWasPutAwayNeverGoesBlankAndComesBackWhole(@TempDir Path root) throws IOException {
    Entry entry = gamesWithCovers(root, 1).get(0);
    Covers<Entry> covers =
        new Covers<>(Runnable::run, (decoder, game) -> decoder.decode(game.jar()));
    Waiting.until(() -> covers.of(entry).isPresent());
    Image before = covers.of(entry).orElseThrow();

    covers.putAway();
    covers.putAway();

    Waiting.until(() -> covers.of(entry).orElseThrow().width() == 800);
    assertThat(covers.of(entry).orElseThrow()).isNotSameAs(before);
  }

  @Test
  void theCoverInViewComesBeforeThoseScrolledPast(@TempDir Path root) throws IOException {
    List<Entry> entries = gamesWithCovers(root, 40);
    Covers<Entry> covers =
        new Covers<>(Runnable::run, (decoder, game) -> decoder.decode(game.jar()));
    for (Entry entry : entries) {
      covers.nextFrame();
      covers.of(entry);
    }

    Waiting.until(() -> covers.of(entries.get(39)).isPresent());

    // The decoder began with whichever was in view as its thread started.
    assertThat(entries.subList(1, 3)).anyMatch(entry -> covers.of(entry).isEmpty());
    covers.close();
  }

  private static List<Entry> gamesWithCovers(Path root, int count) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB), "png", png);
    for (int number = 0; number < count; number++) {
      TestJar.probe("game" + number, "1.0.0")
          .field("cover", "cover.png")
          .file("cover.png", png.toByteArray())
          .writeTo(root.resolve("plugins/" + number + ".jar"));
    }
    return Library.open(Bench.foldersIn(root), message -> {}).catalog().ready();
  }
}
