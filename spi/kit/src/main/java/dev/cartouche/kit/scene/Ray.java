package dev.cartouche.kit.scene;

import dev.cartouche.spi.Vec3;

/** A half-line in the world, as from the eye through the pointer. Its direction has length 1. */
public record Ray(Vec3 origin, Vec3 direction) {
  public Vec3 at(double distance) {
    return origin.plus(direction.times(distance));
  }
}
