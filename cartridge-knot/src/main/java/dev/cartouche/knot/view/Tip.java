package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Spring;
import dev.cartouche.spi.Vec3;

/** The ring at one end of a rope, as it travels between pegs and the player's hand. */
final class Tip {
  private static final double FOLLOW = 0.42;

  private final Spring height;
  private Vec3 goal;
  private double x;
  private double z;

  Tip(Vec3 place) {
    goal = place;
    x = place.x();
    z = place.z();
    height = new Spring(place.y(), 6, 0.62);
  }

  void moveTo(Vec3 place) {
    goal = place;
  }

  void tick() {
    double left = Math.hypot(goal.x() - x, goal.z() - z);
    // A ring rises clear of its peg before it travels, and comes down only over another.
    double pace = left < 0.15 ? FOLLOW : FOLLOW * Math.max(0.1, lift());
    x = left < 1e-3 ? goal.x() : Ease.mix(x, goal.x(), pace);
    z = left < 1e-3 ? goal.z() : Ease.mix(z, goal.z(), pace);
    height.to(left > 0.15 ? Math.max(goal.y(), BoardPlan.LIFT_HEIGHT) : goal.y());
    height.tick();
  }

  Vec3 position() {
    return Vec3.of(x, height.value(), z);
  }

  boolean still() {
    return position().equals(goal);
  }

  /** From 0, round a peg, to 1, clear above its cap. */
  double lift() {
    return Ease.clamp(
        (height.value() - BoardPlan.RING_HEIGHT)
            / (BoardPlan.PEG_HEIGHT + 0.1 - BoardPlan.RING_HEIGHT));
  }

  /** How much the ring has opened to pass over a cap. */
  double scale() {
    return 1 + 0.2 * Ease.out(lift());
  }
}
