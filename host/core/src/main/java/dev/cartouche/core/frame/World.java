package dev.cartouche.core.frame;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The 3D part of a drawing, in the order the game gave it. */
public record World(
    Camera camera,
    Lighting lighting,
    @Nullable Rect clip,
    List<Model> models,
    List<Caption> captions) {

  /** A mesh in its place. */
  public record Model(Mesh mesh, Material material, Transform transform) {}

  /** A line of text in its place. */
  public record Caption(String text, TextStyle style, Transform transform) {}
}
