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
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoversTest {
  @Test
  void aCoverThatWasPutAwayNeverGoesBlankAndComesBackWhole(@TempDir Path root) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB), "png", png);
    TestJar.probe("game", "1.0.0")
        .field("cover", "cover.png")
        .file("cover.png", png.toByteArray())
        .writeTo(root.resolve("plugins/game.jar"));
    Entry entry = Library.open(Bench.foldersIn(root), message -> {}).catalog().require("game");
    Covers covers = new Covers(Runnable::run);
    Waiting.until(() -> covers.of(entry).isPresent());
    Image before = covers.of(entry).orElseThrow();

    covers.putAway();
    covers.putAway();

    Waiting.until(() -> covers.of(entry).orElseThrow().width() == 800);
    assertThat(covers.of(entry).orElseThrow()).isNotSameAs(before);
  }
}
