package dev.cartouche.kit.motion;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Rect;

/**
 * A jolt of the view that dies away within half a second. Draw with the shaken camera, but pick
 * with the steady one, and do not jolt when the player prefers reduced motion.
 */
public final class Shake {
  private double reach;
  private int age;

  /** A view at rest. */
  public Shake() {}

  /** Starts a jolt of up to this many dp, unless a stronger one is under way. */
  public void jolt(double dp) {
    reach = Math.max(reach, dp);
  }

  /** Call it on every tick. */
  public void tick() {
    age = reach > 0 ? age + 1 : 0;
    reach = reach > 0.25 ? reach * 0.84 : 0;
  }

  /** The present offset to the right, in dp, for shaking things on the canvas. */
  public double x() {
    return reach * Math.sin(age * 0.95);
  }

  /** The present offset downwards, in dp. */
  public double y() {
    return reach * Math.sin(age * 0.7 + 1);
  }

  /** The camera, with its picture moved by the present offset. */
  public Camera apply(Camera camera, Rect window) {
    return reach == 0
        ? camera
        : camera.viewport(camera.viewport().orElse(window).translate(x(), y()));
  }
}
