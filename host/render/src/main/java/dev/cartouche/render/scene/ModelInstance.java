package dev.cartouche.render.scene;

import dev.cartouche.render.gpu.Bounds;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.GpuMesh;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Transform;
import java.nio.ByteBuffer;
import org.joml.Matrix4d;

/** One model, or the outline round it. Two are equal if they draw the same. */
public final class ModelInstance {

  public final BatchKey key;
  final Material material;
  final Transform transform;

  /** In the world. */
  public final Bounds bounds;

  ModelInstance(BatchKey key, Material material, Transform transform) {
    this.key = key;
    this.material = material;
    this.transform = transform;
    bounds = placed(key.mesh().bounds);
  }

  /** Where a box round some of its mesh is in the world. */
  Bounds placed(Bounds part) {
    return outlined(part.placed(transform));
  }

  /** A box round some of its mesh, with sides along other axes, which do not scale. */
  public Bounds along(Matrix4d axes, Bounds part) {
    Matrix4d place = new Matrix4d();
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 4; column++) {
        place.setRowColumn(row, column, transform.get(row, column));
      }
    }
    axes.mulAffine(place.assume(Matrix4d.PROPERTY_AFFINE), place);
    GpuMesh mesh = key.mesh();
    // Seen from a corner a box is much wider than a round thing in it.
    return outlined(part.along(place).intersect(mesh.bounds.ballAlong(place, mesh.radius)));
  }

  public boolean castsShadow() {
    return material.castsShadow()
        && key.has(Feature.LIT)
        && !key.has(Feature.ADDITIVE)
        && (key.has(Feature.GLASS) || material.color().alpha() >= 0.5);
  }

  /** Half its least extent, however it is turned: how far light is taken to travel inside it. */
  private double thickness() {
    Bounds own = key.mesh().bounds;
    return Math.min(
        scale(0) * own.reachX(), Math.min(scale(1) * own.reachY(), scale(2) * own.reachZ()));
  }

  /** The farthest that surface.glsl moves what is seen through it as glass. */
  public double bend() {
    double turn = Math.acos(1 / material.refractiveIndex());
    return 0.26 * thickness() * 2 * Math.sin(turn / 2);
  }

  public void put(ByteBuffer out) {
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 4; column++) {
        out.putFloat((float) transform.get(row, column));
      }
    }
    boolean outline = key.has(Feature.OUTLINE);
    out.putInt((outline ? material.outlineColor() : material.color()).argb());
    out.putInt(material.glow().argb());
    out.putFloat((float) material.roughness()).putFloat((float) material.metalness());
    out.putFloat((float) material.refractiveIndex());
    out.putFloat((float) (key.has(Feature.GLASS) ? thickness() : material.outlineWidth()));
  }

  private Bounds outlined(Bounds body) {
    return key.has(Feature.OUTLINE) ? body.grown(material.outlineWidth()) : body;
  }

  private double scale(int axis) {
    return Math.hypot(
        transform.get(0, axis), Math.hypot(transform.get(1, axis), transform.get(2, axis)));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ModelInstance that
        && key.equals(that.key)
        && transform.equals(that.transform)
        && material.equals(that.material);
  }

  @Override
  public int hashCode() {
    return key.hashCode() * 31 + transform.hashCode();
  }
}
