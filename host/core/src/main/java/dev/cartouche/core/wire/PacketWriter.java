package dev.cartouche.core.wire;

import dev.cartouche.spi.Image;
import dev.cartouche.spi.Sound;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Collection;
import java.util.function.Consumer;

/** Builds one packet at a time: a marker, the length of the body, then the body. */
final class PacketWriter {
  static final int MARKER = 0xCA27_0C4E;
  static final int HEADER_BYTES = 8;
  static final int LARGEST_BODY = 32 << 20;

  /** Room for a busy frame or a piece of music. A buffer that a texture has grown is let go. */
  static final int MOST_KEPT = 1 << 19;

  private static final int USUAL_CAPACITY = 1 << 16;

  static final class Overflow extends IllegalStateException {
    Overflow() {
      super("A frame is past the limit of 32 MiB for one message");
    }
  }

  private ByteBuffer buffer = allocate(USUAL_CAPACITY);

  /** Starts a packet, dropping any that was begun and not sent. */
  void begin(Enum<?> kind) {
    buffer.clear().putInt(MARKER).putInt(0);
    choice(kind);
  }

  void sendTo(OutputStream stream) throws IOException {
    buffer.putInt(4, buffer.position() - HEADER_BYTES);
    stream.write(buffer.array(), buffer.arrayOffset(), buffer.position());
    if (buffer.capacity() > MOST_KEPT) {
      buffer = allocate(USUAL_CAPACITY);
    }
  }

  int size() {
    return buffer.position();
  }

  void choice(Enum<?> choice) {
    @SuppressWarnings("EnumOrdinal") // Both ends of the pipe always run the same jar.
    int ordinal = choice.ordinal();
    room(1).put((byte) ordinal);
  }

  /** Returns its argument, so that an optional part can be written in an {@code if}. */
  boolean flag(boolean flag) {
    room(1).put((byte) (flag ? 1 : 0));
    return flag;
  }

  void integer(int value) {
    room(4).putInt(value);
  }

  void longInteger(long value) {
    room(8).putLong(value);
  }

  void number(double value) {
    room(8).putDouble(value);
  }

  void numbers(double... values) {
    for (double value : values) {
      number(value);
    }
  }

  void single(double value) {
    room(4).putFloat((float) value);
  }

  /** As UTF-16, which keeps even a lone surrogate. */
  void text(String text) {
    integer(text.length());
    ByteBuffer target = room(2L * text.length());
    for (int i = 0; i < text.length(); i++) {
      target.putChar(text.charAt(i));
    }
  }

  void bytes(byte[] bytes) {
    integer(bytes.length);
    room(bytes.length).put(bytes);
  }

  void shorts(ShortBuffer values) {
    array(values.remaining(), Short.BYTES).asShortBuffer().put(values);
  }

  void integers(IntBuffer values) {
    array(values.remaining(), Integer.BYTES).asIntBuffer().put(values);
  }

  void floats(FloatBuffer values) {
    array(values.remaining(), Float.BYTES).asFloatBuffer().put(values);
  }

  void sound(Sound sound) {
    text(sound.name());
    integer(sound.sampleRate());
    integer(sound.channels());
    shorts(sound.samples());
  }

  void image(Image image) {
    integer(image.width());
    integer(image.height());
    integers(image.pixels());
  }

  <T> void each(Collection<T> items, Consumer<T> writer) {
    integer(items.size());
    items.forEach(writer);
  }

  private ByteBuffer array(int count, int itemBytes) {
    integer(count);
    ByteBuffer start = room((long) count * itemBytes).slice().order(ByteOrder.LITTLE_ENDIAN);
    buffer.position(buffer.position() + count * itemBytes);
    return start;
  }

  private ByteBuffer room(long bytes) {
    if (bytes > buffer.remaining()) {
      long needed = buffer.position() + bytes;
      if (needed > HEADER_BYTES + LARGEST_BODY) {
        throw new Overflow();
      }
      long roomy = Math.min(HEADER_BYTES + LARGEST_BODY, needed + buffer.capacity());
      buffer = allocate((int) roomy).put(buffer.flip());
    }
    return buffer;
  }

  private static ByteBuffer allocate(int capacity) {
    return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
  }
}
