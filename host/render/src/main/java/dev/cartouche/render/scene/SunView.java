package dev.cartouche.render.scene;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.Tier;
import dev.cartouche.spi.Lighting;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * The shadows' sphere as the sun sees it. The softer the shadows, the fewer texels they need, so
 * the map is sized to suit the blur and not the other way round.
 */
public final class SunView {
  private static final int SMALLEST = 32;
  private static final int STEP = 32;

  /** The width of a blurred edge, in standard deviations. */
  private static final double EDGE = 3;

  /** In texels: any less blur would show their steps. */
  private static final double LEAST_BLUR = 1.1;

  public final Projection projection;
  public final boolean castsShadows;

  /** From the world to the sun's own axes, in the same units: it shines along z. */
  public final Matrix4d axes;

  public final Matrix4d toWorld;

  /** Towards the sun. */
  final Vector3d direction;

  public final int size;

  /** The blur's standard deviation, in texels. */
  public final double blur;

  /** How far off a surface its shadow is looked up, in world units. */
  final double normalOffset;

  /** How far past its outline, along the sun's x or y, a caster can change the light. */
  public final double spread;

  private final Projection lens;

  SunView(Lighting lighting, Gpu gpu) {
    Tier tier = gpu.tier();
    castsShadows = lighting.shadowRadius() > 0 && gpu.limits.floatTarget() != null;
    direction = CameraView.vector(lighting.sunDirection().unit());
    double softness = lighting.shadowSoftness();
    double radius = Math.max(1e-9, 1.04 * lighting.shadowRadius() + softness);
    double mostBlur = (tier.shadowTaps() - 0.5) / 2.2;
    double wanted = 2 * radius * EDGE * mostBlur / Math.max(softness, 1e-9);
    size = (int) Math.max(SMALLEST, Math.min(tier.shadowSize(), Math.floor(wanted / STEP) * STEP));
    double texel = 2 * radius / size;
    blur = Math.max(LEAST_BLUR, Math.min(mostBlur, softness / EDGE / texel));
    normalOffset = 0.5 * blur * texel;
    spread = normalOffset + tier.shadowTaps() * texel;
    Vector3d center = CameraView.vector(lighting.shadowCenter());
    Vector3d away = direction.negate(new Vector3d());
    Vector3d up = Math.abs(away.y) > 0.99 ? new Vector3d(0, 0, -1) : new Vector3d(0, 1, 0);
    axes = new Matrix4d().lookAlong(away, up).translate(center.negate());
    toWorld = axes.invertAffine(new Matrix4d());
    Matrix4d toClip = new Matrix4d().orthoSymmetric(2 * radius, 2 * radius, -radius, radius);
    lens = new Projection(toClip, new Area(0, 0, size, size));
    projection = new Projection(toClip.mul(axes, new Matrix4d()), lens.whole());
  }

  /** The texels that an instance can reach. */
  public Area area(ModelInstance instance) {
    return lens.area(instance.along(axes, instance.key.mesh().bounds));
  }
}
