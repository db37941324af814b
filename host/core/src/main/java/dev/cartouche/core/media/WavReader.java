package dev.cartouche.core.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads WAV with samples of integers or floating point. */
final class WavReader {
  /** A program that writes to a pipe cannot know the length, and claims about this much or more. */
  private static final long UNKNOWN_LENGTH = 0x7FFF_0000L;

  private static final int FIRST_CHUNK = 12;
  private static final int CHUNK_HEADER = 8;
  private static final int INTEGERS = 1;
  private static final int FLOATS = 3;
  private static final int A_LAW = 6;
  private static final int MU_LAW = 7;
  private static final int EXTENSIBLE = 0xFFFE;
  private static final String DAMAGED = "its WAV header is damaged, or its samples are compressed";

  private WavReader() {}

  static Pcm read(byte[] file) throws IOException {
    try {
      return read(ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN));
    } catch (IndexOutOfBoundsException e) {
      throw new IOException(DAMAGED, e);
    }
  }

  private static Pcm read(ByteBuffer file) throws IOException {
    int format = chunk(file, "fmt ");
    int tag = file.getChar(format);
    int encoding = tag == EXTENSIBLE ? file.getChar(format + 24) : tag;
    if (encoding != INTEGERS && encoding != FLOATS && encoding != A_LAW && encoding != MU_LAW) {
      throw new IOException(DAMAGED);
    }
    int channels = file.getChar(format + 2);
    Pcm pcm = new Pcm(file.getInt(format + 4), channels);
    // Some programs write the size of a frame wrongly in a plain file, where the bits imply it.
    int width =
        tag == INTEGERS
            ? (file.getChar(format + 14) + 7) / 8
            : file.getChar(format + 12) / channels;
    boolean floating = encoding == FLOATS;
    if (floating ? width != 4 && width != 8 : encoding != INTEGERS || width < 1 || width > 4) {
      throw new IOException("its samples are neither 8 to 32-bit PCM nor floating point");
    }

    int start = chunk(file, "data");
    int frame = width * channels;
    long claimed = lengthOf(file, start) / frame * frame;
    int present = (file.limit() - start) / frame * frame;
    if (present < claimed && claimed < UNKNOWN_LENGTH) {
      throw new IOException("it is cut short");
    }
    file.position(start).limit(start + (int) Math.min(claimed, present));
    while (file.hasRemaining()) {
      pcm.add(floating ? nextFloat(file, width) : nextInteger(file, width));
    }
    return pcm;
  }

  /** Where the content of the first chunk of this name starts. */
  private static int chunk(ByteBuffer file, String name) throws IOException {
    int wanted = ByteBuffer.wrap(name.getBytes(ISO_8859_1)).order(file.order()).getInt();
    long content = FIRST_CHUNK + CHUNK_HEADER;
    while (content <= file.limit()) {
      if (file.getInt((int) content - CHUNK_HEADER) == wanted) {
        return (int) content;
      }
      long length = lengthOf(file, (int) content);
      content += length + length % 2 + CHUNK_HEADER;
    }
    throw new IOException(DAMAGED);
  }

  private static long lengthOf(ByteBuffer file, int content) {
    return file.getInt(content - Integer.BYTES) & 0xFFFF_FFFFL;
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
