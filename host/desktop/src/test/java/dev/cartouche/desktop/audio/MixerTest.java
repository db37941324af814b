package dev.cartouche.desktop.audio;

import static dev.cartouche.desktop.audio.Signals.distanceFromSine;
import static dev.cartouche.desktop.audio.Signals.largestStep;
import static dev.cartouche.desktop.audio.Signals.level;
import static dev.cartouche.desktop.audio.Signals.peak;
import static dev.cartouche.desktop.audio.Signals.sine;
import static dev.cartouche.desktop.audio.Signals.take;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cartouche.spi.Sound;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MixerTest {
  private final Mixer mixer = new Mixer();

  @ParameterizedTest
  @CsvSource({"48000, 1", "32000, 1", "22050, 1", "96000, 1", "44100, 2", "32000, 0.5"})
  void playsInTuneAtAnyRateAndPitchAndThenEnds(int rate, double pitch) {
    mixer.play(sine(rate, 1000, 0.1), 1, pitch, 0);
    float[] out = take(mixer, 0.1 / pitch + 0.001);
    assertThat(distanceFromSine(out, 1000 * pitch, 10, out.length / 2 - 60)).isLessThan(0.0005);
    assertThat(peak(take(mixer, 0.1))).isZero();
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, -0.4, 0, 0.7, 1})
  void panningKeepsThePower(double pan) {
    mixer.play(level(0.5f), 0.5, 1, pan);
    float[] out = take(mixer, 0.01);
    assertEquals(2 * 0.25 * 0.25, out[0] * out[0] + out[1] * out[1], 1e-4);
    assertEquals(Math.signum(pan), Math.signum(out[1] - out[0]), 0);
  }

  @Test
  void stereoKeepsItsSides() {
    mixer.play(Sound.of("sides", Mixer.RATE, 2, new float[] {0.5f, -0.25f}), 1, 1, 0);
    float[] out = take(mixer, 0.01);
    assertEquals(0.5, out[0], 1e-4);
    assertEquals(-0.25, out[1], 1e-4);
  }

  @Test
  void aPauseFadesOutAndTheMusicThenGoesOnFromThere() throws InterruptedException {
    assertThat(mixer.awaitSound(0)).as("with nothing playing").isFalse();
    float[] rising = new float[Mixer.RATE];
    for (int i = 0; i < rising.length; i++) {
      rising[i] = 0.5f * i / Mixer.RATE;
    }
    mixer.music(Sound.of("rising", Mixer.RATE, 1, rising), 1, 0);
    take(mixer, 0.2);

    mixer.pause(true);
    assertThat(mixer.awaitSound(0)).as("with a fade to play").isTrue();
    assertThat(largestStep(take(mixer, 0.15))).isLessThan(0.001);
    assertThat(mixer.awaitSound(0)).as("once it has faded").isFalse();
    assertThat(peak(take(mixer, 0.4))).isZero();

    mixer.pause(false);
    assertThat(largestStep(take(mixer, 0.15))).isLessThan(0.001);
    assertEquals(0.5 * (0.2 + 0.15 + 0.15), take(mixer, 0.01)[0], 0.001);
  }

  @Test
  void aResampledLoopHasNoSeam() {
    mixer.music(sine(22_050, 450, 0.02), 1, 0);
    assertThat(distanceFromSine(take(mixer, 1), 450, 480, Mixer.RATE)).isLessThan(0.0005);
  }

  @Test
  void queuedPiecesJoinAsOneSoundWouldAndCountDownAsTheyAreHeard() {
    assertThat(mixer.queuedSeconds()).isInfinite();
    short[] whole = new short[22_050];
    sine(22_050, 450, 1).samples().get(whole);
    mixer.startQueue(Sound.ofPcm16("a", 22_050, 1, Arrays.copyOf(whole, 6001)), 1, 0);
    mixer.queue(Sound.ofPcm16("b", 22_050, 1, Arrays.copyOfRange(whole, 6001, 13_007)));
    mixer.queue(Sound.ofPcm16("c", 22_050, 1, Arrays.copyOfRange(whole, 13_007, 22_050)));

    assertThat(distanceFromSine(take(mixer, 0.9), 450, 480, 43_200)).isLessThan(0.0005);
    assertEquals(0.1, mixer.queuedSeconds(), 0.001);

    mixer.stopMusic(1);
    assertThat(mixer.queuedSeconds()).isInfinite();
  }

  @Test
  void aQueueThatRunsOutRestsAndComesBackWithNoClick() throws InterruptedException {
    Sound piece = level(0.5f);
    mixer.startQueue(piece, 1, 0);
    float[] out = take(mixer, piece.seconds() + 0.1);
    assertThat(out[out.length - 1]).isZero();
    assertThat(largestStep(out)).isLessThan(0.003);
    assertThat(mixer.awaitSound(0)).isFalse();

    mixer.queue(piece);
    assertThat(mixer.awaitSound(0)).isTrue();
    out = take(mixer, 0.1);
    assertEquals(0, out[0], 0.005);
    assertEquals(0.5, out[out.length - 1], 0.001);
    assertThat(largestStep(out)).isLessThan(0.003);
  }

  @Test
  void newMusicCrossFadesWithTheOld() {
    mixer.music(level(0.5f), 1, 0);
    take(mixer, 0.1);
    mixer.music(level(-0.5f), 1, 2);
    float[] out = take(mixer, 3);
    assertEquals(0.5, out[0], 0.001);
    assertEquals(0, out[2 * Mixer.RATE], 0.001);
    assertEquals(-0.5, out[out.length - 1], 0.001);
    assertThat(largestStep(out)).isLessThan(0.0001);

    mixer.stopMusic(0.5);
    assertEquals(-0.5, take(mixer, 0.5)[0], 0.001);
    assertThat(peak(take(mixer, 0.1))).isZero();
  }

  @Test
  void theSameMusicCarriesOnWhereItIs() {
    Sound loop = sine(32_000, 1, 1);
    mixer.music(loop, 1, 0);
    take(mixer, 0.2);
    mixer.music(loop, 0.5, 0);
    assertEquals(0.25, take(mixer, 0.1)[2 * 2400], 0.001);
  }

  @Test
  void eachVolumeSlidesAndLeavesTheOtherAlone() {
    mixer.music(level(0.25f), 1, 0);
    mixer.play(level(0.5f), 1, 1, 0);
    take(mixer, 0.1);
    mixer.volume(0, 1);
    float[] out = take(mixer, 0.1);
    assertEquals(0.75, out[0], 0.002);
    assertEquals(0.25, out[out.length - 1], 0.001);
    assertThat(largestStep(out)).isLessThan(0.001);
  }

  @Test
  void nothingLeaksWhenItStartsMuted() {
    mixer.volume(0, 0);
    mixer.play(level(0.5f), 1, 1, 0);
    mixer.music(level(0.5f), 1, 0);
    assertThat(peak(take(mixer, 0.1))).isZero();
  }

  @Test
  void anOverloadIsTurnedDownRatherThanClippedAndRecovers() {
    mixer.play(sine(48_000, 1000, 0.2), 4, 1, 0);
    mixer.play(sine(48_000, 1000, 0.2), 4, 1, 0);
    assertThat(peak(take(mixer, 0.1))).isBetween(0.9, 0.98);
    // A sine of full scale moves this far a frame; a clipped one moves faster.
    assertThat(largestStep(take(mixer, 0.1))).isLessThan(2 * Math.PI * 1000 / Mixer.RATE);

    take(mixer, 1);
    mixer.play(level(0.5f), 1, 1, 0);
    assertEquals(0.5, take(mixer, 0.01)[0], 0.002);
  }

  @Test
  void aFloodOfSoundsKeepsOnlyTheNewest() {
    Sound old = level(-0.01f);
    Sound recent = level(0.01f);
    for (int i = 0; i < 10_000; i++) {
      mixer.play(i < 10_000 - Mixer.MOST_EFFECTS ? old : recent, 1, 1, 0);
    }
    take(mixer, 0.02);
    assertEquals(0.01 * Mixer.MOST_EFFECTS, take(mixer, 0.01)[0], 0.002);
  }

  @Test
  void takesSoundsWhileAnotherThreadMixes() {
    Sound tone = sine(8_000, 400, 0.01);
    CompletableFuture<Void> game =
        CompletableFuture.runAsync(
            () -> {
              for (int i = 0; i < 20_000; i++) {
                mixer.play(tone, 1, 1, 0);
                mixer.music(tone, 1, 0);
                mixer.stopMusic(0);
              }
            });
    do {
      assertThat(peak(take(mixer, 0.001))).isLessThan(1);
    } while (!game.isDone());
    game.join();
  }
}
