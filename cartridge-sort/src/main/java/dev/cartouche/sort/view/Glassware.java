package dev.cartouche.sort.view;

import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Transform;

/** The meshes of a tube and of what goes with it, standing on the origin. */
record Glassware(Mesh tube, Mesh rim, Mesh foot, Mesh cork, Mesh ball, Mesh ring) {
  static Glassware of(int segments, double mouth) {
    double radius = Rack.TUBE_RADIUS;
    double foot = Rack.FOOT_RADIUS;
    double bowl = Rack.LOWEST;
    return new Glassware(
        Shapes.lathe(
            segments,
            0,
            bowl - radius,
            0.5 * radius,
            bowl - 0.866 * radius,
            0.8 * radius,
            bowl - 0.6 * radius,
            0.95 * radius,
            bowl - 0.31 * radius,
            radius,
            bowl,
            radius,
            bowl + 0.1,
            radius,
            mouth - 0.3,
            radius,
            mouth - 0.14,
            radius + 0.06,
            mouth),
        new MeshBuilder()
            .add(Shapes.torus(radius + 0.05, 0.036, segments + 6, 4), Transform.at(0, mouth, 0))
            .build(),
        Shapes.lathe(
            segments, foot - 0.01, 0, foot, 0.12, foot - 0.1, 0.21, foot - 0.19, 0.33, 0, 0.15),
        Shapes.lathe(
            segments, 0, -0.16, 0.5, -0.16, 0.5, -0.16, 0.58, 0.26, 0.57, 0.32, 0.52, 0.35, 0.45,
            0.355, 0, 0.355),
        Shapes.sphere(Rack.BALL_RADIUS, segments),
        Shapes.torus(foot + 0.03, 0.065, segments, 6));
  }
}
