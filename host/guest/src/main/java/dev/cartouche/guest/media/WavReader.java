package dev.cartouche.guest.media;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Reads WAV. The JDK finds the samples; they are converted here, as its own floats overflow. */
final class WavReader {
  /** A program that writes to a pipe cannot know the length, and claims about this much or more. */
  private static final long UNKNOWN_LENGTH = 0x7FFF_0000L;

  private WavReader() {}

  static Pcm read(byte[] file) throws IOException {
    try (AudioInputStream in = open(file)) {
      AudioFormat format = in.getFormat();
      Pcm pcm = new Pcm((int) format.getSampleRate(), format.getChannels());
      int width = format.getFrameSize() / format.getChannels();
      boolean floating = format.getEncoding().equals(Encoding.PCM_FLOAT);
      boolean companded =
          format.getEncoding().equals(Encoding.ALAW) || format.getEncoding().equals(Encoding.ULAW);
      boolean known = floating ? width == 4 || width == 8 : width >= 1 && width <= 4;
      if (companded || !known || format.getFrameSize() != width * format.getChannels()) {
        throw new IOException("its samples are neither 8 to 32-bit PCM nor floating point");
      }

      ByteBuffer data = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
      long claimed = in.getFrameLength() * format.getFrameSize();
      if (data.remaining() < claimed && claimed < UNKNOWN_LENGTH) {
        throw new IOException("it is cut short");
      }
      data.limit(data.limit() - data.limit() % format.getFrameSize());
      while (data.hasRemaining()) {
        pcm.add(floating ? nextFloat(data, width) : nextInteger(data, width));
      }
      return pcm;
    }
  }

  private static AudioInputStream open(byte[] file) throws IOException {
    try {
      return AudioSystem.getAudioInputStream(new ByteArrayInputStream(file));
    } catch (UnsupportedAudioFileException | IOException | RuntimeException e) {
      throw new IOException("its WAV header is damaged, or its samples are compressed", e);
    }
  }

  private static double nextFloat(ByteBuffer data, int width) {
    return width == Float.BYTES ? data.getFloat() : data.getDouble();
  }

  private static double nextInteger(ByteBuffer data, int width) {
    if (width == 1) {
      return (Byte.toUnsignedInt(data.get()) - 128) * 0x1p-7;
    }
    int topAligned = 0;
    for (int i = 0; i < width; i++) {
      topAligned = topAligned >>> 8 | data.get() << 24;
    }
    return topAligned * 0x1p-31;
  }
}
