package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

/** A texture unit, and the name of the sampler that reads it in any shader. */
enum Unit {
  IMAGE(0, "image"),
  NORMALS(1, "normalMap"),
  ROUGHNESS(2, "roughnessMap"),
  SHADOWS(3, "shadowMap"),
  BEHIND(4, "behind"),
  GLYPHS(5, "glyphs");

  final int number;
  final String sampler;

  Unit(int number, String sampler) {
    this.number = number;
    this.sampler = sampler;
  }

  void bind(int texture) {
    glActiveTexture(GL_TEXTURE0 + number);
    glBindTexture(GL_TEXTURE_2D, texture);
  }

  /** Makes and binds a texture that is filtered linearly and does not repeat. */
  int create(int format, int width, int height) {
    int texture = glGenTextures();
    bind(texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, 0L);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
  }
}
