package dev.cartouche.kit.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class MotionTest {
  @Test
  void aTweenArrivesOnTimeAndCanTurnRoundWithoutAJump() {
    Tween tween = new Tween(0);
    tween.to(10, 1, t -> t);
    repeat(30, tween::tick);
    tween.to(-1, 0.5, Ease::out);
    assertThat(tween.value()).isEqualTo(5);
    repeat(29, tween::tick);
    assertThat(tween.done()).isFalse();
    tween.tick();
    assertThat(tween.value()).isEqualTo(-1);
  }

  @Property(seed = "1", tries = 100)
  void everySpringComesToRestOnItsTarget(
      @ForAll @DoubleRange(min = 1, max = 30) double hertz,
      @ForAll @DoubleRange(min = 0.2, max = 2) double damping) {
    Spring spring = new Spring(0, hertz, damping);
    spring.to(3);
    spring.kick(-20);
    repeat(1200, spring::tick);
    assertThat(spring.value()).isEqualTo(3);
    assertThat(spring.done()).isTrue();
  }

  @Test
  void aTimelineRunsActionsByTimeThenByOrder() {
    Timeline timeline = new Timeline();
    List<String> ran = new ArrayList<>();
    timeline.after(0.5, () -> ran.add("late"));
    timeline.after(0.1, () -> ran.add("first"));
    timeline.after(0.1, () -> ran.add("second"));
    timeline.after(0.2, () -> timeline.after(0, () -> ran.add("chained")));
    repeat(29, timeline::tick);
    assertThat(ran).containsExactly("first", "second", "chained");
    timeline.clear();
    timeline.tick();
    assertThat(ran).doesNotContain("late");
  }

  @Test
  void aShakeMovesThePictureAndThenLeavesTheCameraAlone() {
    Camera camera = Camera.perspective(Vec3.UP, Vec3.ZERO, 40);
    Rect window = Rect.of(0, 0, 400, 800);
    Shake shake = new Shake();
    shake.jolt(8);
    shake.tick();
    assertThat(shake.apply(camera, window).viewport().orElseThrow().x()).isBetween(1.0, 8.0);
    repeat(30, shake::tick);
    assertThat(shake.apply(camera, window)).isEqualTo(camera);
  }

  @Test
  void particlesFollowTheirSeedAndDieInTime() {
    assertThat(flown(1, 20)).hasSize(12).isEqualTo(flown(1, 20)).isNotEqualTo(flown(2, 20));
    assertThat(flown(1, 60)).isEmpty();
  }

  private static List<Transform> flown(long seed, int ticks) {
    Particles particles = new Particles(seed);
    Particles.Kind kind = Particles.Kind.of(Shapes.plane(1, 1), 0.1).speed(2).gravity(9).drag(1);
    particles.burst(kind, Material.of(Color.WHITE), Vec3.ZERO, Vec3.UP, 12);
    repeat(ticks, particles::tick);
    List<Transform> placed = new ArrayList<>();
    particles.draw(
        new Scene() {
          @Override
          public void add(Mesh mesh, Material material, Transform transform) {
            assertThat(material.castsShadow()).isFalse();
            placed.add(transform);
          }

          @Override
          public void text(String text, TextStyle style, Transform transform) {}

          @Override
          public void clip(Rect area) {}
        });
    return placed;
  }

  private static void repeat(int times, Runnable tick) {
    for (int i = 0; i < times; i++) {
      tick.run();
    }
  }
}
