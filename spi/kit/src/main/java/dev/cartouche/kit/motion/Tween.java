package dev.cartouche.kit.motion;

import java.util.function.DoubleUnaryOperator;

/** A number that travels to a target in a set time. Call {@link #tick} on every tick. */
public final class Tween {
  private double from;
  private double target;
  private int length;
  private int elapsed;
  private DoubleUnaryOperator ease = Ease::smooth;

  /** At rest on a value. */
  public Tween(double value) {
    from = value;
    target = value;
  }

  /** Sets off from wherever it is now, along a curve such as {@code Ease::out}. */
  public void to(double target, double seconds, DoubleUnaryOperator ease) {
    from = value();
    this.target = target;
    this.ease = ease;
    length = Ticks.in(seconds);
    elapsed = 0;
  }

  /** Goes straight to a value and stays there. */
  public void set(double value) {
    target = value;
    elapsed = length;
  }

  public void tick() {
    elapsed = Math.min(length, elapsed + 1);
  }

  public double value() {
    return done() ? target : Ease.mix(from, target, ease.applyAsDouble((double) elapsed / length));
  }

  /** Whether it has arrived. */
  public boolean done() {
    return elapsed == length;
  }
}
