package dev.cartouche.spi;

import java.util.Objects;

/**
 * The light in a scene: a sun that casts shadows, a sky and ground that light all round, and an
 * even ambient light. They add up, and a surface shows its own colour where the sum is white.
 */
public final class Lighting {
  // Set only on a fresh copy, before anyone else sees it.
  private Vec3 sunDirection = Vec3.of(-0.45, 1, 0.55);
  private Color sunColor = Color.WHITE;
  private double sunStrength = 0.65;
  private Color sky = Color.rgb(0xbcbfc6);
  private Color ground = Color.rgb(0x8c8780);
  private Color ambient = Color.BLACK;
  private Vec3 shadowCenter = Vec3.ZERO;
  private double shadowRadius;
  private double shadowSoftness;

  private Lighting() {}

  /** A white sun, high on the left, under a neutral sky, with no shadows. */
  public static Lighting daylight() {
    return new Lighting();
  }

  /**
   * With another sun.
   *
   * @param direction from the scene towards the sun
   * @param strength 1 shows a surface that faces the sun in its own colour, before other light
   */
  public Lighting sun(Vec3 direction, Color color, double strength) {
    Check.positive(direction.length(), "The length of the sun's direction");
    Lighting copy = copy();
    copy.sunDirection = direction;
    copy.sunColor = Objects.requireNonNull(color, "color is null");
    copy.sunStrength = Check.notNegative(strength, "The sun's strength");
    return copy;
  }

  /** With the light on surfaces that face up and down. Shiny surfaces and glass reflect these. */
  public Lighting hemisphere(Color sky, Color ground) {
    Lighting copy = copy();
    copy.sky = Objects.requireNonNull(sky, "sky is null");
    copy.ground = Objects.requireNonNull(ground, "ground is null");
    return copy;
  }

  /** With light that reaches every surface alike. */
  public Lighting ambient(Color ambient) {
    Lighting copy = copy();
    copy.ambient = Objects.requireNonNull(ambient, "ambient is null");
    return copy;
  }

  public Color ambient() {
    return ambient;
  }

  /**
   * With shadows cast by whatever is inside a sphere. Keep it tight, for detail, and still.
   *
   * @param radius 0 for no shadows
   * @param softness the width of a shadow's blurred edge, in world units
   */
  public Lighting shadows(Vec3 center, double radius, double softness) {
    Lighting copy = copy();
    copy.shadowCenter = Objects.requireNonNull(center, "center is null");
    copy.shadowRadius = Check.notNegative(radius, "The shadows' radius");
    copy.shadowSoftness = Check.notNegative(softness, "The shadows' softness");
    return copy;
  }

  /** Towards the sun, of any length. */
  public Vec3 sunDirection() {
    return sunDirection;
  }

  public Color sunColor() {
    return sunColor;
  }

  public double sunStrength() {
    return sunStrength;
  }

  public Color sky() {
    return sky;
  }

  public Color ground() {
    return ground;
  }

  public Vec3 shadowCenter() {
    return shadowCenter;
  }

  /** In world units, and 0 for no shadows. */
  public double shadowRadius() {
    return shadowRadius;
  }

  public double shadowSoftness() {
    return shadowSoftness;
  }

  private Lighting copy() {
    Lighting copy = new Lighting();
    copy.sunDirection = sunDirection;
    copy.sunColor = sunColor;
    copy.sunStrength = sunStrength;
    copy.sky = sky;
    copy.ground = ground;
    copy.ambient = ambient;
    copy.shadowCenter = shadowCenter;
    copy.shadowRadius = shadowRadius;
    copy.shadowSoftness = shadowSoftness;
    return copy;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Lighting that
        && sunDirection.equals(that.sunDirection)
        && sunColor.equals(that.sunColor)
        && sunStrength == that.sunStrength
        && sky.equals(that.sky)
        && ground.equals(that.ground)
        && ambient.equals(that.ambient)
        && shadowCenter.equals(that.shadowCenter)
        && shadowRadius == that.shadowRadius
        && shadowSoftness == that.shadowSoftness;
  }

  @Override
  public int hashCode() {
    return Objects.hash(sunDirection, sunColor, sky, ground, ambient, shadowCenter);
  }
}
