package dev.cartouche.desktop.render;

/**
 * What a quality buys.
 *
 * @param samples for each pixel; with none, edges are smoothed afterwards
 * @param shadowSize the most texels along a side of the shadow map
 * @param shadowTaps how many samples blur the shadow map each way; odd
 * @param anisotropy 1 also means that textures use one mipmap level at a time
 * @param deepGlass whether the far wall of glass shows through the near one
 */
record Tier(
    Quality quality,
    int samples,
    int shadowSize,
    int shadowTaps,
    int anisotropy,
    boolean deepGlass) {

  static Tier of(Quality resolved) {
    return switch (resolved) {
      case LOW -> new Tier(resolved, 0, 320, 3, 1, false);
      case MEDIUM -> new Tier(resolved, 4, 1024, 5, 2, true);
      case HIGH, AUTO -> new Tier(Quality.HIGH, 8, 2048, 9, 8, true);
    };
  }
}
