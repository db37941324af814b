package dev.cartouche.render.gpu;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.spi.Image;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** An image on the GPU, premultiplied so that clear pixels lend no colour to their neighbours. */
public final class GpuTexture {
  private final Gpu gpu;
  private final int handle;
  private boolean translucent;
  private boolean onModel;

  GpuTexture(Gpu gpu, Image image) {
    this.gpu = gpu;
    handle = TextureUnit.IMAGE.create(gpu, Gl.Format.RGBA8, image.width(), image.height());
    IntBuffer source = image.pixels();
    int[] row = new int[image.width()];
    for (Area band : Gpu.bands(image.width(), image.height())) {
      ByteBuffer texels = gpu.staging(4 * (int) band.size());
      for (IntBuffer out = texels.asIntBuffer(); out.hasRemaining(); out.put(row)) {
        source.get(row);
        convert(row);
      }
      gpu.gl.writeTexture(Gl.Format.RGBA8, band, texels);
    }
    gpu.gl.generateMipmaps();
    filter();
  }

  public boolean translucent() {
    return translucent;
  }

  /** Binds it to repeat across a model, or else to be drawn flat, once. */
  public void bind(TextureUnit unit, boolean forModel) {
    unit.bind(gpu, handle);
    if (onModel != forModel) {
      onModel = forModel;
      filter();
    }
  }

  public void delete() {
    gpu.delete(Gl.Resource.TEXTURE, handle);
  }

  private void filter() {
    int anisotropy = gpu.tier().anisotropy();
    Gl.Mipmaps mipmaps = anisotropy == 1 ? Gl.Mipmaps.NEAREST : Gl.Mipmaps.LINEAR;
    gpu.gl.sampling(mipmaps, onModel, onModel ? anisotropy : 1);
  }

  private void convert(int[] pixels) {
    for (int i = 0; i < pixels.length; i++) {
      boolean opaque = pixels[i] >>> 24 == 255;
      translucent |= !opaque;
      pixels[i] = Argb.swapRedAndBlue(opaque ? pixels[i] : Argb.premultiplied(pixels[i], 1));
    }
  }
}
