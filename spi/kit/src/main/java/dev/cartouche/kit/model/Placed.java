package dev.cartouche.kit.model;

import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Transform;

/** A mesh as a pose has it, with its material's number and its place in the file's space. */
record Placed(Mesh mesh, int material, Transform transform) {}
