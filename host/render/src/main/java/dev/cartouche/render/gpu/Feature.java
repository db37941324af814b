package dev.cartouche.render.gpu;

/**
 * A name that is defined for one variant of a shader. A software renderer runs both sides of every
 * branch, so what a draw does not need must not be in its program at all.
 */
public enum Feature {
  LIT,
  SHINY,
  METAL,
  UNLIT_GLOW,
  SHADOWED,
  TEXTURE,
  NORMAL_MAP,
  ROUGHNESS_MAP,
  SHARP_MIPMAPS,
  VERTEX_COLORS,
  TRANSLUCENT,
  ADDITIVE,
  DOUBLE_SIDED,
  OUTLINE,
  GLASS,
  REFRACTING,
  SHAPE,
  GRADIENT,
  GLYPH,
  MASK,
  RAYS,
  WIDE,
  SECOND_PASS;

  @SuppressWarnings("EnumOrdinal") // The bits never leave this process.
  public final int bit = 1 << ordinal();

  public boolean in(int features) {
    return (features & bit) != 0;
  }

  public int when(boolean wanted) {
    return wanted ? bit : 0;
  }
}
