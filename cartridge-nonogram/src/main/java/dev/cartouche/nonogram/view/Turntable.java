package dev.cartouche.nonogram.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.spi.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * How the finished model is turned. It faces the player first, and then sways, never as far as
 * edge-on. A drag turns it freely, and it comes back to face the player when let go.
 */
final class Turntable implements PointerHandler {
  private static final double FACE_ON_SECONDS = 2.5;
  private static final double WIDEST_SWAY = 0.55;
  private static final double SWAYS_A_SECOND = 0.08;
  private static final double RADIANS_A_DP = 0.012;
  private static final double STEEPEST = 1.1;

  /** The share of the way back that is left after each tick. */
  private static final double RETURN = 0.94;

  private @Nullable Pointer held;
  private double seconds;
  private double pushedYaw;
  private double pushedPitch;

  /** {@code pace} is 1 at full speed. */
  void tick(double pace) {
    if (held == null) {
      seconds += pace * Ticks.SECONDS;
      pushedYaw *= RETURN;
      pushedPitch *= RETURN;
    }
  }

  boolean isHeld() {
    return held != null;
  }

  /** About the upright axis, in radians. */
  double yaw() {
    return pushedYaw
        - WIDEST_SWAY
            * swing()
            * Math.sin(2 * Math.PI * SWAYS_A_SECOND * (seconds - FACE_ON_SECONDS));
  }

  /** Its top towards the player, in radians. */
  double pitch() {
    return pushedPitch + 0.16 * swing();
  }

  @Override
  public void pointerDown(Pointer pointer) {
    if (held == null) {
      pushedYaw = yaw();
      pushedPitch = pitch();
      seconds = 0;
      held = pointer;
    }
  }

  @Override
  public void pointerMove(Pointer pointer) {
    if (held != null && held.id() == pointer.id()) {
      double turned = pushedYaw + RADIANS_A_DP * (pointer.x() - held.x());
      pushedYaw = turned - 2 * Math.PI * Math.round(turned / (2 * Math.PI));
      pushedPitch =
          Math.max(
              -STEEPEST, Math.min(STEEPEST, pushedPitch + RADIANS_A_DP * (pointer.y() - held.y())));
      held = pointer;
    }
  }

  @Override
  public void pointerUp(Pointer pointer) {
    if (held != null && held.id() == pointer.id()) {
      held = null;
    }
  }

  @Override
  public void pointerCancel(Pointer pointer) {
    pointerUp(pointer);
  }

  private double swing() {
    return Ease.smooth((seconds - FACE_ON_SECONDS) / 2);
  }
}
