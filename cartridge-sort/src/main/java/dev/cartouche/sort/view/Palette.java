package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.GamePalette;
import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.Symbols;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;
import dev.cartouche.spi.Rect;
import java.util.List;

/** The game's colours, each of which a theme may replace. */
final class Palette extends GamePalette {
  static final Look LOOK =
      Look.COSY
          .with(Tone.SURFACE, Color.rgb(0xfbf6e4))
          .with(Tone.WELL, Color.rgb(0xeee8cb))
          .with(Tone.EDGE, Color.rgb(0xd2c096))
          .with(Tone.INK, Color.rgb(0x3c3018))
          .with(Tone.SOFT_INK, Color.rgb(0x66583a))
          .with(Tone.ACCENT, Color.rgb(0x3b7f34))
          .with(Tone.BUTTON, Color.rgb(0xf3e3bb))
          .with(Tone.ON_BUTTON, Color.rgb(0x4d3a1b))
          .with(Tone.TOAST, Color.rgb(0x24381c))
          .with(Tone.SCRIM, Color.argb(0x9414200c))
          .with(Tone.SHADOW, Color.rgb(0x33200c));

  private record Paint(String name, int rgb) {}

  /** In the order of their letters. Neighbours in hue are far apart in lightness. */
  private static final List<Paint> PAINTS =
      List.of(
          new Paint("pink", 0xf2559b),
          new Paint("green", 0x1c8a3e),
          new Paint("blue", 0x4fb4f7),
          new Paint("yellow", 0xffd21f),
          new Paint("purple", 0x8d48d6),
          new Paint("orange", 0xff821c),
          new Paint("white", 0xf8f3e6),
          new Paint("red", 0xcf1f27),
          new Paint("navy", 0x2244b8),
          new Paint("lime", 0xa8dc35),
          new Paint("black", 0x35353d),
          new Paint("teal", 0x18c7ae));

  Palette(Preferences preferences) {
    super("sort", preferences);
  }

  static String name(char ball) {
    return PAINTS.get(ball - 'A').name();
  }

  Color ball(char ball) {
    return named("ball." + name(ball), PAINTS.get(ball - 'A').rgb());
  }

  Color table() {
    return named("table", 0xcb9460);
  }

  Color stand() {
    return named("stand", 0xf0cf9a);
  }

  Color leaf() {
    return named("leaf", 0x9bd84e);
  }

  /** Clear by day. */
  Color fireflies() {
    return named("fireflies", Color.CLEAR);
  }

  Color rim() {
    return named("rim", 0xffffff);
  }

  Color hint() {
    return named("ring.hint", 0xffe14a);
  }

  Color cursor() {
    return named("ring.cursor", 0x3fe3ff);
  }

  /** Draws a ball's colour-blind badge over a square. */
  void badge(Canvas canvas, char ball, Rect square) {
    Symbols.draw(
        canvas, ball - 'A', square, named("symbol", 0x2b2413), named("symbol.badge", 0xfffdf6));
  }
}
