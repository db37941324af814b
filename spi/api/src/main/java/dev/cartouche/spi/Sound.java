package dev.cartouche.spi;

import java.nio.ShortBuffer;

/** A named, immutable recording, held as 16-bit samples. Two are equal only if they are one. */
public final class Sound {
  private static final int MOST_SAMPLES = 14_000_000;

  private final String name;
  private final int sampleRate;
  private final int channels;
  private final short[] samples;

  private Sound(String name, int sampleRate, int channels, short[] samples) {
    Check.that(
        !name.isBlank() && name.length() <= 64,
        "The length of a sound's name",
        "must be from 1 to 64",
        name.strip().length());
    Check.that(
        sampleRate >= 4_000 && sampleRate <= 192_000,
        "A sample rate",
        "must be from 4000 to 192000",
        sampleRate);
    Check.that(
        channels == 1 || channels == 2, "The number of channels", "must be 1 or 2", channels);
    Check.that(
        samples.length > 0 && samples.length <= MOST_SAMPLES,
        "The number of samples",
        "must be from 1 to " + MOST_SAMPLES,
        samples.length);
    Check.that(
        samples.length % channels == 0,
        "The number of stereo samples",
        "must be even",
        samples.length);
    this.name = name;
    this.sampleRate = sampleRate;
    this.channels = channels;
    this.samples = samples;
  }

  /**
   * A sound from samples between -1 and 1; louder ones are clipped.
   *
   * @param name what scripts and tests call it, up to 64 characters
   * @param sampleRate from 4,000 to 192,000 a second
   * @param channels 1, or 2 with left and right samples alternating
   * @param samples at most 14 million, which is over two minutes of stereo at 48 kHz
   */
  public static Sound of(String name, int sampleRate, int channels, float[] samples) {
    short[] pcm = new short[samples.length];
    for (int i = 0; i < pcm.length; i++) {
      float scaled = (float) Check.finite(samples[i], "A sample") * Short.MAX_VALUE;
      pcm[i] =
          (short)
              (scaled > Short.MAX_VALUE
                  ? Short.MAX_VALUE
                  : scaled < -Short.MAX_VALUE ? -Short.MAX_VALUE : scaled);
    }
    return new Sound(name, sampleRate, channels, pcm);
  }

  /** A sound from signed 16-bit samples, laid out as for {@link #of}. */
  public static Sound ofPcm16(String name, int sampleRate, int channels, short[] samples) {
    return new Sound(name, sampleRate, channels, samples.clone());
  }

  public String name() {
    return name;
  }

  /** Samples a second, in each channel. */
  public int sampleRate() {
    return sampleRate;
  }

  public int channels() {
    return channels;
  }

  /** A read-only view of the samples. */
  public ShortBuffer samples() {
    return ShortBuffer.wrap(samples).asReadOnlyBuffer();
  }

  /** How long it lasts at a pitch of 1. */
  public double seconds() {
    return (double) samples.length / channels / sampleRate;
  }
}
