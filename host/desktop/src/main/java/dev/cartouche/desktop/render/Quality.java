package dev.cartouche.desktop.render;

import java.util.List;
import java.util.Locale;

/** How much the renderer spends on a frame. Every tier draws every feature. */
public enum Quality {
  LOW,
  MEDIUM,
  HIGH,
  /** {@link #LOW} where OpenGL runs on the processor, otherwise {@link #HIGH}. */
  AUTO;

  private static final List<String> SOFTWARE =
      List.of(
          "llvmpipe",
          "softpipe",
          "swrast",
          "swiftshader",
          "gdi generic",
          "software",
          "basic render");

  /** The tier that this choice means on a device, named as {@code GL_RENDERER} names it. */
  Quality on(String device) {
    if (this != AUTO) {
      return this;
    }
    return SOFTWARE.stream().anyMatch(device.toLowerCase(Locale.ROOT)::contains) ? LOW : HIGH;
  }
}
