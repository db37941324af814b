package dev.cartouche.desktop.render;

import dev.cartouche.spi.Material;
import dev.cartouche.spi.Transform;
import java.nio.ByteBuffer;
import org.joml.FrustumIntersection;
import org.joml.Vector3f;

/** One model, or the outline round it, measured in the world. */
final class Piece {
  /** The size of an instance's attributes. */
  static final int BYTES = 72;

  final Look look;
  final Material material;
  final Transform transform;
  final float x;
  final float y;
  final float z;

  /** Half the sides of the upright box round it. */
  private final float reachX;

  private final float reachY;
  private final float reachZ;

  Piece(Look look, Material material, Transform transform) {
    this.look = look;
    this.material = material;
    this.transform = transform;
    x = middle(0);
    y = middle(1);
    z = middle(2);
    reachX = reach(0);
    reachY = reach(1);
    reachZ = reach(2);
  }

  float size() {
    return reachX + reachY + reachZ;
  }

  /** False too if it has no size, or lies beyond what a float can hold. */
  boolean within(FrustumIntersection frustum) {
    return size() > 0
        && Float.isFinite(size() + x + y + z)
        && frustum.testAab(x - reachX, y - reachY, z - reachZ, x + reachX, y + reachY, z + reachZ);
  }

  void put(ByteBuffer out) {
    for (int cell = 0; cell < 12; cell++) {
      out.putFloat((float) transform.get(cell / 4, cell % 4));
    }
    boolean outline = look.has(Feature.OUTLINE);
    out.putInt((outline ? material.outlineColor() : material.color()).argb());
    out.putInt(material.glow().argb());
    out.putFloat((float) material.roughness()).putFloat((float) material.metalness());
    out.putFloat((float) material.refractiveIndex());
    out.putFloat(
        outline ? (float) material.outlineWidth() : look.has(Feature.GLASS) ? thickness() : 0);
  }

  /** Half its least extent, however it is turned: how far light is taken to travel inside it. */
  private float thickness() {
    double least = Double.MAX_VALUE;
    for (int axis = 0; axis < 3; axis++) {
      double scale =
          Math.hypot(
              transform.get(0, axis), Math.hypot(transform.get(1, axis), transform.get(2, axis)));
      least = Math.min(least, scale * look.mesh().halfSize.get(axis));
    }
    return (float) least;
  }

  private float middle(int row) {
    Vector3f center = look.mesh().center;
    return (float)
        (transform.get(row, 0) * center.x
            + transform.get(row, 1) * center.y
            + transform.get(row, 2) * center.z
            + transform.get(row, 3));
  }

  private float reach(int row) {
    Vector3f half = look.mesh().halfSize;
    return (float)
        (Math.abs(transform.get(row, 0)) * half.x
            + Math.abs(transform.get(row, 1)) * half.y
            + Math.abs(transform.get(row, 2)) * half.z
            + (look.has(Feature.OUTLINE) ? material.outlineWidth() : 0));
  }
}
