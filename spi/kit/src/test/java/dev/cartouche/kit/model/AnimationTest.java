package dev.cartouche.kit.model;

import static dev.cartouche.kit.model.Drawn.assertNear;
import static dev.cartouche.kit.model.TestGlb.leg;
import static dev.cartouche.kit.model.TestGlb.triangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cartouche.core.frame.World;
import dev.cartouche.spi.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest {
  private static final double HALF_ROOT = Math.sqrt(0.5);

  @ParameterizedTest
  @CsvSource({
    "LINEAR, -1, 2",
    "LINEAR, 0.5, 3",
    "LINEAR, 2.5, 3",
    "LINEAR, 9, 0",
    "STEP, 1.9, 2",
    "STEP, 2, 6"
  })
  void keysAreBlendedOrHeld(String interpolation, double seconds, double x) {
    Animation go =
        triangle()
            .floats("times", "SCALAR", 1, 3, 4)
            .floats("places", "VEC3", 2, 0, 0, 6, 0, 0, 0, 0, 0)
            .animation(0, "translation", interpolation, "places")
            .load()
            .animation("Go");

    assertThat(go.seconds()).isEqualTo(3);
    assertNear(Drawn.points(go.at(seconds)).get(0), x, 0, 0);
  }

  @Test
  void aSplineFollowsItsTangents() {
    Animation go =
        triangle()
            .floats("times", "SCALAR", 0, 2)
            .floats("sizes", "VEC3", 9, 9, 9, 1, 1, 1, 3, 0, 0, 5, 0, 0, 2, 1, 1, 9, 9, 9)
            .animation(0, "scale", "CUBICSPLINE", "sizes")
            .load()
            .animation("Go");
    double t = 0.25;
    double hermite =
        (2 * t * t * t - 3 * t * t + 1)
            + 2 * (t * t * t - 2 * t * t + t) * 3
            + (-2 * t * t * t + 3 * t * t) * 2
            + 2 * (t * t * t - t * t) * 5;

    assertNear(Drawn.points(go.at(0.5)).get(1), hermite, 0, 0);
  }

  @Test
  void aTurnTakesTheShortWayAtAnEvenSpeedAndLoops() {
    Animation go =
        triangle()
            .floats("times", "SCALAR", 0, 3)
            .floats("turns", "VEC4", 0, 0, 0, 1, 0, 0, -HALF_ROOT, -HALF_ROOT)
            .animation(0, "rotation", "LINEAR", "turns")
            .load()
            .animation("Go");

    for (double seconds : new double[] {1, 7, -2}) {
      assertNear(Drawn.points(go.loop(seconds)).get(1), Math.sqrt(0.75), 0.5, 0);
    }
  }

  @Test
  void jointsBendAMeshAndItsOwnNodeDoesNot() {
    Model leg = leg().load();
    Pose bent = leg.animation("Go").at(2);
    List<Vec3> points = Drawn.points(bent);
    World.Model drawn = Drawn.models(bent).get(0);

    assertNear(Drawn.points(leg.rest()).get(2), 0, 1, 0);
    assertNear(points.get(0), 0, 0, 0);
    assertNear(points.get(1), 1, 0.25, -0.25);
    assertNear(points.get(2), 0, 0.5, 0.5);
    assertNear(Drawn.vectors(drawn.mesh().normals()).get(1), 0, -HALF_ROOT, HALF_ROOT);
    assertNear(bent.transformOf("knee").apply(Vec3.UP), 0, 0.5, 1);
    assertThat(drawn.mesh().uvs()).isEqualTo(leg.meshes().get(0).uvs());
  }

  @Test
  void aMirroredArmatureIsNotInsideOut() {
    Pose pose =
        leg()
            .with(
                "nodes",
                "[{'mesh':0,'skin':0},{'translation':[0,0.5,0]},{'children':[1],'scale':[1,1,-1]}]")
            .load()
            .rest();
    World.Model drawn = Drawn.models(pose).get(0);
    List<Vec3> corners = Drawn.vectors(drawn.mesh().positions());

    assertNear(Drawn.points(pose).get(1), 1, 0, 0);
    assertNear(Drawn.vectors(drawn.mesh().normals()).get(0), 0, 0, -1);
    assertNear(corners.get(1).cross(corners.get(2)), 0, 0, -1);
  }

  @Test
  void aFigureThatStandsStillKeepsItsMesh() {
    Animation go = leg().load().animation("Go");

    assertThat(Drawn.models(go.at(5)).get(0).mesh()).isSameAs(Drawn.models(go.at(6)).get(0).mesh());
  }

  @Test
  void posesMixAndTurn() {
    Model leg = leg().load();
    Pose bent = leg.animation("Go").at(2);

    assertNear(
        Drawn.points(leg.rest().mix(bent, 0.5)).get(2), 0, 0.5 + HALF_ROOT / 2, HALF_ROOT / 2);
    assertNear(Drawn.points(bent.turn("knee", Vec3.of(0, 0, 3), Math.PI / 2)).get(2), -0.5, 0.5, 0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bent.mix(triangle().load().rest(), 0.5))
        .withMessageContaining("one model");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> leg.animation("Run"))
        .withMessage("The model has no animation \"Run\"; it has Go");
  }
}
