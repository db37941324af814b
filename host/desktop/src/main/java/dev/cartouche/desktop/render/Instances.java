package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.List;

/** The attributes of every piece in a pass, in one buffer, and the calls that draw them. */
final class Instances implements AutoCloseable {
  private final Gpu gpu;
  private final StreamBuffer buffer;

  Instances(Gpu gpu) {
    this.gpu = gpu;
    buffer = new StreamBuffer(gpu);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    for (int location = 4; location <= 9; location++) {
      glVertexAttribDivisor(location, 1);
    }
  }

  void upload(List<Batch> batches) {
    for (Batch batch : batches) {
      batch.offset = buffer.size();
      ByteBuffer out = buffer.room(batch.pieces.size() * Piece.BYTES);
      for (Piece piece : batch.pieces) {
        piece.put(out);
      }
    }
    buffer.upload();
  }

  /**
   * Draws a batch from the last upload with the current program.
   *
   * @param culled {@code GL_BACK}, {@code GL_FRONT} or {@code GL_NONE}
   */
  void draw(Batch batch, int culled) {
    Look look = batch.look;
    Gpu.enable(GL_CULL_FACE, culled != GL_NONE);
    if (culled != GL_NONE) {
      glCullFace(culled);
    }
    glFrontFace(look.mirrored() ? GL_CW : GL_CCW);
    if (look.texture() != null) {
      look.texture().bindForModel(Unit.IMAGE);
    }
    if (look.normalMap() != null) {
      look.normalMap().bindForModel(Unit.NORMALS);
    }
    if (look.roughnessMap() != null) {
      look.roughnessMap().bindForModel(Unit.ROUGHNESS);
    }
    buffer.bind();
    long at = batch.offset;
    StreamBuffer.floats(4, 4, Piece.BYTES, at);
    StreamBuffer.floats(5, 4, Piece.BYTES, at + 16);
    StreamBuffer.floats(6, 4, Piece.BYTES, at + 32);
    StreamBuffer.color(7, Piece.BYTES, at + 48);
    StreamBuffer.color(8, Piece.BYTES, at + 52);
    StreamBuffer.floats(9, 4, Piece.BYTES, at + 56);
    look.mesh().draw(batch.pieces.size());
    gpu.countDraw((long) look.mesh().corners / 3 * batch.pieces.size());
  }

  @Override
  public void close() {
    buffer.close();
  }
}
