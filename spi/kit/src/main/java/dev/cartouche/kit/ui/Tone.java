package dev.cartouche.kit.ui;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;

/**
 * A colour's job in the interface. A {@link Look} gives each a value and a theme may replace it.
 */
public enum Tone {
  /** Cards and chips. */
  SURFACE("ui.surface", 0xfffff8ea),
  /** Sunken parts of a surface, such as a slider's track. */
  WELL("ui.well", 0xfff6e6ca),
  /** The rim of a surface. */
  EDGE("ui.edge", 0xffe3c69b),
  /** Text on a surface or a well. */
  INK("ui.ink", 0xff58351d),
  /** Quieter text on a surface or a well. */
  SOFT_INK("ui.soft-ink", 0xff7f5c40),
  /** Primary buttons, and whatever is chosen. */
  ACCENT("ui.accent", 0xffd95d06),
  ON_ACCENT("ui.on-accent", 0xffffffff),
  /** Secondary and icon buttons. */
  BUTTON("ui.button", 0xffffe9c6),
  ON_BUTTON("ui.on-button", 0xff6d4122),
  TOAST("ui.toast", 0xff4a2d1b),
  ON_TOAST("ui.on-toast", 0xfffff6e6),
  /** The ring round the button that keys and gamepads are on. */
  FOCUS("ui.focus", 0xff0e9fc4),
  STAR("ui.star", 0xffffc52e),
  /** What dims the screen behind a card. */
  SCRIM("ui.scrim", 0xa83d1a08),
  /** Shadows, and what a button's side is darkened with. Opaque. */
  SHADOW("ui.shadow", 0xff5c2a08);

  private final String themeName;
  private final int standard;

  Tone(String themeName, int standard) {
    this.themeName = themeName;
    this.standard = standard;
  }

  /** The name under which {@link Preferences#color} is asked for it. */
  public String themeName() {
    return themeName;
  }

  Color standard() {
    return Color.argb(standard);
  }
}
