package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** A vertex array whose buffer is written afresh for each use. */
final class StreamBuffer implements AutoCloseable {
  private final Gpu gpu;
  private final int vertexArray = glGenVertexArrays();
  private final int buffer = glGenBuffers();
  private ByteBuffer data = BufferUtils.createByteBuffer(1 << 16);

  /** Leaves it bound, for its attributes to be described. */
  StreamBuffer(Gpu gpu) {
    this.gpu = gpu;
    gpu.countObjects(2);
    bind();
  }

  /** Where to put this many more bytes. */
  ByteBuffer room(int bytes) {
    if (data.remaining() < bytes) {
      data = BufferUtils.createByteBuffer(2 * (data.position() + bytes)).put(data.flip());
    }
    return data;
  }

  /** The bytes put since the last upload. */
  int size() {
    return data.position();
  }

  void upload() {
    bind();
    glBufferData(GL_ARRAY_BUFFER, data.flip(), GL_STREAM_DRAW);
    data.clear();
  }

  void bind() {
    glBindVertexArray(vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
  }

  static void floats(int location, int count, int stride, long offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, GL_FLOAT, false, stride, offset);
  }

  /** A colour put as one {@code 0xAARRGGBB}, which a shader reads as blue, green, red, alpha. */
  static void color(int location, int stride, long offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, 4, GL_UNSIGNED_BYTE, true, stride, offset);
  }

  @Override
  public void close() {
    glDeleteVertexArrays(vertexArray);
    glDeleteBuffers(buffer);
    gpu.countObjects(-2);
  }
}
