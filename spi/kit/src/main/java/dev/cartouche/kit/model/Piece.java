package dev.cartouche.kit.model;

import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Transform;
import org.jspecify.annotations.Nullable;

/** A mesh of one material, on a node. With both influences and a skin, joints bend it. */
record Piece(
    int node, Mesh mesh, int material, @Nullable Influences influences, @Nullable Skin skin) {
  Piece on(int newNode, @Nullable Skin newSkin) {
    return new Piece(newNode, mesh, material, influences, newSkin);
  }

  Placed place(Transform[] world) {
    return influences == null || skin == null
        ? new Placed(mesh, material, world[node])
        : skin.bend(mesh, influences, material, world);
  }
}
