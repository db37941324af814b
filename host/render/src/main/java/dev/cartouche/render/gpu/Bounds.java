package dev.cartouche.render.gpu;

import dev.cartouche.spi.Transform;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** An upright box, by its middle and half its sides. */
public record Bounds(double x, double y, double z, double reachX, double reachY, double reachZ) {
  public static Bounds between(Vector3d least, Vector3d most) {
    return new Bounds(
        (least.x + most.x) / 2,
        (least.y + most.y) / 2,
        (least.z + most.z) / 2,
        (most.x - least.x) / 2,
        (most.y - least.y) / 2,
        (most.z - least.z) / 2);
  }

  public static Bounds around(List<Bounds> boxes) {
    Vector3d least = new Vector3d(Float.MAX_VALUE);
    Vector3d most = new Vector3d(-Float.MAX_VALUE);
    Vector3d corner = new Vector3d();
    for (Bounds box : boxes) {
      least.min(box.corner(0, corner));
      most.max(box.corner(7, corner));
    }
    return between(least, most);
  }

  /** The upright box round this one, once it is placed in the world. */
  public Bounds placed(Transform place) {
    return new Bounds(
        middle(place, 0),
        middle(place, 1),
        middle(place, 2),
        reach(place, 0),
        reach(place, 1),
        reach(place, 2));
  }

  public Bounds grown(double margin) {
    return new Bounds(x, y, z, reachX + margin, reachY + margin, reachZ + margin);
  }

  /** The box round this one, with its sides along other axes. */
  public Bounds along(Matrix4d axes) {
    return movedTo(
        axes,
        Math.abs(axes.m00()) * reachX
            + Math.abs(axes.m10()) * reachY
            + Math.abs(axes.m20()) * reachZ,
        Math.abs(axes.m01()) * reachX
            + Math.abs(axes.m11()) * reachY
            + Math.abs(axes.m21()) * reachZ,
        Math.abs(axes.m02()) * reachX
            + Math.abs(axes.m12()) * reachY
            + Math.abs(axes.m22()) * reachZ);
  }

  /** The same for a ball about its middle. */
  public Bounds ballAlong(Matrix4d axes, double radius) {
    return movedTo(
        axes,
        radius * Vector3d.length(axes.m00(), axes.m10(), axes.m20()),
        radius * Vector3d.length(axes.m01(), axes.m11(), axes.m21()),
        radius * Vector3d.length(axes.m02(), axes.m12(), axes.m22()));
  }

  /** On an axis where the two do not meet, its reach is negative. */
  public Bounds intersect(Bounds other) {
    double left = larger(x - reachX, other.x - other.reachX);
    double low = larger(y - reachY, other.y - other.reachY);
    double back = larger(z - reachZ, other.z - other.reachZ);
    double halfX = (smaller(x + reachX, other.x + other.reachX) - left) / 2;
    double halfY = (smaller(y + reachY, other.y + other.reachY) - low) / 2;
    double halfZ = (smaller(z + reachZ, other.z + other.reachZ) - back) / 2;
    return new Bounds(left + halfX, low + halfY, back + halfZ, halfX, halfY, halfZ);
  }

  public boolean isEmpty() {
    return reachX < 0 || reachY < 0 || reachZ < 0;
  }

  public double size() {
    return reachX + reachY + reachZ;
  }

  /** Whether it has a size, and lies within what a float can hold. */
  public boolean isDrawable() {
    return size() > 0 && size() + Math.abs(x) + Math.abs(y) + Math.abs(z) < Float.MAX_VALUE;
  }

  public boolean within(FrustumIntersection frustum) {
    return isDrawable()
        && frustum.testAab(
            (float) (x - reachX),
            (float) (y - reachY),
            (float) (z - reachZ),
            (float) (x + reachX),
            (float) (y + reachY),
            (float) (z + reachZ));
  }

  /** One of the eight corners: 0 is the least on every axis, and 7 the most. */
  Vector3d corner(int number, Vector3d into) {
    return into.set(
        (number & 1) == 0 ? x - reachX : x + reachX,
        (number & 2) == 0 ? y - reachY : y + reachY,
        (number & 4) == 0 ? z - reachZ : z + reachZ);
  }

  // Math's own take care over NaN and -0, which the host's quick compiler makes slow.
  private static double larger(double a, double b) {
    return a > b ? a : b;
  }

  private static double smaller(double a, double b) {
    return a < b ? a : b;
  }

  private Bounds movedTo(Matrix4d axes, double alongX, double alongY, double alongZ) {
    Vector3d middle = axes.transformPosition(new Vector3d(x, y, z));
    return new Bounds(middle.x, middle.y, middle.z, alongX, alongY, alongZ);
  }

  private double middle(Transform place, int row) {
    return place.get(row, 0) * x
        + place.get(row, 1) * y
        + place.get(row, 2) * z
        + place.get(row, 3);
  }

  private double reach(Transform place, int row) {
    return Math.abs(place.get(row, 0)) * reachX
        + Math.abs(place.get(row, 1)) * reachY
        + Math.abs(place.get(row, 2)) * reachZ;
  }
}
