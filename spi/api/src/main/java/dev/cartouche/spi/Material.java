package dev.cartouche.spi;

import java.util.Objects;
import java.util.Optional;

/**
 * What a surface is made of. It is cheap to vary for each model: only a different texture or map,
 * or a different kind of surface (translucent, glass, unlit, additive), costs another draw call.
 */
public final class Material {
  // Set only on a fresh copy, before anyone else sees it.
  private Color color;
  private Optional<Image> texture = Optional.empty();
  private Optional<Image> normalMap = Optional.empty();
  private Optional<Image> roughnessMap = Optional.empty();
  private double roughness = 0.6;
  private double metalness;
  private Color glow = Color.CLEAR;
  private Color outlineColor = Color.CLEAR;
  private double outlineWidth;
  private double refractiveIndex = 1;
  private boolean lit = true;
  private boolean additive;
  private boolean doubleSided;
  private boolean castsShadow = true;

  private Material(Color color) {
    this.color = Objects.requireNonNull(color, "color is null");
  }

  /** A lit, fairly matt surface that casts shadows. It is translucent if the colour is. */
  public static Material of(Color color) {
    return new Material(color);
  }

  /** With another colour, whose alpha replaces any {@link #opacity} set before. */
  public Material color(Color color) {
    Material copy = copy();
    copy.color = Objects.requireNonNull(color, "color is null");
    return copy;
  }

  public Color color() {
    return color;
  }

  /** With the colour's alpha replaced, from 0 to 1, to fade a model in or out. */
  public Material opacity(double opacity) {
    return color(color.alpha(opacity));
  }

  /** With an image that multiplies the colour and opacity, placed by the mesh's uvs. */
  public Material texture(Image image) {
    Material copy = copy();
    copy.texture = Optional.of(Objects.requireNonNull(image, "image is null"));
    return copy;
  }

  public Optional<Image> texture() {
    return texture;
  }

  /**
   * With bumps. Red tilts the surface towards +u, green towards +v, and blue points out of it; 128,
   * 128, 255 is flat.
   */
  public Material normalMap(Image image) {
    Material copy = copy();
    copy.normalMap = Optional.of(Objects.requireNonNull(image, "image is null"));
    return copy;
  }

  public Optional<Image> normalMap() {
    return normalMap;
  }

  /** With an image whose green channel multiplies the roughness. */
  public Material roughnessMap(Image image) {
    Material copy = copy();
    copy.roughnessMap = Optional.of(Objects.requireNonNull(image, "image is null"));
    return copy;
  }

  public Optional<Image> roughnessMap() {
    return roughnessMap;
  }

  /** From 0, polished, to 1, matt. The default is 0.6. */
  public Material roughness(double roughness) {
    Material copy = copy();
    copy.roughness = Check.fraction(roughness, "Roughness");
    return copy;
  }

  public double roughness() {
    return roughness;
  }

  /** From 0, the default, to 1, a metal that tints what it reflects. */
  public Material metalness(double metalness) {
    Material copy = copy();
    copy.metalness = Check.fraction(metalness, "Metalness");
    return copy;
  }

  public double metalness() {
    return metalness;
  }

  /** With light of its own, as strong as this colour's alpha. It lights nothing else. */
  public Material glow(Color glow) {
    Material copy = copy();
    copy.glow = Objects.requireNonNull(glow, "glow is null");
    return copy;
  }

  public Color glow() {
    return glow;
  }

  /** With a line round the model's silhouette, of a width in world units. Best on smooth meshes. */
  public Material outline(Color color, double width) {
    Material copy = copy();
    copy.outlineColor = Objects.requireNonNull(color, "color is null");
    copy.outlineWidth = Check.notNegative(width, "An outline's width");
    return copy;
  }

  public Color outlineColor() {
    return outlineColor;
  }

  /** In world units, and 0 for no outline. */
  public double outlineWidth() {
    return outlineWidth;
  }

  /**
   * As glass, which reflects the light and bends what is behind it. The colour tints it, as
   * strongly as its alpha, and it casts only a faint shadow.
   *
   * @param refractiveIndex up to 3: window glass is 1.5, and 1 is not glass at all
   */
  public Material glass(double refractiveIndex) {
    Check.that(
        refractiveIndex >= 1 && refractiveIndex <= 3,
        "A refractive index",
        "must be from 1 to 3",
        refractiveIndex);
    Material copy = copy();
    copy.refractiveIndex = refractiveIndex;
    return copy;
  }

  /** Above 1 for glass. */
  public double refractiveIndex() {
    return refractiveIndex;
  }

  /** If false, the surface shows its colour exactly, whatever the light and shadow. */
  public Material lit(boolean lit) {
    Material copy = copy();
    copy.lit = lit;
    return copy;
  }

  public boolean lit() {
    return lit;
  }

  /** If true, the surface only brightens what is behind it, as a spark or a ray of light does. */
  public Material additive(boolean additive) {
    Material copy = copy();
    copy.additive = additive;
    return copy;
  }

  public boolean additive() {
    return additive;
  }

  /** If true, the backs of the triangles show too, as on a leaf. */
  public Material doubleSided(boolean doubleSided) {
    Material copy = copy();
    copy.doubleSided = doubleSided;
    return copy;
  }

  public boolean doubleSided() {
    return doubleSided;
  }

  /** True by default. Unlit and additive surfaces, and those under half opaque, never cast one. */
  public Material castsShadow(boolean castsShadow) {
    Material copy = copy();
    copy.castsShadow = castsShadow;
    return copy;
  }

  public boolean castsShadow() {
    return castsShadow;
  }

  private Material copy() {
    Material copy = new Material(color);
    copy.texture = texture;
    copy.normalMap = normalMap;
    copy.roughnessMap = roughnessMap;
    copy.roughness = roughness;
    copy.metalness = metalness;
    copy.glow = glow;
    copy.outlineColor = outlineColor;
    copy.outlineWidth = outlineWidth;
    copy.refractiveIndex = refractiveIndex;
    copy.lit = lit;
    copy.additive = additive;
    copy.doubleSided = doubleSided;
    copy.castsShadow = castsShadow;
    return copy;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Material that
        && color.equals(that.color)
        && texture.equals(that.texture)
        && normalMap.equals(that.normalMap)
        && roughnessMap.equals(that.roughnessMap)
        && roughness == that.roughness
        && metalness == that.metalness
        && glow.equals(that.glow)
        && outlineColor.equals(that.outlineColor)
        && outlineWidth == that.outlineWidth
        && refractiveIndex == that.refractiveIndex
        && lit == that.lit
        && additive == that.additive
        && doubleSided == that.doubleSided
        && castsShadow == that.castsShadow;
  }

  @Override
  public int hashCode() {
    return (color.hashCode() * 31 + glow.hashCode()) * 31 + texture.hashCode();
  }
}
