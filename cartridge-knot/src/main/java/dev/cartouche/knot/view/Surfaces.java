package dev.cartouche.knot.view;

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

  /** Rough enough for the cheapest shader. */
  private static final double MATT = 0.9;

  private final Console console;
  private final Map<Color, Image> stripes = new HashMap<>();
  private List<Color> dyed = List.of();
  private Fade fade;
  private final PendingTexture boardGrain;
  private final PendingTexture tableGrain;
  private final PendingTexture postGrain;
  private final PendingTexture capGrain;
  private final PendingTexture twine;

  Surfaces(Console console) {
    this.console = console;
    fade = new Fade(palette().backdropTop(), palette().backdropBottom());
    tick();
    postGrain = new PendingTexture(console, BARE_SHADE, Patterns::post);
    capGrain = new PendingTexture(console, BARE_SHADE, Patterns::cap);
    twine = new PendingTexture(console, BARE_SHADE, Patterns::whipping);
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
    return boardGrain.material(palette().board()).roughness(MATT).castsShadow(false);
  }

  Material rim() {
    return boardGrain.material(palette().rim()).roughness(0.42);
  }

  Material post() {
    return postGrain.material(palette().post()).roughness(MATT).glow(palette().post().alpha(0.14));
  }

  Material cap() {
    return capGrain.material(palette().cap()).roughness(0.55);
  }

  Material whipping(int rope) {
    return twine.material(palette().rope(rope).mix(Color.WHITE, 0.25)).roughness(MATT);
  }

  Material rope(int rope) {
    Material plain = Material.of(palette().rope(rope)).roughness(MATT);
    Image image = stripes.get(plain.color());
    return image == null ? plain : plain.color(Color.WHITE).texture(image);
  }

  private static Map<Color, Image> stripes(List<Color> colors) {
    Map<Color, Image> images = new HashMap<>();
    for (Color color : colors) {
      images.put(color, Patterns.rope(color));
    }
    return images;
  }
}
