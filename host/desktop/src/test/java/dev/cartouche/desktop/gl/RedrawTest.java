package dev.cartouche.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.render.Screenshot;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drawing only what has changed must give the picture that drawing it all would. */
class RedrawTest extends GlTestBase {
  @Test
  void drawingOnlyWhatChangedGivesTheSamePictureAsDrawingItAll() {
    Random random = new Random(7);
    Material matt = Material.of(RED);
    List<Material> materials =
        List.of(
            matt,
            matt.color(GREEN),
            matt.opacity(0.6),
            matt.opacity(0.1).glass(1.5),
            matt.outline(BLUE, 0.2),
            matt.additive(true));
    Transform[] places = new Transform[materials.size() + 1];
    List<Drawing> frames = new ArrayList<>();
    for (int step = 0; step < 30; step++) {
      places[step % places.length] =
          Transform.at(random.nextDouble(-6, 6), random.nextDouble(0, 3), random.nextDouble(-6, 6))
              .rotateY(random.nextDouble(-1, 1));
      frames.add(
          drawing(
              frame -> {
                frame.backdrop(BLUE, GRAY);
                Scene scene = frame.scene(ABOVE, SUNNY);
                scene.add(CUBE, Material.of(Color.WHITE), Transform.at(0, -1, 0).scale(13, 1, 13));
                for (int i = 0; i < places.length && places[i] != null; i++) {
                  if (i < materials.size()) {
                    scene.add(i % 2 == 0 ? CUBE : BALL, materials.get(i), places[i]);
                  } else {
                    scene.text("Knot", TextStyle.of(2, Color.BLACK), places[i]);
                  }
                }
              }));
    }
    assertPatchedAsWhole(frames);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void movingShadowsAreFollowedUnderAnySunOntoAnyShape(int seed) {
    Random random = new Random(seed);
    Vec3 sun =
        Vec3.of(
            random.nextInt(-2, 3),
            seed == 1 ? 1 : random.nextDouble(0.3, 2),
            random.nextInt(-2, 3));
    Lighting lighting =
        Lighting.daylight().sun(sun, Color.WHITE, 1).shadows(Vec3.ZERO, 9, random.nextDouble(0.6));
    Camera camera = seed % 3 == 0 ? Camera.orthographic(Vec3.of(6, 14, 10), Vec3.ZERO, 16) : ABOVE;
    List<Mesh> meshes = List.of(BALL, CUBE, Shapes.torus(1, 0.2, 16, 6), SQUARE);
    Transform[] places = new Transform[8];
    List<Drawing> frames = new ArrayList<>();
    for (int step = 0; step < 24; step++) {
      places[step % places.length] =
          Transform.at(random.nextDouble(-4, 4), random.nextDouble(0, 4), random.nextDouble(-4, 4))
              .scale(random.nextDouble(0.3, 2), 1, 1)
              .rotateZ(random.nextDouble(3))
              .rotateY(random.nextDouble(3))
              .scale(1, random.nextDouble(0.3, 1.5), 1);
      frames.add(
          drawing(
              frame -> {
                frame.backdrop(BLUE, GRAY);
                Scene scene = frame.scene(camera, lighting);
                scene.add(
                    SQUARE,
                    Material.of(Color.WHITE),
                    Transform.IDENTITY.rotateX(-Math.PI / 2).scale(8));
                for (int i = 0; i < places.length && places[i] != null; i++) {
                  scene.add(
                      meshes.get(i % meshes.size()),
                      Material.of(GRAY).doubleSided(true),
                      places[i]);
                }
              }));
    }
    assertPatchedAsWhole(frames);
  }

  @Test
  void glassThatIsOnlyPartlyDrawnAgainStillBendsWhatIsBehindIt() {
    List<Drawing> frames = new ArrayList<>();
    for (int step = 0; step < 16; step++) {
      Transform passing = Transform.at(0.7 * step - 5, 0.3 * step - 2, -5).scale(0.3);
      frames.add(
          drawing(
              frame -> {
                frame.backdrop(BLUE, GRAY);
                Scene scene = frame.scene(FRONT, Lighting.daylight());
                scene.add(
                    BALL, Material.of(GREEN.alpha(0.3)).glass(2.4), Transform.IDENTITY.scale(3));
                scene.add(CUBE, Material.of(RED), passing);
              }));
    }
    assertPatchedAsWhole(frames);
  }

  @Test
  void aKeptFlatLayerFollowsItsMarksAndTheSceneUnderThem() {
    Random random = new Random(3);
    double[] xs = random.doubles(7, 0, SIZE).toArray();
    List<Drawing> frames = new ArrayList<>();
    for (int step = 0; step < 28; step++) {
      xs[step % xs.length] = random.nextDouble(SIZE);
      boolean extra = step % 3 == 0;
      frames.add(
          drawing(
              frame -> {
                frame.backdrop(BLUE, GRAY);
                frame
                    .scene(FRONT, Lighting.daylight())
                    .add(BALL, Material.of(RED), Transform.at(10 * xs[0] / SIZE - 5, 0, 0));
                Canvas canvas = frame.canvas();
                canvas.shadow(Rect.of(xs[1], 0.1 * SIZE, 30, 20), 4, 12, Color.BLACK);
                canvas.box(Rect.of(0, 0.4 * SIZE, SIZE, 40), 8, GREEN.alpha(0.5));
                if (extra) {
                  canvas.border(Rect.of(xs[2], 0.3 * SIZE, 40, 40), 6, 3, RED);
                }
                canvas.stroke(Path2D.from(0, 0).lineTo(SIZE, SIZE), 5, RED.alpha(0.5));
                canvas.text("Ågjy", xs[3], 0.7 * SIZE, TextStyle.of(24, Color.WHITE).centered());
                canvas.fill(
                    Path2D.from(xs[4], 90).lineTo(xs[5], 99).lineTo(xs[6], 120).close(), GREEN);
              }));
    }
    assertPatchedAsWhole(frames);
  }

  @Test
  void raysThatTurnBandByBandGiveTheSamePictureAsDrawingItAll() {
    List<Drawing> frames = new ArrayList<>();
    for (int step = 0; step < 24; step++) {
      double angle = 0.0004 * step * step;
      frames.add(
          drawing(
              frame -> {
                frame.backdrop(GRAY, GRAY);
                frame.rays(SIZE / 2.0, SIZE / 2.0, 5, angle, Color.WHITE.alpha(0.3));
                Scene scene = frame.scene(FRONT, Lighting.daylight());
                scene.add(BALL, Material.of(RED), Transform.IDENTITY.scale(0.2));
              }));
    }
    assertPatchedAsWhole(frames);
  }

  private static void assertPatchedAsWhole(List<Drawing> frames) {
    List<Screenshot> patched = frames.stream().map(GlTestBase::shot).toList();
    for (int step = 0; step < frames.size(); step++) {
      scene(scene -> {});
      assertThat(largestDifference(shot(frames.get(step)), patched.get(step)))
          .as("frame %d", step)
          .isLessThanOrEqualTo(1);
    }
  }
}
