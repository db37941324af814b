package dev.cartouche.render.gpu;

import dev.cartouche.render.gl.Gl;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A vertex array whose buffer is written afresh for each use. A colour is put as one {@code
 * 0xAARRGGBB}, which a shader reads as blue, green, red, alpha.
 */
public final class StreamBuffer {
  private final Gpu gpu;
  private final int vertexArray;
  private final int buffer;
  private final int first;
  private final Gl.Attribute[] layout;
  private final int stride;
  private ByteBuffer data = Gpu.allocate(1 << 16);

  /** Leaves it bound, with its attributes at the locations from {@code first} on. */
  public StreamBuffer(Gpu gpu, Gl.Rate rate, int first, Gl.Attribute... layout) {
    this.gpu = gpu;
    this.first = first;
    this.layout = layout;
    stride = Arrays.stream(layout).mapToInt(StreamBuffer::bytes).sum();
    vertexArray = gpu.create(Gl.Resource.VERTEX_ARRAY);
    buffer = gpu.create(Gl.Resource.VERTICES);
    bindFrom(0);
    for (int i = 0; i < layout.length; i++) {
      gpu.gl.enableAttribute(first + i, rate);
    }
  }

  /** Where to put this many more vertices. */
  public ByteBuffer room(int count) {
    if (data.remaining() < count * stride) {
      data = Gpu.allocate(2 * (data.position() + count * stride)).put(data.flip());
    }
    return data;
  }

  /** The vertices put since the last upload. */
  public int count() {
    return data.position() / stride;
  }

  public void upload() {
    bind();
    gpu.gl.upload(Gl.Resource.VERTICES, data.flip(), true);
    data.clear();
  }

  /** Uploads the vertices, and draws them as triangles. */
  public void draw() {
    int corners = count();
    upload();
    gpu.gl.drawTriangles(corners);
    gpu.countDraw(corners / 3);
  }

  /** Binds it so that drawing starts at a vertex of the last upload. */
  public void bindFrom(int vertex) {
    bind();
    int offset = vertex * stride;
    for (int i = 0; i < layout.length; i++) {
      gpu.gl.attribute(first + i, layout[i], stride, offset);
      offset += bytes(layout[i]);
    }
  }

  private void bind() {
    gpu.gl.bind(Gl.Resource.VERTEX_ARRAY, vertexArray);
    gpu.gl.bind(Gl.Resource.VERTICES, buffer);
  }

  private static int bytes(Gl.Attribute type) {
    return switch (type) {
      case COLOR -> 4;
      case VEC2 -> 8;
      case VEC3 -> 12;
      case VEC4 -> 16;
    };
  }
}
