package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Spring;
import dev.cartouche.spi.Vec3;

/** The loop at one end of a rope, as it travels between pegs and the player's hand. */
final class Tip {
  /** The size of a loop that has opened to pass over a cap. */
  static final double OPENED = 1.3;

  private static final double FOLLOW = 0.42;

  private final Spring height;
  private Vec3 goal;
  private double x;
  private double z;
  private double lowestCarry;

  Tip(Vec3 place) {
    goal = place;
    x = place.x();
    z = place.z();
    height = new Spring(place.y(), 6, 0.62);
  }

  void moveTo(Vec3 place) {
    goal = place;
  }

  /** Sets the least height at which it is carried. */
  void keepAbove(double least) {
    lowestCarry = least;
  }

  void tick() {
    double left = Math.hypot(goal.x() - x, goal.z() - z);
    // A loop rises clear of its peg and the pile before it travels, and comes down only on a peg.
    boolean clear = lift() == 1 && height.value() > lowestCarry - Cord.LOOP_THICKNESS;
    double pace = left < 0.15 || clear ? FOLLOW : 0;
    x = left < 1e-3 ? goal.x() : Ease.mix(x, goal.x(), pace);
    z = left < 1e-3 ? goal.z() : Ease.mix(z, goal.z(), pace);
    double carried = Math.max(goal.y(), Math.max(BoardPlan.LIFT_HEIGHT, lowestCarry));
    height.to(left > 0.15 || !homing() ? carried : goal.y());
    height.tick();
  }

  Vec3 position() {
    return Vec3.of(x, height.value(), z);
  }

  boolean still() {
    return x == goal.x() && z == goal.z() && height.done() && homing() == (lift() < 0.5);
  }

  /** Whether it is round a peg, and is to stay there. */
  boolean seated() {
    return homing() && lift() < 0.5 && Math.hypot(goal.x() - x, goal.z() - z) < 0.15;
  }

  private boolean homing() {
    return goal.y() <= BoardPlan.RING_HEIGHT;
  }

  /** From 0, round a peg, to 1, clear above its cap. */
  double lift() {
    return Ease.clamp(
        (height.value() - BoardPlan.RING_HEIGHT)
            / (BoardPlan.PEG_HEIGHT + 0.1 - BoardPlan.RING_HEIGHT));
  }

  /** How much the loop has opened to pass over a cap. */
  double scale() {
    return Ease.mix(1, OPENED, Ease.out(lift()));
  }
}
