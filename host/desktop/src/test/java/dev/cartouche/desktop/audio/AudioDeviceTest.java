package dev.cartouche.desktop.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLInit;

/** SDL is one to a process, so each test plays in a process of its own. */
class AudioDeviceTest {
  private static final int TONE_SAMPLES = 2 * Mixer.RATE / 8;

  @TempDir Path folder;

  @Test
  void everySampleReachesTheCard() throws Exception {
    Path card = folder.resolve("card.raw");
    String log =
        play(
            Map.of(
                "SDL_AUDIO_DRIVER", "disk",
                "SDL_AUDIO_DISK_OUTPUT_FILE", card.toString(),
                "SDL_AUDIO_FORMAT", "F32",
                "SDL_AUDIO_FREQUENCY", "48000",
                "SDL_AUDIO_CHANNELS", "2"));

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
  void alsaPrintsNothingWhenItFindsNoCard() throws Exception {
    assertThat(
            play(
                Map.of(
                    "SDL_AUDIO_DRIVER", "alsa",
                    "SDL_AUDIO_ALSA_DEFAULT_DEVICE", "absent")))
        .containsOnlyOnce("Carrying on without sound")
        .doesNotContain("ALSA lib");
  }

  private String play(Map<String, String> environment) throws Exception {
    Path log = folder.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Listener.class.getName());
    builder.environment().putAll(environment);
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
      assertThat(process.exitValue()).isZero();
    } finally {
      process.destroyForcibly();
    }
    return new String(Files.readAllBytes(log), UTF_8);
  }

  private static int loudSamples(Path card) throws IOException {
    byte[] bytes = Files.exists(card) ? Files.readAllBytes(card) : new byte[0];
    FloatBuffer heard = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asFloatBuffer();
    int loud = 0;
    while (heard.hasRemaining()) {
      loud += Math.abs(heard.get() - 0.5) < 0.001 ? 1 : 0;
    }
    return loud;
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
