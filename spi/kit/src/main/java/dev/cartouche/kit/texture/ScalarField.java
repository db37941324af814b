package dev.cartouche.kit.texture;

/** A number at each place on a texture, where u runs from 0 to 1 across and v from 0 to 1 down. */
@FunctionalInterface
public interface ScalarField {
  double at(double u, double v);
}
