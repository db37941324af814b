package dev.cartouche.kit.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrackTest {
  private static final Clip BURST = Percussion.brush(800, 0.1);

  @Test
  void aLoopIsTheSameWhereverItsSeamFalls() {
    Clip note = Instruments.HARP.play(220, 1);
    ShortBuffer early =
        Track.loop(60, 2).add(note, 0.75, 1).reverb(2, 0.5).toSound("a", 0.9).samples();
    ShortBuffer late =
        Track.loop(60, 2).add(note, 1.75, 1).reverb(2, 0.5).toSound("b", 0.9).samples();
    int length = 2 * 2 * Clip.RATE;
    assertThat(late.remaining()).isEqualTo(length);
    int worst = 0;
    for (int i = 0; i < length; i++) {
      worst = Math.max(worst, Math.abs(early.get(i) - late.get((i + length / 2) % length)));
    }
    assertThat(worst).isLessThanOrEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.6, 2})
  void aRoomRingsAsLongAndAsLoudAsAsked(double seconds) {
    Sound sound = Track.loop(60, 4).add(BURST, 0, 1).reverb(seconds, 0.5).toSound("room", 0.9);
    double third = seconds / 3;
    double fall = energy(sound, 0.2, 0.2 + third) / energy(sound, 0.2 + third, 0.2 + 2 * third);
    assertThat(10 * Math.log10(fall)).isBetween(17.0, 24.0);
    assertThat(Math.sqrt(energy(sound, 0.08, 4) / energy(sound, 0, 0.08))).isBetween(0.3, 0.7);
  }

  @Test
  void anEffectIsScaledToItsPeakAndEndsInSilence() {
    Sound sound = Track.effect().add(BURST, 0.5, 40, -1).toSound("puff", 0.5);
    ShortBuffer samples = sound.samples();
    int[] peaks = new int[2];
    for (int i = 0; i < samples.limit(); i++) {
      peaks[i % 2] = Math.max(peaks[i % 2], Math.abs(samples.get(i)));
    }
    assertThat(peaks).containsExactly(16_383, 0);
    assertThat(sound.seconds()).isBetween(0.57, 0.6);
    assertEquals(0, samples.get(samples.limit() - 2));
  }

  @Test
  void notesFallOnTheirBeatsAndEachIsRenderedOnce() {
    AtomicInteger renderings = new AtomicInteger();
    Instrument counted =
        (hertz, seconds) -> {
          renderings.incrementAndGet();
          return BURST;
        };
    Sound sound =
        Track.loop(120, 8).play(counted, Phrase.of(1, "C4 . C4 E4"), 4, 1, 0).toSound("a", 0.5);
    assertThat(renderings).hasValue(2);
    assertThat(energy(sound, 0, 2) + energy(sound, 2.1, 3)).isZero();
    assertThat(energy(sound, 2, 2.1)).isPositive().isEqualTo(energy(sound, 3.5, 3.6));
  }

  private static double energy(Sound sound, double from, double to) {
    ShortBuffer samples = sound.samples();
    double sum = 0;
    for (int i = 2 * Clip.count(from); i < 2 * Clip.count(to); i++) {
      sum += (double) samples.get(i) * samples.get(i);
    }
    return sum;
  }
}
