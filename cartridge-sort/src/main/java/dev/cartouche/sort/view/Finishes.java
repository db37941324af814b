package dev.cartouche.sort.view;

import dev.cartouche.kit.texture.PendingTexture;
import dev.cartouche.kit.texture.Textures;
import dev.cartouche.kit.texture.Wood;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The meshes and materials. A material is a plain colour until its texture arrives from the
 * background.
 */
final class Finishes {
  private static final Color LATE_WOOD = Color.rgb(0x7d563c);

  /** What the grain averages to, so that wood does not change shade when it arrives. */
  private static final double BARE_SHADE = 0.2;

  private final Console console;
  private final PendingTexture grain;
  private final PendingTexture turned;
  private final Map<Integer, Glassware> fine = new HashMap<>();
  private final Map<Integer, Glassware> coarse = new HashMap<>();
  private @Nullable Brushwork brushwork;
  private @Nullable Image leaf;

  Finishes(Console console) {
    this.console = console;
    grain =
        new PendingTexture(
            console, BARE_SHADE, 384, 1024, () -> Wood.of(14, 4, 9, 0.85), LATE_WOOD);
    turned =
        new PendingTexture(
            console,
            BARE_SHADE,
            () -> Textures.blend(128, Wood.of(3, 1, 5, 0), Color.WHITE, Color.rgb(0xa88260)));
    console.background(Brushwork::paint, painted -> brushwork = painted);
    console.background(Leaf::paint, painted -> leaf = painted);
  }

  Palette palette() {
    return new Palette(console.preferences());
  }

  Glassware glassware(Rack rack, boolean large) {
    return (large ? fine : coarse)
        .computeIfAbsent(rack.capacity(), capacity -> Glassware.of(large ? 28 : 16, rack.mouth()));
  }

  /** None until it is painted, since only its texture gives a leaf its shape. */
  Optional<Material> leaf() {
    return Optional.ofNullable(leaf)
        .map(image -> Material.of(palette().leaf()).texture(image).lit(false));
  }

  Material table() {
    return grain.material(palette().table()).roughness(0.9).castsShadow(false);
  }

  Material stand() {
    return turned.material(palette().stand()).roughness(0.85).castsShadow(false);
  }

  Material cork() {
    return turned.material(palette().named("cork", 0xdcab6e)).roughness(0.9);
  }

  Material glass() {
    return Material.of(palette().named("glass", 0xe4f6f2).alpha(0.16)).glass(1.5).roughness(0.1);
  }

  Material rim() {
    Color color = palette().rim();
    return Material.of(color).roughness(0.85).glow(color.alpha(0.3)).castsShadow(false);
  }

  Material ball(char color) {
    Material plain = Material.of(palette().ball(color)).roughness(0.54);
    return brushwork == null ? plain : plain.texture(brushwork.tint()).normalMap(brushwork.bumps());
  }
}
