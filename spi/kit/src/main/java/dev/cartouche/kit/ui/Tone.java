package dev.cartouche.kit.ui;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;
import java.util.List;

/**
 * A colour's job in the interface. A {@link Look} gives each a value and a theme may replace it.
 */
public final class Tone {
  /** Cards and chips. */
  public static final Tone SURFACE = new Tone("ui.surface", 0xfffff8ea);

  /** Sunken parts of a surface, such as a slider's track. */
  public static final Tone WELL = new Tone("ui.well", 0xfff6e6ca);

  /** The rim of a surface. */
  public static final Tone EDGE = new Tone("ui.edge", 0xffe3c69b);

  /** Text on a surface or a well. */
  public static final Tone INK = new Tone("ui.ink", 0xff58351d);

  /** Quieter text on a surface or a well. */
  public static final Tone SOFT_INK = new Tone("ui.soft-ink", 0xff7f5c40);

  /** Primary buttons, and whatever is chosen. */
  public static final Tone ACCENT = new Tone("ui.accent", 0xffd95d06);

  /** Text and icons on the accent. */
  public static final Tone ON_ACCENT = new Tone("ui.on-accent", 0xffffffff);

  /** Secondary and icon buttons. */
  public static final Tone BUTTON = new Tone("ui.button", 0xffffe9c6);

  /** Text and icons on a secondary button. */
  public static final Tone ON_BUTTON = new Tone("ui.on-button", 0xff6d4122);

  /** Behind a toast's text. */
  public static final Tone TOAST = new Tone("ui.toast", 0xff4a2d1b);

  /** A toast's text. */
  public static final Tone ON_TOAST = new Tone("ui.on-toast", 0xfffff6e6);

  /** The ring round the button that keys and gamepads are on. */
  public static final Tone FOCUS = new Tone("ui.focus", 0xff0e9fc4);

  /** An earned star. */
  public static final Tone STAR = new Tone("ui.star", 0xffffc52e);

  /** What dims the screen behind a card. */
  public static final Tone SCRIM = new Tone("ui.scrim", 0xa83d1a08);

  /** Shadows, and what a button's side is darkened with. Opaque. */
  public static final Tone SHADOW = new Tone("ui.shadow", 0xff5c2a08);

  private final String themeName;
  private final Color standard;

  private Tone(String themeName, int standard) {
    this.themeName = themeName;
    this.standard = Color.argb(standard);
  }

  /** Every one that this kit has. */
  public static List<Tone> all() {
    return List.of(
        SURFACE, WELL, EDGE, INK, SOFT_INK, ACCENT, ON_ACCENT, BUTTON, ON_BUTTON, TOAST, ON_TOAST,
        FOCUS, STAR, SCRIM, SHADOW);
  }

  /** The name under which {@link Preferences#color} is asked for it. */
  public String themeName() {
    return themeName;
  }

  Color standard() {
    return standard;
  }

  @Override
  public String toString() {
    return themeName;
  }
}
