package dev.cartouche.shelf;

import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Color;
import java.util.function.BiFunction;

/** The colours of the room that the shelf stands in, as the theme leaves them. */
record Palette(Color wall, Color dusk, Color lamp, Color wood, Color gold, Color onWall) {
  /** The widgets of the host's own screens. */
  static final Look LOOK =
      Look.COSY
          .with(Tone.INK, Color.rgb(0x47223a))
          .with(Tone.SOFT_INK, Color.rgb(0x755065))
          .with(Tone.ON_BUTTON, Color.rgb(0x562a47))
          .with(Tone.ACCENT, Color.rgb(0xd6452c))
          .with(Tone.TOAST, Color.rgb(0x3a1b33))
          .with(Tone.SCRIM, Color.argb(0xb81f0d1d))
          .with(Tone.SHADOW, Color.rgb(0x3a1420));

  private static final int[] SHELLS = {
    0xe8604c, 0x2aa198, 0xf0ad35, 0x4f86d9, 0x6aab4f, 0xa573d6, 0xe9799f
  };

  static Palette of(Ui ui) {
    return of(ui::color);
  }

  static Palette of(BiFunction<String, Color, Color> theme) {
    return new Palette(
        theme.apply("shelf.wall", Color.rgb(0x5c2a4b)),
        theme.apply("shelf.dusk", Color.rgb(0x28112a)),
        theme.apply("shelf.lamp", Color.rgb(0xffa05c)),
        theme.apply("shelf.wood", Color.rgb(0xc9833f)),
        theme.apply("shelf.gold", Color.rgb(0xffcb66)),
        theme.apply("shelf.on-wall", Color.rgb(0xfff1dc)));
  }

  /** The plastic of the cartridge at a place on the shelf. Neighbours always differ. */
  static Color shell(Ui ui, int index) {
    int which = Math.floorMod(index, SHELLS.length);
    return ui.color("shelf.shell-" + which, Color.rgb(SHELLS[which]));
  }

  Color shade(Color color, double amount) {
    return color.mix(dusk, amount);
  }

  static Color light(Color color, double amount) {
    return color.mix(Color.rgb(0xfff6e0), amount);
  }
}
