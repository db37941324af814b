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
  /**
   * How particles of one kind behave. Each varies a little in size, speed and life.
   *
   * @param size what the mesh is scaled by
   * @param speed in a random direction, in units a second
   * @param gravity downwards, in units a second squared
   * @param drag how fast the air slows them: about 1 for sparks, 3 for paper
   */
  public record Kind(
      Mesh mesh, double size, double speed, double gravity, double drag, double seconds) {}

  private static final int MOST = 2000;

  private final Random random;
  private final List<Particle> live = new ArrayList<>();

  public Particles(long seed) {
    random = new Random(seed);
  }

  /** Throws particles from a point, all sharing a velocity besides their own random one. */
  public void burst(Kind kind, Material material, Vec3 from, Vec3 velocity, int count) {
    Material shadowless = material.castsShadow(false);
    for (int i = 0; i < count && live.size() < MOST; i++) {
      Vec3 own = direction().times(kind.speed() * vary());
      live.add(new Particle(kind, shadowless, from, velocity.plus(own)));
    }
  }

  public void tick() {
    live.forEach(Particle::tick);
    live.removeIf(particle -> particle.age >= particle.life);
  }

  public void draw(Scene scene) {
    for (Particle particle : live) {
      scene.add(particle.kind.mesh(), particle.material, particle.transform());
    }
  }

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
      size = kind.size() * vary();
      life = Math.max(1, Ticks.in(kind.seconds() * vary()));
    }

    void tick() {
      age++;
      velocity =
          velocity
              .times(1 / (1 + kind.drag() * Ticks.SECONDS))
              .minus(Vec3.UP.times(kind.gravity() * Ticks.SECONDS));
      position = position.plus(velocity.times(Ticks.SECONDS));
    }

    Transform transform() {
      double shown = Ease.out((age + 1) / 5.0) * Ease.smooth(2.5 * (life - age) / life);
      return Transform.at(position).rotate(axis, spin * (age + life)).scale(size * shown);
    }
  }
}
