package dev.cartouche.kit.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class LensTest {
  private static final Rect WINDOW = Rect.of(0, 0, 400, 800);

  @Test
  void theFieldOfViewSpansTheViewportsHeightAboutItsCenter() {
    Camera camera =
        Camera.perspective(Vec3.of(0, 0, 5), Vec3.ZERO, 90).viewport(Rect.of(0, 100, 400, 200));
    Lens.Point point = Lens.of(camera, WINDOW).project(Vec3.of(1, 5, 0));
    assertThat(point.x()).isCloseTo(220, within(1e-9));
    assertThat(point.y()).isCloseTo(100, within(1e-9));
  }

  @Test
  void fromStraightAboveNegativeZIsUp() {
    Lens lens = Lens.of(Camera.orthographic(Vec3.UP, Vec3.ZERO, 8), WINDOW);
    assertThat(lens.project(Vec3.of(1, 0, -1)))
        .extracting(Lens.Point::x, Lens.Point::y)
        .containsExactly(300.0, 300.0);
    assertThat(lens.bounds(Vec3.ZERO, 0.5)).isEqualTo(Rect.of(150, 350, 100, 100));
  }

  @Property(seed = "1", tries = 200)
  void aRayThroughAPointsPictureMeetsThePoint(
      @ForAll boolean perspective,
      @ForAll @DoubleRange(min = -3, max = 3) double x,
      @ForAll @DoubleRange(min = -3, max = 3) double z) {
    Lens lens = Lens.of(camera(perspective).viewport(Rect.of(30, 90, 200, 300)), WINDOW);
    Vec3 point = Vec3.of(x, 0.5, z);
    Lens.Point seen = lens.project(point);
    Vec3 found = lens.ray(seen.x(), seen.y()).atHeight(0.5).orElseThrow();
    assertThat(found.minus(point).length()).isLessThan(1e-9);
  }

  @Property(seed = "2", tries = 200)
  void aFittedBoxIsCenteredAndTouchesTwoSides(
      @ForAll boolean perspective,
      @ForAll @DoubleRange(min = 0.5, max = 30) double width,
      @ForAll @DoubleRange(min = 0.5, max = 30) double depth,
      @ForAll @DoubleRange(min = 200, max = 1200) double areaWidth) {
    Rect area = Rect.of(20, 70, areaWidth, 500);
    Box3 box = Box3.around(Vec3.of(4, 1, -2), width, 1, depth);
    Rect seen = Lens.fit(camera(perspective), box, area).bounds(box);
    assertThat(seen.centerX()).isCloseTo(area.centerX(), within(0.1));
    assertThat(seen.centerY()).isCloseTo(area.centerY(), within(0.1));
    assertThat(Math.max(seen.width() - area.width(), seen.height() - area.height()))
        .isCloseTo(0, within(0.1));
  }

  @Test
  void aRayMeasuresTheWayToWhatIsAheadOfIt() {
    Ray ray = Ray.of(Vec3.of(0, 5, 0), Vec3.of(0, -1, 0));
    assertThat(ray.hitSphere(Vec3.ZERO, 2)).hasValue(3);
    assertThat(ray.hitBox(Box3.around(Vec3.ZERO, 2, 2, 2))).hasValue(4);
    assertThat(ray.hitBox(Box3.around(Vec3.ZERO, 20, 20, 20))).hasValue(0);
    assertThat(ray.hitPlane(Vec3.UP, Vec3.of(0, -3, 0))).hasValue(4);
    assertThat(ray.hitSphere(Vec3.of(0, 9, 0), 2)).isEmpty();
    assertThat(ray.hitBox(Box3.around(Vec3.of(3, 0, 0), 2, 2, 2))).isEmpty();
    assertThat(ray.hitPlane(Vec3.of(1, 0, 0), Vec3.of(1, 0, 0))).isEmpty();
    assertThat(ray.atHeight(6)).isEmpty();
  }

  @Property(seed = "3", tries = 300)
  void aRayAimedInsideAThingMeetsItsSurfaceFirst(
      @ForAll @DoubleRange(min = -0.5, max = 0.5) double aim,
      @ForAll @DoubleRange(min = -9, max = 9) double x,
      @ForAll @DoubleRange(min = -9, max = 9) double z) {
    Vec3 eye = Vec3.of(x, 3, z);
    Ray ray = Ray.of(eye, Vec3.of(aim, -aim, aim).minus(eye));
    Box3 cube = Box3.around(Vec3.ZERO, 2, 2, 2);

    Vec3 onBall = ray.at(ray.hitSphere(Vec3.ZERO, 1).orElseThrow());
    Vec3 onCube = ray.at(ray.hitBox(cube).orElseThrow());

    assertThat(onBall.length()).isCloseTo(1, within(1e-9));
    assertThat(onBall.dot(ray.direction())).isNegative();
    assertThat(Math.max(Math.abs(onCube.x()), Math.max(onCube.y(), Math.abs(onCube.z()))))
        .isCloseTo(1, within(1e-9));
    assertThat(onCube.minus(eye).length()).isLessThanOrEqualTo(onBall.minus(eye).length() + 1e-9);
    assertThat(Ray.of(eye, ray.direction().times(-1)).hitBox(cube)).isEmpty();
  }

  private static Camera camera(boolean perspective) {
    Vec3 eye = Vec3.of(2, 9, 7);
    return perspective
        ? Camera.perspective(eye, Vec3.ZERO, 35)
        : Camera.orthographic(eye, Vec3.ZERO, 6);
  }
}
