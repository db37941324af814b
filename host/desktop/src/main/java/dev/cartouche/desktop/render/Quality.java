package dev.cartouche.desktop.render;

/** How much the renderer spends on a frame. Every tier draws every feature. */
public enum Quality {
  LOW,
  MEDIUM,
  HIGH,
  /** {@link #LOW} where OpenGL runs on the processor, otherwise {@link #HIGH}. */
  AUTO;
}
