package dev.cartouche.core.play;

import dev.cartouche.core.font.FontFile;
import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Font;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Sound;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's assets, from wherever its files are kept, and the platform's decoders. */
public record FileAssets(
    Source source, Function<byte[], Image> images, BiFunction<String, byte[], Sound> sounds)
    implements Assets {
  /** For a game that has no files, and so needs no decoders. */
  public static final FileAssets NONE =
      new FileAssets(
          path -> null,
          file -> {
            throw undecodable();
          },
          (name, file) -> {
            throw undecodable();
          });

  /** Opens a file by its path from the root, or returns null if there is none. */
  public interface Source {
    @Nullable InputStream open(String path) throws IOException;
  }

  @Override
  public byte[] bytes(String path) {
    try (InputStream in = source.open(path.startsWith("/") ? path.substring(1) : path)) {
      if (in == null) {
        throw new IllegalArgumentException(
            "The cartridge has no file "
                + path
                + "; a path starts inside src/main/resources, uses /, and minds letter case");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + path, e);
    }
  }

  @Override
  public Image image(byte[] file) {
    return images.apply(file);
  }

  @Override
  public Sound sound(String name, byte[] file) {
    return sounds.apply(name, file);
  }

  @Override
  public Font font(String path) {
    byte[] file = bytes(path);
    try {
      Font font = Font.of(file);
      FontFile.of(font);
      return font;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(path + ": " + e.getMessage());
    }
  }

  private static RuntimeException undecodable() {
    return new UnsupportedOperationException("Only a cartridge's files are decoded");
  }
}
