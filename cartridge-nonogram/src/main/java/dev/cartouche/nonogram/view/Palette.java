package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.GamePalette;
import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;

/** The game's colours, each of which a theme may replace. */
final class Palette extends GamePalette {
  static final Look LOOK =
      Look.COSY
          .with(Tone.SURFACE, Color.rgb(0xffffff))
          .with(Tone.WELL, Color.rgb(0xe9f1fa))
          .with(Tone.EDGE, Color.rgb(0xa9c3de))
          .with(Tone.INK, Color.rgb(0x172a52))
          .with(Tone.SOFT_INK, Color.rgb(0x3f5680))
          .with(Tone.ACCENT, Color.rgb(0x1668d9))
          .with(Tone.BUTTON, Color.rgb(0xf8fbff))
          .with(Tone.ON_BUTTON, Color.rgb(0x203a6b))
          .with(Tone.TOAST, Color.rgb(0x172a52))
          .with(Tone.ON_TOAST, Color.rgb(0xffffff))
          .with(Tone.FOCUS, Color.rgb(0xe06a00))
          .with(Tone.SCRIM, Color.argb(0x99122449))
          .with(Tone.SHADOW, Color.rgb(0x1b4a8a))
          .with(Measure.DEPTH, 0)
          .with(Measure.LABEL, 19)
          .with(Measure.BUTTON_RADIUS, 16)
          .with(Measure.CARD_RADIUS, 22);

  Palette(Preferences preferences) {
    super("nonogram", preferences);
  }

  Color backdropTop() {
    return named("backdrop.top", 0xa5d2fa);
  }

  Color backdropBottom() {
    return named("backdrop.bottom", 0xb4ecf5);
  }

  Color rays() {
    return named("rays", Color.argb(0x8ce2fdff));
  }

  Color board() {
    return named("board", 0xffffff);
  }

  Color shadow() {
    return named("shadow", Color.argb(0x4a1473d6));
  }

  Color plate() {
    return named("plate", 0xf8faff);
  }

  Color rule() {
    return named("rule", 0x62779e);
  }

  /** A line between every two cells. Clear, since pale plates show their own edges. */
  Color lines() {
    return named("lines", Color.CLEAR);
  }

  Color cube() {
    return named("cube", 0x33529a);
  }

  Color cross() {
    return named("cross", 0xe0323f);
  }

  Color crossTool() {
    return named("cross.tool", 0xd42a38);
  }

  Color highlight() {
    return named("highlight", 0x1fc0f0);
  }

  Color hint() {
    return named("hint", 0xffb81f);
  }

  Color cursor() {
    return named("cursor", 0xe06a00);
  }

  Color strip() {
    return named("clue.strip", 0xffffff);
  }

  Color clue() {
    return named("clue", 0x172a52);
  }

  Color fadedClue() {
    return named("clue.faded", 0x5c6d92);
  }

  /** The first half of the name's cubes. */
  Color logo() {
    return named("logo", 0x173870);
  }

  Color heart() {
    return named("heart", 0xe8365d);
  }
}
