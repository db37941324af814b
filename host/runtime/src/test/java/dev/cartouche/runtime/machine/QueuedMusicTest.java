package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.host.Notice;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.machine.Pace;
import dev.cartouche.core.port.Locality;
import dev.cartouche.core.port.Ports;
import dev.cartouche.core.port.Speaker;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.DiskStorage;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.MemoryCartridges;
import dev.cartouche.spi.Audio;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Sound;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The test is the sound card, whose clock has nothing to do with the machine's ticks. */
class QueuedMusicTest implements Speaker {
  private final List<String> heard = new ArrayList<>();
  private double queued = Double.POSITIVE_INFINITY;
  private int composed;
  private Machine machine;
  private Audio audio;

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({"1, 0.0167", "1, 0.02", "1, 0.01", "0, 0.1", "12, 0.9"})
  void itNeitherStarvesNorPilesUpWhateverTheTicksDo(int ticks, double secondsAStep) {
    start(Pace.REAL_TIME, this).queueMusic(this::second, 1, 0);
    steps(5);
    for (int step = 0; step < 2000; step++) {
      queued -= secondsAStep;
      assertThat(queued).isBetween(1.0, 5.0);
      machine.advance(ticks);
    }
    assertThat(heard).hasSize(composed).startsWith("start 1", "2", "3").endsWith("" + composed);
  }

  @Test
  void nothingIsComposedWhileItIsPausedOrMutedOrOnceItIsStopped() {
    start(Pace.REAL_TIME, this).queueMusic(this::second, 1, 0);
    steps(100);
    int ahead = composed;
    assertThat(ahead).isBetween(3, 4);

    audio.setMuted(true);
    steps(2);
    queued = 0;
    steps(100);
    assertThat(composed).isEqualTo(ahead);

    audio.setMuted(false);
    steps(100);
    assertThat(queued).isBetween(3.0, 4.0);

    audio.stopMusic(0);
    int last = composed;
    steps(100);
    assertThat(composed).isEqualTo(last);
    assertThat(heard).endsWith("stop");
  }

  @Test
  void aPieceThatWasOnItsWayDoesNotReplaceLaterMusic() {
    start(Pace.REAL_TIME, this).queueMusic(() -> piece("old", 4000, 1), 1, 0);
    audio.queueMusic(() -> piece("new", 4000, 9), 1, 0);
    steps(5);
    audio.queueMusic(this::second, 1, 0);
    audio.music(piece("loop", 4000, 1), 1, 0);
    steps(5);
    assertThat(heard).containsExactly("start new", "loop");
  }

  @ParameterizedTest
  @CsvSource({"8000, 1, the first one's sample rate", "4000, 0.1, must be from 0.25 to 30"})
  void aPieceThatDoesNotFitEndsTheGameAndSaysWhy(int rate, double seconds, String cause) {
    Supplier<Sound> pieces = () -> composed == 0 ? second() : piece("odd", rate, seconds);
    start(Pace.REAL_TIME, this).queueMusic(pieces, 1, 0);
    steps(5);
    assertThat(machine.failure().orElseThrow()).contains(cause);
  }

  @Test
  void aScriptComposesOnlyWhatATestAsksToHear() {
    SoundLog log = new SoundLog(null);
    start(Pace.LOCKSTEP, log).queueMusic(this::second, 1, 0);
    machine.advance(600);
    assertThat(composed).isEqualTo(1);

    Sound opening = log.music(() -> machine.advance(0)).orElseThrow();
    assertThat(opening.seconds()).isEqualTo(60);
    assertThat(log.music(() -> machine.advance(0))).containsSame(opening);

    audio.stopMusic(0);
    machine.advance(1);
    assertThat(log.music(() -> machine.advance(0))).isEmpty();
  }

  @AfterEach
  void close() {
    machine.close();
  }

  private Audio start(Pace pace, Speaker speaker) {
    MemoryCartridges cartridges = new MemoryCartridges();
    cartridges.cartridge =
        console -> {
          audio = console.audio();
          return frame -> {};
        };
    Notice notice = new Notice();
    var storage = new DiskStorage(Bench.foldersIn(root), notice::warn);
    var ports =
        new Ports(
            cartridges,
            storage,
            cartridges,
            speaker,
            millis -> {},
            notice,
            () -> 0,
            Locality.FIXED);
    machine = new Machine(ports, pace, new Input.Resize(540, 960), null, Data.empty());
    machine.start(Launch.of("probe"));
    steps(2);
    return audio;
  }

  private void steps(int count) {
    for (int i = 0; i < count; i++) {
      machine.advance(1);
    }
  }

  private Sound second() {
    return piece("" + ++composed, 4000, 1);
  }

  private static Sound piece(String name, int rate, double seconds) {
    return Sound.ofPcm16(name, rate, 1, new short[(int) (rate * seconds)]);
  }

  @Override
  public void startQueue(Sound first, double gain, double fadeSeconds) {
    heard.add("start " + first.name());
    queued = first.seconds();
  }

  @Override
  public void queue(Sound next) {
    heard.add(next.name());
    queued += next.seconds();
  }

  @Override
  public double queuedSeconds() {
    return queued;
  }

  @Override
  public void music(Sound loop, double gain, double fadeSeconds) {
    heard.add(loop.name());
    queued = Double.POSITIVE_INFINITY;
  }

  @Override
  public void stopMusic(double fadeSeconds) {
    heard.add("stop");
    queued = Double.POSITIVE_INFINITY;
  }

  @Override
  public void play(Sound sound, double gain, double pitch, double pan) {}

  @Override
  public void volume(double effects, double music) {}
}
