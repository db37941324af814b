package dev.cartouche.kit.motion;

import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Small models that fly, tumble and shrink away. They cast no shadows, and the same seed always
 * throws them the same way. Call {@link #tick} on every tick.
 */
public final class Particles {
  /** How particles of one kind behave. Each varies a little in size, speed and life. */
  public static final class Kind {
    private final Mesh mesh;
    private final double size;
    private final double speed;
    private final double gravity;
    private final double drag;
    private final double seconds;

    private Kind(
        Mesh mesh, double size, double speed, double gravity, double drag, double seconds) {
      this.mesh = mesh;
      this.size = size;
      this.speed = speed;
      this.gravity = gravity;
      this.drag = drag;
      this.seconds = seconds;
    }

    /**
     * Weightless copies of a mesh, scaled by {@code size}, that fly for a second at one unit a
     * second.
     */
    public static Kind of(Mesh mesh, double size) {
      return new Kind(mesh, size, 1, 0, 0, 1);
    }

    /** With their speed in a random direction, in units a second. */
    public Kind speed(double speed) {
      return new Kind(mesh, size, speed, gravity, drag, seconds);
    }

    /** With a pull downwards, in units a second squared. */
    public Kind gravity(double gravity) {
      return new Kind(mesh, size, speed, gravity, drag, seconds);
    }

    /** With air that slows them: about 1 for sparks, and 3 for paper. */
    public Kind drag(double drag) {
      return new Kind(mesh, size, speed, gravity, drag, seconds);
    }

    /** With the longest that one lasts. */
    public Kind seconds(double seconds) {
      return new Kind(mesh, size, speed, gravity, drag, seconds);
    }
  }

  private static final int MOST = 2000;

  private final Random random;
  private final List<Particle> live = new ArrayList<>();

  /** None yet. At most 2,000 fly at once, and a burst stops short of that. */
  public Particles(long seed) {
    random = new Random(seed);
  }

  /** Throws particles from a point, all sharing a velocity besides their own random one. */
  public void burst(Kind kind, Material material, Vec3 from, Vec3 velocity, int count) {
    Material shadowless = material.castsShadow(false);
    for (int i = 0; i < count && live.size() < MOST; i++) {
      Vec3 own = direction().times(kind.speed * vary());
      live.add(new Particle(kind, shadowless, from, velocity.plus(own)));
    }
  }

  public void tick() {
    live.forEach(Particle::tick);
    live.removeIf(particle -> particle.age >= particle.life);
  }

  /** Adds them to a scene. */
  public void draw(Scene scene) {
    for (Particle particle : live) {
      scene.add(particle.kind.mesh, particle.material, particle.transform());
    }
  }

  /** How many are in the air. */
  public int count() {
    return live.size();
  }

  private double vary() {
    return 0.6 + 0.4 * random.nextDouble();
  }

  private Vec3 direction() {
    double y = 2 * random.nextDouble() - 1;
    double angle = 2 * Math.PI * random.nextDouble();
    double level = Math.sqrt(1 - y * y);
    return Vec3.of(level * Math.cos(angle), y, level * Math.sin(angle));
  }

  private final class Particle {
    private final Kind kind;
    private final Material material;
    private final Vec3 axis = direction();
    private final double spin = 0.22 * vary();
    private final double size;
    private final int life;
    private Vec3 position;
    private Vec3 velocity;
    private int age;

    Particle(Kind kind, Material material, Vec3 position, Vec3 velocity) {
      this.kind = kind;
      this.material = material;
      this.position = position;
      this.velocity = velocity;
      size = kind.size * vary();
      life = Math.max(1, Ticks.in(kind.seconds * vary()));
    }

    void tick() {
      age++;
      velocity =
          velocity
              .times(1 / (1 + kind.drag * Ticks.SECONDS))
              .minus(Vec3.UP.times(kind.gravity * Ticks.SECONDS));
      position = position.plus(velocity.times(Ticks.SECONDS));
    }

    Transform transform() {
      double shown = Ease.out((age + 1) / 5.0) * Ease.smooth(2.5 * (life - age) / life);
      return Transform.at(position).rotate(axis, spin * (age + life)).scale(size * shown);
    }
  }
}
