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

  /** A surface of this colour: plain until the texture arrives, and textured from then on. */
  public Material material(Color color) {
    return image == null
        ? Material.of(color.mix(Color.BLACK.alpha(color.alpha()), darkness))
        : Material.of(color).texture(image);
  }
}
