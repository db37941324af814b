package dev.cartouche.words.view;

import dev.cartouche.kit.motion.Spring;
import dev.cartouche.spi.Rect;
import java.util.List;

/** A tile as it is seen, chasing the place where the rules have put it. */
final class Sprite {
  private final Spring x = new Spring(0, 7, 0.78);
  private final Spring y = new Spring(0, 7, 0.78);
  private final Spring side = new Spring(0, 6, 0.7);
  private final Spring lift = new Spring(0, 7, 0.8);
  private final Spring turn = new Spring(0, 4, 0.5);
  private int waitTicks;

  /** Is on a spot at once. */
  void jumpTo(Rect spot) {
    x.set(spot.centerX());
    y.set(spot.centerY());
    side.set(spot.width());
    waitTicks = 0;
  }

  /** Drops onto a spot out of nothing, after a wait. */
  void dealTo(Rect spot, int ticks) {
    jumpTo(spot);
    side.set(0);
    lift.set(0.8);
    turn.set(0.5);
    waitTicks = ticks;
  }

  /** Appears now, if it was still waiting to be dealt. */
  void hurry() {
    waitTicks = 0;
  }

  void wobble(double speed) {
    turn.kick(speed);
  }

  /** Moves a tick's worth towards a place, rising over the other tiles while it is far off. */
  void tick(Rect goal, boolean held, boolean calm) {
    if (waitTicks > 0) {
      waitTicks--;
      return;
    }
    double aside = (goal.centerX() - x.value()) / goal.width();
    double away = Math.hypot(aside, (goal.centerY() - y.value()) / goal.width());
    x.to(goal.centerX());
    y.to(goal.centerY());
    side.to(goal.width());
    // Two tiles that trade places pass at different heights.
    lift.to(held ? 0.7 : away < 0.2 ? 0 : aside > 0 ? 0.75 : 0.4);
    turn.to(held && !calm ? Math.max(-0.25, Math.min(0.25, -0.5 * aside)) : 0);
    List.of(x, y, side, lift, turn).forEach(Spring::tick);
  }

  Pose pose(double shift) {
    return new Pose(
        x.value() + shift, y.value(), side.value(), Math.max(0, lift.value()), turn.value(), 0);
  }
}
