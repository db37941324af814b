package dev.cartouche.core.media;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.cartouche.spi.Sound;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The Ogg files come from sox: {@code -n -r 22050 -c 2 tones.ogg synth 3 sine 440 sine 660 vol 0.5}
 * and {@code -n -r 8000 -c 1 blip.ogg synth 0.125 sine 440 vol 0.5}.
 */
class SoundDecoderTest {
  private static final int PCM = 1;
  private static final int FLOAT = 3;

  @ParameterizedTest
  @CsvSource({"1, 8", "1, 16", "1, 24", "1, 32", "3, 32", "3, 64"})
  void readsEveryWavEncodingPlainOrExtensible(int encoding, int bits) {
    byte[] data = samples(encoding, bits, 0, 0.5, -0.25, -1);
    for (boolean extensible : new boolean[] {false, true}) {
      Sound sound = SoundDecoder.decode("tok", wav(encoding, bits, 2, extensible, data));
      assertThat(sound.name()).isEqualTo("tok");
      assertThat(sound.sampleRate()).isEqualTo(44_100);
      assertThat(sound.channels()).isEqualTo(2);
      assertThat(pcm(sound)).containsExactly(0, 16_384, -8_192, -32_768);
    }
  }

  @Test
  void floatsBeyondFullScaleClipRatherThanWrap() {
    byte[] file = wav(FLOAT, 32, 1, false, samples(FLOAT, 32, 1.5, -9, Double.NaN));
    assertThat(pcm(SoundDecoder.decode("hot", file))).containsExactly(32_767, -32_768, 0);
  }

  @Test
  void readsAWavWrittenToAPipe() {
    byte[] file = wav(PCM, 16, 1, false, samples(PCM, 16, 0.5, 0.25));
    ByteBuffer.wrap(file).putInt(4, -1).putInt(file.length - 8, -1);
    assertThat(pcm(SoundDecoder.decode("piped", file))).containsExactly(16_384, 8_192);
  }

  @ParameterizedTest
  @CsvSource({"tones.ogg, 22050, 2, 66150", "blip.ogg, 8000, 1, 1000"})
  void readsVorbisInTuneAndToTheExactFrame(String file, int rate, int channels, int frames)
      throws IOException {
    Sound sound = SoundDecoder.decode("tones", resource(file));
    short[] pcm = pcm(sound);
    assertThat(sound.sampleRate()).isEqualTo(rate);
    assertThat(sound.channels()).isEqualTo(channels);
    assertThat(pcm).hasSize(frames * channels);
    double error = 0;
    for (int i = 0; i < pcm.length; i++) {
      int frame = i / channels;
      double expected =
          0.5 * Math.sin(2 * Math.PI * (i % channels == 0 ? 440 : 660) * frame / rate);
      error += Math.abs(pcm[i] / 32_768.0 - expected);
    }
    assertThat(error / pcm.length).isLessThan(0.02);
  }

  @Test
  void refusesABadWavAndSaysWhy() {
    byte[] good = wav(PCM, 16, 1, false, new byte[100]);
    assertRefused(new byte[0], "neither a WAV nor an Ogg Vorbis file");
    assertRefused(Arrays.copyOf(good, 30), "header is damaged");
    assertRefused(Arrays.copyOf(good, good.length - 20), "cut short");
    assertRefused(wav(PCM, 16, 6, true, new byte[120]), "6 channels");
    assertRefused(wav(PCM, 16, 1, false, new byte[0]), "no samples");
    assertRefused(wav(2, 4, 1, false, new byte[100]), "compressed");
    assertRefused(wav(7, 8, 1, false, new byte[100]), "neither 8 to 32-bit PCM");
    assertRefused(wav(PCM, 8, 1, false, new byte[14_000_001]), "limit of 14000000 samples");
  }

  @Test
  void refusesABadOggAndSaysWhy() throws IOException {
    byte[] good = resource("tones.ogg");
    assertRefused(Arrays.copyOf(good, good.length - 50), "cut short");

    byte[] scratched = good.clone();
    scratched[good.length - 50] ^= 1;
    assertRefused(scratched, "damaged");

    byte[] chained = ByteBuffer.allocate(2 * good.length).put(good).put(good).array();
    assertRefused(chained, "several Ogg streams");

    byte[] opus = ByteBuffer.wrap(good.clone()).put(28, "OpusHead".getBytes(US_ASCII)).array();
    assertRefused(opus, "Opus");
  }

  @Property(seed = "6", tries = 300)
  void aScrambledFileIsReadOrRefused(@ForAll boolean ogg, @ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] file = ogg ? resource("blip.ogg") : wav(PCM, 16, 2, random.nextBoolean(), new byte[16]);
    for (int i = 0; i < 2; i++) {
      file[random.nextInt(file.length)] = (byte) random.nextInt();
    }
    Throwable thrown = catchThrowable(() -> SoundDecoder.decode("noise", file));
    if (thrown != null) {
      assertThat(thrown)
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageStartingWith("The sound 'noise' cannot be read: it");
    }
  }

  private static void assertRefused(byte[] file, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SoundDecoder.decode("bad", file))
        .withMessageContainingAll("'bad'", cause);
  }

  private static byte[] samples(int encoding, int bits, double... values) {
    ByteBuffer out = ByteBuffer.allocate(values.length * bits / 8).order(ByteOrder.LITTLE_ENDIAN);
    for (double value : values) {
      long word = (long) (value * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
      if (encoding == FLOAT) {
        word = bits == 32 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
      }
      for (int shift = 0; shift < bits; shift += 8) {
        out.put((byte) (word >> shift));
      }
    }
    return out.array();
  }

  /** A file with a padded chunk of odd length before its samples, as editors leave. */
  private static byte[] wav(int encoding, int bits, int channels, boolean extensible, byte[] data) {
    int formatSize = extensible ? 40 : 16;
    int frameSize = channels * bits / 8;
    ByteBuffer out = ByteBuffer.allocate(40 + formatSize + data.length);
    out.order(ByteOrder.LITTLE_ENDIAN).put("RIFF".getBytes(US_ASCII)).putInt(out.capacity() - 8);
    out.put("WAVEfmt ".getBytes(US_ASCII)).putInt(formatSize);
    out.putShort((short) (extensible ? 0xFFFE : encoding)).putShort((short) channels);
    out.putInt(44_100).putInt(44_100 * frameSize).putShort((short) frameSize);
    out.putShort((short) bits);
    if (extensible) {
      out.putShort((short) 22).putShort((short) bits).putInt(0).putInt(encoding);
      out.put(HexFormat.of().parseHex("00001000800000aa00389b71"));
    }
    out.put("JUNK".getBytes(US_ASCII)).putInt(3).putInt(0);
    return out.put("data".getBytes(US_ASCII)).putInt(data.length).put(data).array();
  }

  private static short[] pcm(Sound sound) {
    short[] pcm = new short[sound.samples().remaining()];
    sound.samples().get(pcm);
    return pcm;
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = SoundDecoderTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }
}
