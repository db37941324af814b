package dev.cartouche.desktop.render;

import java.util.List;
import java.util.Locale;

/**
 * What a quality buys.
 *
 * @param samples for each pixel; with none, scenes are kept and smoothed by the processor
 * @param shadowSize the most texels along a side of the shadow map
 * @param shadowTaps how many samples blur the shadow map each way; odd
 * @param anisotropy 1 also means that textures use one mipmap level at a time
 * @param deepGlass whether the far wall of glass shows through the near one, and shadows fall on it
 */
record Tier(
    Quality quality,
    int samples,
    int shadowSize,
    int shadowTaps,
    int anisotropy,
    boolean deepGlass) {

  private static final List<String> SOFTWARE =
      List.of(
          "llvmpipe",
          "softpipe",
          "swrast",
          "swiftshader",
          "gdi generic",
          "software",
          "basic render");

  /** What a choice means on a device, named as {@code GL_RENDERER} names it. */
  static Tier of(Quality choice, String device) {
    boolean software = SOFTWARE.stream().anyMatch(device.toLowerCase(Locale.ROOT)::contains);
    return switch (choice) {
      case LOW -> new Tier(choice, software ? 0 : 2, 320, 3, 1, false);
      case MEDIUM -> new Tier(choice, 4, 768, 5, 2, true);
      case HIGH -> new Tier(choice, 8, 1024, 9, 8, true);
      case AUTO -> of(software ? Quality.LOW : Quality.HIGH, device);
    };
  }
}
