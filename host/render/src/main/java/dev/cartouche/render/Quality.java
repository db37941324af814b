package dev.cartouche.render;

import dev.cartouche.render.gpu.Tier;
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

  /** By its word in the settings. */
  public static Quality named(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT));
  }

  /** What it means on a device, named as {@code GL_RENDERER} names it. Never {@link #AUTO}. */
  Quality on(String device) {
    return this != AUTO ? this : isSoftware(device) ? LOW : HIGH;
  }

  Tier tier(String device) {
    return switch (this) {
      case LOW -> new Tier(isSoftware(device) ? 0 : 2, 320, 3, 1, false);
      case MEDIUM -> new Tier(4, 768, 5, 2, true);
      case HIGH -> new Tier(8, 1024, 9, 8, true);
      case AUTO -> on(device).tier(device);
    };
  }

  static boolean isSoftware(String device) {
    return SOFTWARE.stream().anyMatch(device.toLowerCase(Locale.ROOT)::contains);
  }
}
