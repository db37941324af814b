package dev.cartouche.spi;

/** A point or direction in the world. */
public final class Vec3 {
  public static final Vec3 ZERO = of(0, 0, 0);

  /** One unit along y. */
  public static final Vec3 UP = of(0, 1, 0);

  private final double x;
  private final double y;
  private final double z;

  private Vec3(double x, double y, double z) {
    // Adding zero turns -0.0 into 0.0, so that equal vectors hash alike.
    this.x = Check.finite(x, "A vector's x") + 0.0;
    this.y = Check.finite(y, "A vector's y") + 0.0;
    this.z = Check.finite(z, "A vector's z") + 0.0;
  }

  /** Each part must be finite, and small enough for a {@code float}. */
  public static Vec3 of(double x, double y, double z) {
    return new Vec3(x, y, z);
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double z() {
    return z;
  }

  public Vec3 plus(Vec3 other) {
    return of(x + other.x, y + other.y, z + other.z);
  }

  public Vec3 minus(Vec3 other) {
    return of(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double factor) {
    return of(x * factor, y * factor, z * factor);
  }

  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vec3 cross(Vec3 other) {
    return of(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  /** The same direction with length 1. Zero stays zero. */
  public Vec3 unit() {
    double length = length();
    return length == 0 ? this : of(x / length, y / length, z / length);
  }

  /** This point at 0, the other at 1, and on along the same line for any other amount. */
  public Vec3 mix(Vec3 other, double amount) {
    return of(x + (other.x - x) * amount, y + (other.y - y) * amount, z + (other.z - z) * amount);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Vec3 that && x == that.x && y == that.y && z == that.z;
  }

  @Override
  public int hashCode() {
    return Double.hashCode((x * 31 + y) * 31 + z);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ", " + z + ")";
  }
}
