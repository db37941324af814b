package dev.cartouche.desktop.render;

import java.util.Locale;

/** How much the renderer spends on a frame. Every tier draws every feature. */
public enum Quality {
  LOW,
  MEDIUM,
  HIGH,
  /** {@link #LOW} where OpenGL runs on the processor, otherwise {@link #HIGH}. */
  AUTO;

  /** By its word in the settings. */
  public static Quality named(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT));
  }
}
