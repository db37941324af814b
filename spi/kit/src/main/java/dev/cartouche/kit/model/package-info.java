/**
 * An artist's models, from {@code .glb} files: a {@link dev.cartouche.kit.model.Model} has
 * animations, and each moment of one is a {@link dev.cartouche.kit.model.Pose}.
 */
package dev.cartouche.kit.model;
