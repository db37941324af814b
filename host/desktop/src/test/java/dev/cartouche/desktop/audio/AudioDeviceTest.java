package dev.cartouche.desktop.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLInit;

/** SDL is one to a process, so each test plays in a process of its own. */
class AudioDeviceTest {
  private static final int TONE_SAMPLES = 2 * Mixer.RATE / 8;

  @TempDir Path folder;

  @Test
  void everySampleReachesTheCard() throws Exception {
    Path card = folder.resolve("card.raw");
    String log = play(disk(card));

    assertThat(loudSamples(card)).isEqualTo(TONE_SAMPLES);
    assertThat(log).doesNotContain("without sound");
  }

  @Test
  void withNoCardItSaysSoOnceAndCarriesOn() throws Exception {
    assertThat(play(Map.of("SDL_AUDIO_DRIVER", "absent")))
        .containsOnlyOnce("Carrying on without sound")
        .doesNotContain("Exception");
  }

  @Test
  void noLibraryPrintsAnythingWhenItFindsNoCard() throws Exception {
    assertThat(
            play(
                Map.of(
                    "SDL_AUDIO_DRIVER", "pipewire,jack,alsa",
                    "PIPEWIRE_CONFIG_NAME", "absent.conf",
                    "PIPEWIRE_REMOTE", "absent",
                    "JACK_DEFAULT_SERVER", "absent",
                    "SDL_AUDIO_ALSA_DEFAULT_DEVICE", "absent")))
        .containsOnlyOnce("Carrying on without sound")
        .doesNotContain("ALSA lib", "pw.conf", "jack server");
  }

  /** The card is a file: first in a missing folder, then a pipe that breaks, then a plain one. */
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs mkfifo")
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void cardsComeAndGoWhileTheMusicPlays() throws Exception {
    Path card = folder.resolve("socket/card.raw");
    Path log = folder.resolve("log");
    Process process = start(Stayer.class, disk(card));
    try {
      while (!Files.readString(log).contains("without sound")) {
        Thread.sleep(20);
      }
      Path pipe = Files.createDirectory(folder.resolve("plug")).resolve("card.raw");
      assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
      Files.move(pipe.getParent(), card.getParent());
      try (DataInputStream first = new DataInputStream(Files.newInputStream(card))) {
        byte[] heard = new byte[4 * TONE_SAMPLES * Float.BYTES];
        first.readFully(heard);
        assertThat(loudSamples(heard)).isPositive();
        Files.delete(card);
      }
      while (loudSamples(card) < TONE_SAMPLES) {
        Thread.sleep(20);
      }
      process.getOutputStream().close();
      assertThat(process.waitFor()).isZero();
    } finally {
      process.destroyForcibly();
    }
    assertThat(Files.readString(log))
        .containsSubsequence("without sound", "Sound is back", "has gone", "Sound is back");
  }

  private static Map<String, String> disk(Path card) {
    return Map.of(
        "SDL_AUDIO_DRIVER", "disk",
        "SDL_AUDIO_DISK_OUTPUT_FILE", card.toString(),
        "SDL_AUDIO_FORMAT", "F32",
        "SDL_AUDIO_FREQUENCY", "48000",
        "SDL_AUDIO_CHANNELS", "2");
  }

  private Process start(Class<?> main, Map<String, String> environment) throws IOException {
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    builder.environment().putAll(environment);
    return builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  private String play(Map<String, String> environment) throws Exception {
    Process process = start(Listener.class, environment);
    try {
      assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
      assertThat(process.exitValue()).isZero();
    } finally {
      process.destroyForcibly();
    }
    return new String(Files.readAllBytes(folder.resolve("log")), UTF_8);
  }

  private static int loudSamples(Path card) throws IOException {
    return Files.exists(card) ? loudSamples(Files.readAllBytes(card)) : 0;
  }

  private static int loudSamples(byte[] bytes) {
    FloatBuffer heard = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asFloatBuffer();
    int loud = 0;
    while (heard.hasRemaining()) {
      loud += Math.abs(heard.get() - 0.5) < 0.001 ? 1 : 0;
    }
    return loud;
  }

  static final class Stayer {
    private Stayer() {}

    /** Plays music until standard input closes. */
    public static void main(String[] args) throws IOException {
      SDLInit.SDL_Init(SDLInit.SDL_INIT_EVENTS);
      Mixer mixer = new Mixer();
      mixer.music(Signals.level(0.5f), 1, 0);
      try (AudioDevice unused = AudioDevice.open(mixer)) {
        System.in.readAllBytes();
      }
      SDLInit.SDL_Quit();
    }
  }

  static final class Listener {
    private Listener() {}

    /** Plays an eighth of a second, and waits for it to arrive if the card is a file. */
    public static void main(String[] args) throws IOException, InterruptedException {
      SDLInit.SDL_Init(SDLInit.SDL_INIT_EVENTS);
      Mixer mixer = new Mixer();
      mixer.play(Signals.level(0.5f), 1, 8, 0);
      String card = System.getenv("SDL_AUDIO_DISK_OUTPUT_FILE");
      try (AudioDevice unused = AudioDevice.open(mixer)) {
        do {
          Thread.sleep(200);
        } while (card != null && loudSamples(Path.of(card)) < TONE_SAMPLES);
      }
      SDLInit.SDL_Quit();
    }
  }
}
