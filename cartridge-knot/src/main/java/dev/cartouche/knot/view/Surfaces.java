package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.texture.PendingTexture;
import dev.cartouche.kit.texture.Textures;
import dev.cartouche.kit.texture.Wood;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The materials. Each is a plain colour until its texture arrives from the background. */
final class Surfaces {
  private static final Color LATE_WOOD = Color.rgb(0xbd9470);

  /** What the grain averages to, so that wood does not change shade when it arrives. */
  private static final double BARE_SHADE = 0.1;

  private final Console console;
  private final Map<Color, Image> stripes = new HashMap<>();
  private List<Color> dyed = List.of();
  private Fade fade;
  private final PendingTexture boardGrain;
  private final PendingTexture tableGrain;

  Surfaces(Console console) {
    this.console = console;
    fade = new Fade(palette().backdropTop(), palette().backdropBottom());
    tick();
    boardGrain =
        new PendingTexture(console, BARE_SHADE, 256, 1024, () -> Wood.of(7, 3, 11, 0), LATE_WOOD);
    tableGrain =
        new PendingTexture(
            console,
            BARE_SHADE,
            () ->
                Textures.blend(256, 512, Wood.of(21, 4, 6, 0.7), Color.WHITE, Color.rgb(0xae9686)));
  }

  /** Follows the theme, which can change at any time. */
  void tick() {
    fade = fade.between(palette().backdropTop(), palette().backdropBottom());
    List<Color> colors = palette().ropes();
    if (!colors.equals(dyed)) {
      dyed = colors;
      console.background(() -> stripes(colors), stripes::putAll);
    }
  }

  Fade fade() {
    return fade;
  }

  Palette palette() {
    return new Palette(console.preferences());
  }

  /** Unlit, with its shading painted on, because it covers more pixels than anything else. */
  Material table() {
    return tableGrain.material(palette().table()).lit(false);
  }

  Material board() {
    return boardGrain.material(palette().board()).roughness(0.9).castsShadow(false);
  }

  Material rim() {
    return boardGrain.material(palette().rim()).roughness(0.42);
  }

  Material post() {
    return Material.of(palette().post()).roughness(0.5).glow(palette().post().alpha(0.16));
  }

  Material cap() {
    return Material.of(palette().cap()).roughness(0.32);
  }

  Material ring(int rope) {
    return Material.of(palette().rope(rope)).roughness(0.28);
  }

  Material rope(int rope) {
    Material plain = ring(rope).roughness(0.36);
    Image image = stripes.get(plain.color());
    return image == null ? plain : plain.color(Color.WHITE).texture(image);
  }

  private static Map<Color, Image> stripes(List<Color> colors) {
    Map<Color, Image> images = new HashMap<>();
    for (Color color : colors) {
      images.put(color, Textures.paint(64, (u, v) -> polished(strand(color, u + v), v)));
    }
    return images;
  }

  /** A sheen along the top, at v = 0.5, and shade beneath, whichever way the rope runs. */
  private static Color polished(Color color, double v) {
    double fromTop = 2 * Math.abs(v - 0.5);
    return color
        .mix(Color.BLACK, 0.22 * Ease.smooth((fromTop - 0.25) / 0.4))
        .mix(Color.WHITE, 0.3 * Ease.smooth(1 - fromTop / 0.15));
  }

  /** Three strands twisted together, one of them pale, with a shaded groove between each two. */
  private static Color strand(Color color, double turn) {
    double strands = 3 * (turn % 1);
    double groove = Math.abs(2 * (strands % 1) - 1);
    Color yarn = strands < 1 ? color.mix(Color.WHITE, 0.68) : color;
    return yarn.mix(color.mix(Color.BLACK, 0.3), 0.8 * Ease.smooth((groove - 0.55) / 0.45));
  }
}
