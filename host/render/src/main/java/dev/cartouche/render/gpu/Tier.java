package dev.cartouche.render.gpu;

/**
 * What a quality buys.
 *
 * @param samples for each pixel; with none, scenes are kept and smoothed by the processor
 * @param shadowSize the most texels along a side of the shadow map
 * @param shadowTaps how many samples blur the shadow map each way; odd
 * @param anisotropy 1 also means that textures use one mipmap level at a time
 * @param deepGlass whether the far wall of glass shows through the near one, and shadows fall on it
 */
public record Tier(int samples, int shadowSize, int shadowTaps, int anisotropy, boolean deepGlass) {
  /** At 8 bytes each, 128 MiB: 8 samples at 1920x1080, or 4 at 2560x1440. */
  private static final long MANY_SAMPLES = 1 << 24;

  /** Where pixels are many they are also small, and half the samples do as well. */
  public int samplesFor(long pixels) {
    return samples > 2 && samples * pixels > MANY_SAMPLES ? samples / 2 : samples;
  }
}
