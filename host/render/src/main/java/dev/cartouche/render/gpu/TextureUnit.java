package dev.cartouche.render.gpu;

import dev.cartouche.render.gl.Gl;

/** A texture unit, and the name of the sampler that reads it in any shader. */
public enum TextureUnit {
  IMAGE("image"),
  NORMALS("normalMap"),
  ROUGHNESS("roughnessMap"),
  SHADOWS("shadowMap"),
  BEHIND("behind"),
  GLYPHS("glyphs"),
  MASKS("masks");

  final String sampler;

  TextureUnit(String sampler) {
    this.sampler = sampler;
  }

  @SuppressWarnings("EnumOrdinal") // Programs are linked with the samplers in this order.
  public void bind(Gpu gpu, int texture) {
    gpu.gl.bindTexture(ordinal(), texture);
  }

  /** Makes and binds a texture that is filtered linearly and does not repeat. */
  public int create(Gpu gpu, Gl.Format format, int width, int height) {
    int texture = gpu.create(Gl.Resource.TEXTURE);
    bind(gpu, texture);
    gpu.gl.allocateTexture(format, width, height);
    gpu.gl.sampling(Gl.Mipmaps.NONE, false, 1);
    return texture;
  }
}
