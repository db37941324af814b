package dev.cartouche.kit.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PerformanceTest {
  private static final Clip NOTE = Waves.sine(440, 2).shaped(Envelope.swell(0.1, 0.1));

  @Test
  void aNoteAndItsRoomRingAcrossPiecesAndPassagesAsOnOneTrack() {
    double[] performed =
        left(3, n -> Score.of(60, 0.7).add(() -> NOTE, 0, n == 0 ? 1 : 0, 0).reverb(0.5));
    double[] whole = left(Track.effect().add(NOTE, 0, 1).reverb(2, 0.5).toSound("whole", 0.9));

    // The performer comes in a little late, at a force of their own.
    int late = onset(performed) - onset(whole);
    double error =
        IntStream.rangeClosed(Math.max(0, late - 60), late + 60)
            .mapToDouble(shift -> largestDifference(performed, shift, whole))
            .min()
            .orElseThrow();
    assertThat(error).isLessThan(0.001);
  }

  @Test
  void passagesFollowInTimeWhateverTheirTempo() {
    Clip click = Clip.of(new float[] {1});
    double[] heard = left(4, n -> Score.of(n == 0 ? 70 : 50, 1).add(() -> click, 0, 1, 0));
    int[] frames = IntStream.range(0, heard.length).filter(i -> heard[i] > 0.1).toArray();
    assertThat(frames).hasSize(4);
    for (int i = 1; i < frames.length; i++) {
      assertThat((double) frames[i] / Clip.RATE).isCloseTo(6.0 / 7 + 1.2 * (i - 1), within(0.015));
    }
  }

  @Test
  void tooMuchIsRoundedOffRatherThanClippedOrWrapped() {
    double[] loud = left(1, n -> Score.of(60, 9).add(() -> NOTE, 0, 5, 0));
    assertThat(peak(loud)).isBetween(0.9, 0.99);
    assertThat(IntStream.range(1, loud.length))
        .allMatch(i -> Math.abs(loud[i] - loud[i - 1]) < 0.2);
  }

  @Test
  void theSamePitchesOnAnotherInstrumentAreARepeat() {
    List<String> bars = List.of("C4 D4 | E4 F4", "G4 A4 | C4 D4");
    Performance music =
        new Performance(
            1,
            n ->
                Score.of(120, 4)
                    .play(
                        n == 0 ? Instruments.HARP : Instruments.BELL,
                        Phrase.of(1, bars.get(n % 2)),
                        0,
                        1,
                        0));
    assertThat(music.secondsBeforeRepeat(2, 99)).isEqualTo(3);
    assertThat(music.secondsBeforeRepeat(4, 99)).isEqualTo(4);
    assertThat(music.secondsBeforeRepeat(4, 2)).isEqualTo(2);
  }

  @Test
  void aNoteOutsideItsPassageIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Score.of(60, 2).play(Instruments.HARP, Phrase.of(1, "C4 D4 E4"), 0, 1, 0))
        .withMessage("a note starts at beat 2.0 of a passage that has 2.0");
  }

  /** The first piece, and so many more. */
  private static double[] left(int seconds, IntFunction<Score> passages) {
    Performance music = new Performance(2, passages);
    return IntStream.rangeClosed(0, seconds)
        .mapToObj(i -> left(music.get()))
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }

  private static double[] left(Sound sound) {
    ShortBuffer stereo = sound.samples();
    return IntStream.range(0, stereo.limit() / 2)
        .mapToDouble(i -> stereo.get(2 * i) / 32768.0)
        .toArray();
  }

  private static double largestDifference(double[] one, int shift, double[] other) {
    double scale = peak(one) / peak(other);
    double largest = 0;
    for (int i = 0; i < 2.5 * Clip.RATE; i++) {
      largest = Math.max(largest, Math.abs(one[i + shift] - scale * other[i]));
    }
    return largest;
  }

  private static int onset(double[] samples) {
    double faint = 0.05 * peak(samples);
    return IntStream.range(0, samples.length)
        .filter(i -> samples[i] > faint)
        .findFirst()
        .orElseThrow();
  }

  private static double peak(double[] samples) {
    double peak = 0;
    for (double sample : samples) {
      peak = Math.max(peak, Math.abs(sample));
    }
    return peak;
  }
}
