package dev.cartouche.kit.model;

import dev.cartouche.spi.Vec3;

/** Rotations, each as x, y, z and w at some place in an array. Each method changes its first. */
final class Quaternions {
  private Quaternions() {}

  /** One of length 0 becomes no rotation. */
  static void normalize(double[] q, int at) {
    double length = Math.sqrt(dot(q, at, q, at));
    for (int i = 0; i < 4; i++) {
      q[at + i] = length > 0 ? q[at + i] / length : i == 3 ? 1 : 0;
    }
  }

  /** Turns part of the way to another, at an even speed and by the shorter way round. */
  static void slerp(double[] q, int at, double[] target, int targetAt, double amount) {
    double cosine = dot(q, at, target, targetAt);
    double kept = 1 - amount;
    double taken = amount;
    if (Math.abs(cosine) < 0.9999) {
      double angle = Math.acos(Math.abs(cosine));
      kept = Math.sin(kept * angle);
      taken = Math.sin(taken * angle);
    }
    for (int i = 0; i < 4; i++) {
      q[at + i] = kept * q[at + i] + (cosine < 0 ? -taken : taken) * target[targetAt + i];
    }
    normalize(q, at);
  }

  /** Turns further, about an axis of its own that has length 1. */
  static void turn(double[] q, int at, Vec3 axis, double angle) {
    Vec3 first = Vec3.of(q[at], q[at + 1], q[at + 2]);
    Vec3 second = axis.times(Math.sin(angle / 2));
    double cosine = Math.cos(angle / 2);
    Vec3 product = second.times(q[at + 3]).plus(first.times(cosine)).plus(first.cross(second));
    q[at] = product.x();
    q[at + 1] = product.y();
    q[at + 2] = product.z();
    q[at + 3] = q[at + 3] * cosine - first.dot(second);
  }

  private static double dot(double[] a, int i, double[] b, int j) {
    return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3];
  }
}
