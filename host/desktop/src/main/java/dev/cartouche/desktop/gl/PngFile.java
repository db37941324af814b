package dev.cartouche.desktop.gl;

import dev.cartouche.render.Screenshot;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Saves screenshots. */
public final class PngFile {
  private PngFile() {}

  /** Makes the file's folder if need be. Any thread may call this. */
  public static void write(Screenshot shot, Path file) throws IOException {
    var image = new BufferedImage(shot.width(), shot.height(), BufferedImage.TYPE_INT_RGB);
    shot.pixels().get(((DataBufferInt) image.getRaster().getDataBuffer()).getData());
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try (var out = Files.newOutputStream(file);
        var png = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", png);
    }
  }
}
