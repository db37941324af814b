package dev.cartouche.kit.motion;

/**
 * A number that chases a target, which may move at any time, and comes to rest exactly on it. Call
 * {@link #tick} on every tick.
 */
public final class Spring {
  private static final double STILL = 1e-4;

  private final double stiffness;
  private final double friction;
  private double value;
  private double speed;
  private double target;

  /**
   * A spring at rest.
   *
   * @param hertz how many times a second it would swing, up to 30
   * @param damping 1 arrives without overshooting, and 0.3 wobbles; up to 2
   */
  public Spring(double value, double hertz, double damping) {
    if (!(hertz > 0 && hertz <= 30 && damping > 0 && damping <= 2)) {
      throw new IllegalArgumentException(
          "A spring takes up to 30 hertz and a damping up to 2, not " + hertz + " and " + damping);
    }
    double rate = 2 * Math.PI * hertz;
    stiffness = rate * rate;
    friction = 2 * damping * rate;
    this.value = value;
    target = value;
  }

  /** Moves the target. */
  public void to(double target) {
    this.target = target;
  }

  /** Goes straight to a value and stays there. */
  public void set(double value) {
    this.value = value;
    target = value;
    speed = 0;
  }

  /** Adds to its speed, in units a second. */
  public void kick(double speed) {
    this.speed += speed;
  }

  public void tick() {
    // Short steps keep the stiffest spring stable.
    int steps = 16;
    double time = Ticks.SECONDS / steps;
    for (int step = 0; step < steps; step++) {
      speed += (stiffness * (target - value) - friction * speed) * time;
      value += speed * time;
    }
    if (Math.abs(target - value) < STILL && Math.abs(speed) * Ticks.SECONDS < STILL) {
      set(target);
    }
  }

  public double value() {
    return value;
  }

  /** Whether it is at rest on its target. */
  public boolean done() {
    return value == target && speed == 0;
  }
}
