package dev.cartouche.render.scene;

import static dev.cartouche.render.gl.Gl.Attribute.COLOR;
import static dev.cartouche.render.gl.Gl.Attribute.VEC4;

import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.GpuTexture;
import dev.cartouche.render.gpu.StreamBuffer;
import dev.cartouche.render.gpu.TextureUnit;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes of every instance in a pass, in one buffer, and the calls that draw them. */
final class InstanceBuffer {
  private final Gpu gpu;
  private final StreamBuffer buffer;

  InstanceBuffer(Gpu gpu) {
    this.gpu = gpu;
    buffer = new StreamBuffer(gpu, Gl.Rate.INSTANCE, 4, VEC4, VEC4, VEC4, COLOR, COLOR, VEC4);
    gpu.gl.enableAttribute(0, Gl.Rate.VERTEX);
    gpu.gl.enableAttribute(1, Gl.Rate.VERTEX);
  }

  void upload(List<ModelBatch> batches) {
    for (ModelBatch batch : batches) {
      batch.offset = buffer.count();
      ByteBuffer out = buffer.room(batch.instances.size());
      batch.instances.forEach(instance -> instance.put(out));
    }
    buffer.upload();
  }

  /** Draws a batch from the last upload with the current program. */
  void draw(ModelBatch batch, Gl.Cull culled) {
    BatchKey key = batch.key;
    gpu.gl.cull(culled, key.mirrored());
    bind(key.texture(), TextureUnit.IMAGE);
    bind(key.normalMap(), TextureUnit.NORMALS);
    bind(key.roughnessMap(), TextureUnit.ROUGHNESS);
    buffer.bindFrom(batch.offset);
    key.mesh().draw(batch.instances.size());
  }

  private static void bind(@Nullable GpuTexture texture, TextureUnit unit) {
    if (texture != null) {
      texture.bind(unit, true);
    }
  }
}
