package dev.cartouche.nonogram.view;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;

/** The backdrop and the light, which every screen shares. */
final class Sky {
  /** For a camera that looks down, or nearly. A face that is up shows its own colour. */
  static final Lighting LIGHT =
      Lighting.daylight()
          .sun(Vec3.of(-0.45, 0.8, -0.4), Color.WHITE, 0.63)
          .hemisphere(Color.rgb(0xbfc1c6), Color.rgb(0x86a8d8))
          .ambient(Color.BLACK);

  private static final int RAYS = 11;
  private static final double RADIANS_A_SECOND = 0.03;

  private Sky() {}

  /** From over the player's left shoulder, so that the picture shows in its own colours. */
  static Lighting onModel(Floor floor) {
    Transform facing = floor.facing(0, 0, 0);
    Vec3 sun = facing.apply(Vec3.of(-0.2, 0.42, 0.88)).minus(facing.apply(Vec3.ZERO));
    return Lighting.daylight()
        .sun(sun, Color.WHITE, 0.66)
        .hemisphere(Color.BLACK, Color.BLACK)
        .ambient(Color.rgb(0xbdbbbf));
  }

  static void draw(Frame frame, Palette palette, Rect around, double seconds) {
    boolean still = palette.preferences().reducedMotion();
    double time = still ? 0 : seconds;
    frame.backdrop(palette.backdropTop(), palette.backdropBottom());
    frame.rays(around.centerX(), around.centerY(), RAYS, time * RADIANS_A_SECOND, palette.rays());
  }
}
