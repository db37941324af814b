package dev.cartouche.spi;

/** What a shape on the {@link Canvas} is filled with: a {@link Color} or a {@link Gradient}. */
public abstract class Paint {
  Paint() {}
}
