package dev.cartouche.core.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cartouche.spi.Sound;
import java.io.IOException;

/** Decodes sound files, in Java alone so that a bad one costs an exception and no more. */
public final class SoundDecoder {
  private SoundDecoder() {}

  /**
   * Decodes a mono or stereo WAV or Ogg Vorbis file, whichever its first bytes say it is.
   *
   * @throws IllegalArgumentException naming the cause, if it is neither, damaged or too long
   */
  public static Sound decode(String name, byte[] file) {
    try {
      return read(file).toSound(name);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "The sound '" + name + "' cannot be read: " + e.getMessage(), e);
    }
  }

  private static Pcm read(byte[] file) throws IOException {
    String start = new String(file, 0, Math.min(file.length, 36), ISO_8859_1);
    if (start.startsWith("RIFF") && start.startsWith("WAVE", 8)) {
      return WavReader.read(file);
    }
    if (start.startsWith("OggS") && start.endsWith("OpusHead")) {
      throw new IOException("it is Ogg Opus, not Ogg Vorbis");
    }
    if (start.startsWith("OggS")) {
      return VorbisReader.read(file);
    }
    throw new IOException("it is neither a WAV nor an Ogg Vorbis file");
  }
}
