package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT;
import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.spi.Image;
import java.nio.IntBuffer;
import org.lwjgl.opengl.GL;

/** An image on the GPU, premultiplied so that clear pixels lend no colour to their neighbours. */
final class GpuTexture implements AutoCloseable {
  private final int id = glGenTextures();
  private final boolean translucent;
  private final Tier tier;
  private boolean onModel;

  GpuTexture(Image image, Tier tier) {
    this.tier = tier;
    IntBuffer source = image.pixels();
    int[] pixels = new int[source.remaining()];
    source.get(pixels);
    translucent = premultiply(pixels);
    Unit.IMAGE.bind(id);
    glTexImage2D(
        GL_TEXTURE_2D,
        0,
        GL_RGBA8,
        image.width(),
        image.height(),
        0,
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    filter();
  }

  boolean translucent() {
    return translucent;
  }

  /** Binds it to repeat across a model. */
  void bindForModel(Unit unit) {
    bind(unit, true);
  }

  /** Binds it to be drawn flat, once. */
  void bindForCanvas() {
    bind(Unit.IMAGE, false);
  }

  @Override
  public void close() {
    glDeleteTextures(id);
  }

  private void bind(Unit unit, boolean forModel) {
    unit.bind(id);
    if (onModel != forModel) {
      onModel = forModel;
      filter();
    }
  }

  private void filter() {
    int wrap = onModel ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    boolean cheap = tier.anisotropy() == 1;
    glTexParameteri(
        GL_TEXTURE_2D,
        GL_TEXTURE_MIN_FILTER,
        cheap ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    // Plain mipmaps blur a slanted surface or a shrunken picture more than they need to.
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, cheap || !onModel ? -0.5f : 0);
    if (GL.getCapabilities().GL_EXT_texture_filter_anisotropic) {
      glTexParameterf(
          GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, onModel ? tier.anisotropy() : 1);
    }
  }

  /** Returns whether any pixel is less than opaque. */
  private static boolean premultiply(int[] pixels) {
    boolean any = false;
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] >>> 24 != 255) {
        any = true;
        pixels[i] = Argb.premultiplied(pixels[i], 1);
      }
    }
    return any;
  }
}
