package dev.cartouche.core.media;

import dev.cartouche.spi.Sound;
import java.io.IOException;
import java.util.Arrays;

/** Decoded samples as they gather. It refuses what a {@link Sound} cannot hold before it grows. */
final class Pcm {
  private static final int MOST_SAMPLES = 14_000_000;

  private final int rate;
  private final int channels;
  private short[] samples = new short[4096];
  private int count;

  Pcm(int rate, int channels) throws IOException {
    if (channels != 1 && channels != 2) {
      throw new IOException("it has " + channels + " channels, not 1 or 2");
    }
    if (rate < 4_000 || rate > 192_000) {
      throw new IOException("its sample rate is " + rate + ", not from 4000 to 192000");
    }
    this.rate = rate;
    this.channels = channels;
  }

  /** Adds a sample on a scale of -1 to 1. A louder one is clipped, and a NaN is silence. */
  void add(double sample) throws IOException {
    if (count == samples.length) {
      if (count == MOST_SAMPLES) {
        throw new IOException("it is longer than the limit of " + MOST_SAMPLES + " samples");
      }
      samples = Arrays.copyOf(samples, Math.min(MOST_SAMPLES, 2 * count));
    }
    long scaled = Math.round(sample * 0x1p15);
    samples[count++] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, scaled));
  }

  /** Drops whatever comes after that many frames. */
  void endAt(long frames) {
    if (frames >= 0 && frames < count / channels) {
      count = (int) frames * channels;
    }
  }

  Sound toSound(String name) throws IOException {
    if (count == 0) {
      throw new IOException("it has no samples");
    }
    return Sound.ofPcm16(name, rate, channels, Arrays.copyOf(samples, count));
  }
}
