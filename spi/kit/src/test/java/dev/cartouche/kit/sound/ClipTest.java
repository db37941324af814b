package dev.cartouche.kit.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Named.named;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ClipTest {
  static Stream<Named<Instrument>> instruments() {
    return Stream.of(
        named("guitar", Instruments.GUITAR),
        named("harp", Instruments.HARP),
        named("bass", Instruments.BASS),
        named("marimba", Instruments.MARIMBA),
        named("kalimba", Instruments.KALIMBA),
        named("bell", Instruments.BELL),
        named("piano", Instruments.PIANO),
        named("electric piano", Instruments.ELECTRIC_PIANO),
        named("pad", Instruments.PAD),
        named("chip", Instruments.CHIP));
  }

  @ParameterizedTest
  @MethodSource("instruments")
  void playsInTune(Instrument instrument) {
    for (double hertz : new double[] {110, 440, 1760}) {
      Clip note = instrument.play(hertz, 1);
      double inTune = strength(note, hertz);
      assertThat(inTune).isGreaterThan(2 * strength(note, hertz * Pitch.ratio(0.5)));
      assertThat(inTune).isGreaterThan(2 * strength(note, hertz * Pitch.ratio(-0.5)));
    }
  }

  @ParameterizedTest
  @MethodSource("instruments")
  void neverClicksOverItsWholeRange(Instrument instrument) {
    for (int key = Pitch.key("C1"); key <= Pitch.key("C8"); key += 12) {
      assertClean(instrument.play(Pitch.hertz(key), 0.01));
      assertClean(instrument.play(Pitch.hertz(key), 0.5));
    }
  }

  @Test
  void percussionNeverClicks() {
    Stream.of(
            Percussion.woodBlock(800),
            Percussion.thud(60),
            Percussion.snare(),
            Percussion.hat(),
            Percussion.shaker(),
            Percussion.brush(3000, 0.3))
        .forEach(ClipTest::assertClean);
  }

  @Test
  void filtersPassAndStopWhereTheySay() {
    Clip tone = Waves.sine(1000, 1);
    assertEquals(0.707, settledPeak(tone.lowPass(1000)), 0.01);
    assertEquals(0.01, settledPeak(tone.lowPass(100)), 0.002);
    assertEquals(1, settledPeak(tone.highPass(100)), 0.01);
    assertEquals(0.056, settledPeak(tone.highPass(4000)), 0.005);
    assertEquals(1, settledPeak(tone.bandPass(1000, 10)), 0.01);
    assertEquals(0.066, settledPeak(tone.bandPass(2000, 10)), 0.005);
  }

  @Test
  void aDecayIsTheTimeToFallBySixtyDecibels() {
    assertEquals(0.001, settledPeak(new Partials(1).add(1000, 1, 0.5).clip()), 0.0001);
    assertEquals(0.001, settledPeak(Waves.sine(1000, 1).shaped(Envelope.strike(0.5))), 0.0001);
  }

  @Test
  void aHighPulseWaveFoldsNothingBack() {
    Clip pulse = Waves.pulse(3000, 1, 0.5);
    double folded = Clip.RATE - 7 * 3000;
    assertThat(strength(pulse, folded)).isLessThan(0.001 * strength(pulse, 3000));
  }

  private static void assertClean(Clip clip) {
    float[] samples = clip.samples();
    assertEquals(1, Clip.peakOf(samples), 1e-5);
    assertEquals(0, samples[0], 1e-4);
    assertEquals(0, samples[samples.length - 1], 1e-4);
  }

  private static double settledPeak(Clip second) {
    return Clip.peakOf(Arrays.copyOfRange(second.samples(), Clip.RATE / 2, Clip.RATE));
  }

  /** One term of the Fourier transform, by Goertzel's recurrence. */
  private static double strength(Clip clip, double hertz) {
    double pull = 2 * Math.cos(2 * Math.PI * hertz / Clip.RATE);
    double previous = 0;
    double current = 0;
    for (float sample : clip.samples()) {
      double next = sample + pull * current - previous;
      previous = current;
      current = next;
    }
    return Math.sqrt(current * current + previous * previous - pull * current * previous);
  }
}
