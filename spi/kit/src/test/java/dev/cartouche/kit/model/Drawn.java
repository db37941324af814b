package dev.cartouche.kit.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.World;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What reaches the host when a pose is drawn on a real console. */
final class Drawn {
  private Drawn() {}

  static List<World.Model> by(Consumer<Scene> drawing) {
    Rig rig = new Rig();
    Camera camera = Camera.orthographic(Vec3.of(0, 0, 5), Vec3.ZERO, 1);
    rig.start(console -> frame -> drawing.accept(frame.scene(camera, Lighting.daylight())));
    return rig.draw().world().models();
  }

  static List<World.Model> models(Pose pose) {
    return by(scene -> pose.draw(scene, Transform.IDENTITY));
  }

  /** Every vertex, in the world. */
  static List<Vec3> points(Pose pose) {
    List<Vec3> points = new ArrayList<>();
    for (World.Model model : models(pose)) {
      vectors(model.mesh().positions())
          .forEach(point -> points.add(model.transform().apply(point)));
    }
    return points;
  }

  static List<Vec3> vectors(FloatBuffer numbers) {
    List<Vec3> vectors = new ArrayList<>();
    while (numbers.hasRemaining()) {
      vectors.add(Vec3.of(numbers.get(), numbers.get(), numbers.get()));
    }
    return vectors;
  }

  static void assertNear(Vec3 found, double x, double y, double z) {
    Vec3 expected = Vec3.of(x, y, z);
    assertThat(found.minus(expected).length()).as("%s from %s", found, expected).isLessThan(1e-4);
  }
}
