package dev.cartouche.render.scene;

import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.GpuMesh;
import dev.cartouche.render.gpu.GpuTexture;
import dev.cartouche.render.gpu.Tier;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Transform;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that models must share to be drawn in one call.
 *
 * @param mirrored whether the transform turns the triangles inside out
 */
public record BatchKey(
    GpuMesh mesh,
    @Nullable GpuTexture texture,
    @Nullable GpuTexture normalMap,
    @Nullable GpuTexture roughnessMap,
    int features,
    boolean mirrored) {

  public static BatchKey of(Gpu gpu, GpuMesh mesh, Material material, Transform transform) {
    boolean lit = material.lit();
    boolean glass = lit && material.refractiveIndex() > 1 && !material.additive();
    GpuTexture texture = upload(gpu, material.texture());
    GpuTexture normalMap = lit ? upload(gpu, material.normalMap()) : null;
    GpuTexture roughnessMap = lit ? upload(gpu, material.roughnessMap()) : null;
    boolean translucent =
        material.color().alpha() < 1
            || mesh.translucent
            || (texture != null && texture.translucent());
    int features =
        Feature.LIT.when(lit)
            | Feature.GLASS.when(glass)
            | Feature.TEXTURE.when(texture != null)
            | Feature.NORMAL_MAP.when(normalMap != null)
            | Feature.ROUGHNESS_MAP.when(roughnessMap != null)
            | Feature.VERTEX_COLORS.when(mesh.colored)
            | Feature.TRANSLUCENT.when(translucent || glass || material.additive())
            | Feature.ADDITIVE.when(material.additive())
            | Feature.DOUBLE_SIDED.when(material.doubleSided());
    return new BatchKey(
        mesh, texture, normalMap, roughnessMap, features, determinant(transform) < 0);
  }

  /** The key of a line round this one's silhouette. */
  BatchKey outline(Material material) {
    int outline =
        Feature.OUTLINE.bit | Feature.TRANSLUCENT.when(material.outlineColor().alpha() < 1);
    return new BatchKey(mesh, null, null, null, outline, mirrored);
  }

  /** What is left of it in the sun's view, where only holes and glass matter. */
  BatchKey caster() {
    boolean holed = texture != null && texture.translucent();
    int holes = Feature.TEXTURE.when(holed) | Feature.VERTEX_COLORS.when(mesh.translucent);
    int kept =
        (has(Feature.GLASS) ? Feature.GLASS.bit : holes) | (features & Feature.DOUBLE_SIDED.bit);
    return new BatchKey(
        mesh, Feature.TEXTURE.in(kept) ? texture : null, null, null, kept, mirrored);
  }

  /** Whether shadows fall on it. On glass they only dim a highlight. */
  boolean isShaded(Tier tier) {
    return has(Feature.LIT) && (tier.deepGlass() || !has(Feature.GLASS));
  }

  Gl.Cull culled() {
    return has(Feature.OUTLINE)
        ? Gl.Cull.FRONT
        : has(Feature.DOUBLE_SIDED) ? Gl.Cull.NONE : Gl.Cull.BACK;
  }

  BatchKey withoutBumps() {
    return new BatchKey(
        mesh, texture, null, roughnessMap, features & ~Feature.NORMAL_MAP.bit, mirrored);
  }

  public boolean has(Feature feature) {
    return feature.in(features);
  }

  // A record's own equals and hashCode are slow to start, and this runs for every model.
  @Override
  public boolean equals(Object other) {
    return other instanceof BatchKey that
        && mesh == that.mesh
        && texture == that.texture
        && normalMap == that.normalMap
        && roughnessMap == that.roughnessMap
        && features == that.features
        && mirrored == that.mirrored;
  }

  @Override
  public int hashCode() {
    return (mesh.hashCode() * 31 + System.identityHashCode(texture)) * 31 + features;
  }

  private static @Nullable GpuTexture upload(Gpu gpu, Optional<Image> image) {
    return image.isPresent() ? gpu.texture(image.get()) : null;
  }

  private static double determinant(Transform m) {
    return m.get(0, 0) * (m.get(1, 1) * m.get(2, 2) - m.get(1, 2) * m.get(2, 1))
        - m.get(0, 1) * (m.get(1, 0) * m.get(2, 2) - m.get(1, 2) * m.get(2, 0))
        + m.get(0, 2) * (m.get(1, 0) * m.get(2, 1) - m.get(1, 1) * m.get(2, 0));
  }
}
