package dev.cartouche.kit.texture;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A texture that is made in the background, so that it does not delay the first frame. Use it on
 * the game thread.
 */
public final class PendingTexture {
  /** As much wood as a browser can paint without a stall that shows. */
  private static final int PIXELS_A_JOB = 100_000;

  private final double darkness;
  private @Nullable Image image;

  /**
   * Starts making it.
   *
   * @param darkness what it averages to, from 0 for white to 1 for black, so that a surface keeps
   *     its shade when the texture arrives
   */
  public PendingTexture(Console console, double darkness, Supplier<Image> make) {
    this.darkness = darkness;
    console.background(make, made -> image = made);
  }

  /**
   * Starts making a large {@linkplain Textures#blend blend} from white to a colour, a band of rows
   * in each job.
   */
  public PendingTexture(
      Console console,
      double darkness,
      int width,
      int height,
      Supplier<ScalarField> makeField,
      Color high) {
    this.darkness = darkness;
    console.background(
        () -> new Blend(width, Textures.pixels(width, height), makeField.get(), high),
        blend -> paintFrom(0, blend, console));
  }

  /** A surface of this colour: plain until the texture arrives, and textured from then on. */
  public Material material(Color color) {
    return image == null
        ? Material.of(color.mix(Color.BLACK.alpha(color.alpha()), darkness))
        : Material.of(color).texture(image);
  }

  private void paintFrom(int row, Blend blend, Console console) {
    int width = blend.width;
    int height = blend.pixels.length / width;
    int end = Math.min(height, row + PIXELS_A_JOB / width);
    console.background(
        () -> {
          Textures.blendRows(blend.pixels, width, row, end, blend.field, Color.WHITE, blend.high);
          return end;
        },
        next -> {
          if (next < height) {
            paintFrom(next, blend, console);
          } else {
            image = Image.of(width, height, blend.pixels);
          }
        });
  }

  /** Only one job at a time has its pixels. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Blend(int width, int[] pixels, ScalarField field, Color high) {}
}
