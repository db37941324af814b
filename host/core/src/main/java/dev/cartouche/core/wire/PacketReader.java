package dev.cartouche.core.wire;

import dev.cartouche.spi.Image;
import dev.cartouche.spi.Sound;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Reads what a {@link PacketWriter} wrote. The other end is not trusted: no count in a packet makes
 * it allocate more than the packet could hold, and nonsense throws a runtime exception.
 */
final class PacketReader {
  private final InputStream stream;
  private ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

  PacketReader(InputStream stream) {
    this.stream = stream;
  }

  /** Waits for a whole packet. False if the stream ends first. */
  boolean next() throws IOException {
    if (!fill(PacketWriter.HEADER_BYTES)) {
      return false;
    }
    int marker = integer();
    int length = integer();
    if (marker != PacketWriter.MARKER || length < 1 || length > PacketWriter.LARGEST_BODY) {
      throw new IllegalArgumentException("Something other than a message was written to the pipe");
    }
    return fill(length);
  }

  private boolean fill(int length) throws IOException {
    boolean wasteful = buffer.capacity() > Math.max(length, PacketWriter.MOST_KEPT);
    if (length > buffer.capacity() || wasteful) {
      buffer = ByteBuffer.allocate(length + (1 << 16)).order(ByteOrder.LITTLE_ENDIAN);
    }
    buffer.clear().limit(length);
    return stream.readNBytes(buffer.array(), 0, length) == length;
  }

  /** The bytes in the present packet. */
  int size() {
    return buffer.limit();
  }

  <E> E choice(List<E> choices) {
    return choices.get(buffer.get());
  }

  boolean flag() {
    return buffer.get() != 0;
  }

  int integer() {
    return buffer.getInt();
  }

  long longInteger() {
    return buffer.getLong();
  }

  double number() {
    return buffer.getDouble();
  }

  double single() {
    return buffer.getFloat();
  }

  String text() {
    char[] text = new char[count(Character.BYTES)];
    for (int i = 0; i < text.length; i++) {
      text[i] = buffer.getChar();
    }
    return new String(text);
  }

  byte[] bytes() {
    byte[] bytes = new byte[count(1)];
    buffer.get(bytes);
    return bytes;
  }

  short[] shorts() {
    short[] values = new short[count(Short.BYTES)];
    skip(values.length * Short.BYTES).asShortBuffer().get(values);
    return values;
  }

  int[] integers() {
    int[] values = new int[count(Integer.BYTES)];
    skip(values.length * Integer.BYTES).asIntBuffer().get(values);
    return values;
  }

  float[] floats() {
    float[] values = new float[count(Float.BYTES)];
    skip(values.length * Float.BYTES).asFloatBuffer().get(values);
    return values;
  }

  Sound sound() {
    return Sound.ofPcm16(text(), integer(), integer(), shorts());
  }

  Image image() {
    return Image.of(integer(), integer(), integers());
  }

  <T> List<T> each(Supplier<T> reader) {
    int count = count(1);
    List<T> items = new ArrayList<>(Math.min(count, 4096));
    for (int i = 0; i < count; i++) {
      items.add(reader.get());
    }
    return items;
  }

  private int count(int itemBytes) {
    int count = integer();
    if (count < 0 || count > buffer.remaining() / itemBytes) {
      throw new IllegalArgumentException(
          "A message counts " + count + " items that it does not hold");
    }
    return count;
  }

  private ByteBuffer skip(int bytes) {
    ByteBuffer start = buffer.slice().order(ByteOrder.LITTLE_ENDIAN);
    buffer.position(buffer.position() + bytes);
    return start;
  }
}
