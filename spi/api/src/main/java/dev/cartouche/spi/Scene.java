package dev.cartouche.spi;

/**
 * The 3D part of a {@link Frame}. Order does not matter: the host sorts what is translucent, and
 * draws all models that share a mesh and textures in one call.
 */
public interface Scene {
  /** Places a mesh in the world. It needs uvs if the material has a texture or a map. */
  void add(Mesh mesh, Material material, Transform transform);

  /**
   * Places one unlit line of text, as on a face of a model. It lies in the transform's xy plane,
   * reads along +x from the +z side, and is anchored at the origin as {@link Canvas#text} is at its
   * point. The style's size is in the transform's units.
   */
  void text(String text, TextStyle style, Transform transform);

  /** Shows only the part of the scene inside this part of the window, in dp. */
  void clip(Rect area);
}
