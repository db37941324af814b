package dev.cartouche.words.view;

import dev.cartouche.kit.ui.GamePalette;
import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;

/** The game's colours, each of which a theme may replace. */
final class Palette extends GamePalette {
  /** Cards are parchment and dark red, with the squarer corners of a printed game. */
  static final Look LOOK =
      Look.COSY
          .with(Tone.SURFACE, Color.rgb(0xfbf3dd))
          .with(Tone.WELL, Color.rgb(0xf0e2bf))
          .with(Tone.EDGE, Color.rgb(0xcfa650))
          .with(Tone.INK, Color.rgb(0x35190f))
          .with(Tone.SOFT_INK, Color.rgb(0x664a33))
          .with(Tone.ACCENT, Color.rgb(0x8f1d26))
          .with(Tone.ON_ACCENT, Color.rgb(0xfff1c9))
          .with(Tone.BUTTON, Color.rgb(0xefdcae))
          .with(Tone.ON_BUTTON, Color.rgb(0x4d1a16))
          .with(Tone.SCRIM, Color.argb(0xa60a0806))
          .with(Tone.SHADOW, Color.rgb(0x24100a))
          .with(Measure.BUTTON_RADIUS, 11)
          .with(Measure.CARD_RADIUS, 16)
          .with(Measure.DEPTH, 4);

  Palette(Preferences preferences) {
    super("words", preferences);
  }

  Color felt() {
    return named("felt", 0x1a784b);
  }

  /** Text printed on the felt. */
  Color onFelt() {
    return named("felt.text", 0xf8ecc6);
  }

  Color banner() {
    return named("banner", 0x8e1b26);
  }

  Color onBanner() {
    return named("banner.text", 0xfff4d6);
  }

  Color gold() {
    return named("trim", 0xe6bd5e);
  }

  Color onGold() {
    return named("trim.text", 0x3d1408);
  }

  Color tile() {
    return named("tile", 0xfbf0d4);
  }

  Color letter() {
    return named("tile.letter", 0x15100c);
  }

  Color slot() {
    return named("slot", 0x02140b);
  }

  /** The slot that a dragged tile would land in, and a word that is right. */
  Color glow() {
    return named("slot.lit", 0xffdf7a);
  }

  /** A word that is wrong, and the last seconds. */
  Color alarm() {
    return named("alarm", 0xff6a55);
  }

  Color cursor() {
    return named("cursor", 0x4fe3ff);
  }

  Color sun() {
    return named("light.sun", 0xfbfaff);
  }

  Color ambient() {
    return named("light.ambient", 0x91816c);
  }
}
