package dev.cartouche.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.render.Quality;
import dev.cartouche.render.Screenshot;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTest extends GlTestBase {
  private static final Vec3 AHEAD = Vec3.of(0, 0, 1);
  private static final Lighting DARK =
      Lighting.daylight().sun(AHEAD, Color.WHITE, 0).hemisphere(Color.BLACK, Color.BLACK);
  private static final Lighting SLANTED = DARK.sun(Vec3.of(-1, 0, 1), Color.WHITE, 1);
  private static final Material MATT = Material.of(Color.WHITE).roughness(1);

  @ParameterizedTest
  @EnumSource(Quality.class)
  void aSurfaceShowsItsOwnColorWhereTheLightSumsToWhite(Quality quality) {
    renderer.quality(quality);
    Lighting halves = DARK.sun(AHEAD, Color.WHITE, 0.5).ambient(Color.rgb(0xbcbcbc));
    for (Color color : List.of(Color.rgb(0xf7c8a8), Color.rgb(0x1b2a52), GRAY)) {
      assertPixel(
          scene(halves, scene -> scene.add(SQUARE, MATT.color(color), square(0, 5))),
          100,
          100,
          color);
    }
  }

  @Test
  void theSkyLightsTopsAndTheGroundUndersides() {
    Screenshot shot =
        scene(DARK.hemisphere(RED, BLUE), scene -> scene.add(BALL, MATT, square(0, 8)));
    assertThat(red(shot, 100, 25)).isGreaterThan(240);
    assertThat(red(shot, 100, 175)).isLessThan(70);
  }

  @Test
  void texturesAndVertexColorsMultiplyTheColor() {
    Material textured = unlit(Color.WHITE).texture(quarters(RED, GREEN, BLUE, Color.CLEAR));
    Screenshot shot =
        scene(
            scene -> {
              scene.add(SQUARE, unlit(Color.WHITE), square(-1, 9));
              scene.add(
                  SQUARE.colors(new int[] {GRAY.argb(), GRAY.argb(), GRAY.argb(), GRAY.argb()}),
                  textured,
                  square(0, 8));
            });
    assertPixel(shot, 60, 60, Color.rgb(0x800000));
    assertPixel(shot, 140, 60, Color.rgb(0x008000));
    assertPixel(shot, 140, 140, Color.WHITE);
  }

  @Test
  void aNormalMapTiltsTowardsUAndV() {
    assertThat(bumped(0xdc80dc, Vec3.of(1, 0, 1))).isGreaterThan(245);
    assertThat(bumped(0xdc80dc, Vec3.of(-1, 0, 1))).isLessThan(20);
    assertThat(bumped(0x80dcdc, Vec3.of(0, -1, 1))).isGreaterThan(245);
    assertThat(bumped(0x80dcdc, Vec3.of(0, 1, 1))).isLessThan(20);
  }

  @Test
  void polishBringsAHighlightAndARoughnessMapBringsPolish() {
    Material black = MATT.color(Color.BLACK);
    assertThat(glint(black)).isZero();
    assertThat(glint(black.roughness(0.25))).isGreaterThan(200);
    assertThat(glint(black.roughnessMap(plain(0xff40ff)))).isGreaterThan(200);
  }

  @Test
  void metalTintsWhatItReflects() {
    Material gold = Material.of(RED).roughness(0.1).metalness(1);
    Screenshot shot =
        scene(
            DARK.hemisphere(Color.WHITE, Color.BLACK),
            scene -> scene.add(BALL, gold, square(0, 8)));
    assertThat(red(shot, 100, 85)).isGreaterThan(230);
    assertThat(red(shot, 100, 115)).isLessThan(90);
    assertThat(shot.argb(100, 115) & 0xff).isLessThan(10);
  }

  @Test
  void aGlowShowsInTheDark() {
    assertPixel(
        scene(scene -> scene.add(BALL, unlit(BLUE).glow(RED), square(0, 5))),
        100,
        100,
        Color.rgb(0xff00ff));
    assertPixel(
        scene(DARK, scene -> scene.add(BALL, MATT.glow(GRAY), square(0, 5))), 100, 100, GRAY);
  }

  @Test
  void anOutlineIsAsWideAsAsked() {
    Screenshot shot = scene(scene -> scene.add(BALL, unlit(BLUE).outline(RED, 1), square(0, 5)));
    assertPixel(shot, 100, 100, BLUE);
    assertThat(count(shot, 100, red -> red > 127)).isCloseTo(20, within(2));
  }

  @Test
  void translucentModelsAreSortedWhateverTheirOrder() {
    Screenshot shot =
        scene(
            scene -> {
              scene.add(SQUARE, unlit(RED).opacity(0.5), square(1, 5));
              scene.add(SQUARE, unlit(BLUE).opacity(0.5), square(0, 5));
            });
    assertPixel(shot, 100, 100, Color.rgb(0x800040));
  }

  @Test
  void anAdditiveSurfaceOnlyBrightens() {
    Screenshot shot =
        scene(
            scene -> {
              scene.add(SQUARE, unlit(RED).additive(true), square(1, 5));
              scene.add(SQUARE, unlit(BLUE), square(0, 5));
            });
    assertPixel(shot, 100, 100, Color.rgb(0xff00ff));
  }

  @Test
  void backsShowOnlyIfDoubleSidedAndMirroringMakesNoBack() {
    Lighting sunny = DARK.sun(AHEAD, Color.WHITE, 1);
    Transform away = square(0, 5).rotateY(Math.PI);
    assertPixel(
        scene(sunny, scene -> scene.add(SQUARE, MATT.color(GRAY), away)), 100, 100, Color.BLACK);
    assertPixel(
        scene(sunny, scene -> scene.add(SQUARE, MATT.color(GRAY).doubleSided(true), away)),
        100,
        100,
        GRAY);
    assertPixel(
        scene(sunny, scene -> scene.add(SQUARE, MATT.color(GRAY), square(0, 5).scale(-1, 1, 1))),
        100,
        100,
        GRAY);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void aShadowHasASoftEdgeAndLeavesTheRestClean(Quality quality) {
    renderer.quality(quality);
    for (Material floor : List.of(MATT, MATT.castsShadow(false))) {
      Screenshot shot = shadowOf(MATT.color(Color.BLACK), floor);
      int lit = red(shot, 180, 20);
      assertThat(lit).isGreaterThan(200);
      assertThat(count(shot, 20, red -> Math.abs(red - lit) <= 1)).isEqualTo(SIZE);
      assertThat(red(shot, 130, 100)).isLessThan(10);
      assertThat(red(shot, 147, 100)).isBetween(15, lit - 40);
      assertThat(red(shot, 152, 100)).isBetween(lit - 40, lit - 2);
      assertThat(red(shot, 162, 100)).isCloseTo(lit, within(1));
    }
  }

  @Test
  void onlySolidLitSurfacesCastAFullShadow() {
    int lit = red(shadowOf(MATT.castsShadow(false), MATT), 130, 100);
    assertThat(lit).isGreaterThan(200);
    Image hole = Image.of(1, 1, new int[] {0});
    for (Material none :
        List.of(MATT.lit(false), MATT.additive(true), MATT.opacity(0.4), MATT.texture(hole))) {
      assertThat(red(shadowOf(none, MATT), 130, 100)).isCloseTo(lit, within(1));
    }
    assertThat(red(shadowOf(MATT.opacity(0.1).glass(1.5), MATT), 130, 100))
        .isBetween(lit - 60, lit - 10);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void glassBendsWhatIsBehindItAndTintsByItsAlpha(Quality quality) {
    renderer.quality(quality);
    Material clear = Material.of(BLUE.alpha(0)).roughness(0).glass(1.5);
    assertThat(count(stripeBehind(clear), 100, red -> red > 127)).isBetween(43, 60);
    assertThat(count(stripeBehind(clear.glass(1.01)), 100, red -> red > 127)).isBetween(39, 41);
    assertThat(red(stripeBehind(clear.opacity(1)), 100, 100)).isLessThan(20);
  }

  @Test
  void glassReflectsMostAtItsRim() {
    Material clear = Material.of(Color.CLEAR).roughness(0).glass(1.5);
    Screenshot shot =
        scene(DARK.ambient(Color.WHITE), scene -> scene.add(BALL, clear, square(0, 8)));
    assertThat(red(shot, 177, 100)).isGreaterThan(red(shot, 100, 100) + 50);
  }

  @Test
  void aCaptionShowsOnAFaceButNotThroughOne() {
    TextStyle style = TextStyle.of(10, RED).centered();
    for (double z : new double[] {0, -1}) {
      Rect ink =
          ink(
              scene(
                  scene -> {
                    scene.text("H", style, Transform.at(2, 0, z));
                    scene.add(SQUARE, unlit(BLUE), square(0, 9));
                  }));
      assertThat(ink.height()).isCloseTo(z == 0 ? 70 : 0, within(2.0));
      assertThat(ink.centerX()).isCloseTo(z == 0 ? 120 : 0, within(1.0));
    }
  }

  @Test
  void aClipCutsTheSceneButNotTheBackdrop() {
    Rect window = Rect.of(20, 30, 50, 60);
    Screenshot shot =
        frame(
            frame -> {
              frame.backdrop(BLUE, BLUE);
              Scene scene = frame.scene(FRONT, DARK);
              scene.add(SQUARE, unlit(RED), square(0, 20));
              scene.clip(window);
            });
    assertThat(ink(shot)).isEqualTo(window);
    assertPixel(shot, 150, 150, BLUE);
  }

  @Test
  void aViewportAimsTheCameraAndTheSceneRunsPastIt() {
    Camera camera =
        Camera.perspective(Vec3.of(0, 0, 10), Vec3.ZERO, 90).viewport(Rect.of(100, 40, 20, 40));
    Screenshot shot =
        frame(frame -> frame.scene(camera, DARK).add(SQUARE, unlit(RED), square(0, 15)));
    assertThat(ink(shot)).isEqualTo(Rect.around(110, 60, 60, 60));
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "MEDIUM", "HIGH"})
  void aSlantedEdgeIsSmoothOnEveryTier(Quality quality) {
    renderer.quality(quality);
    Screenshot shot =
        scene(
            scene ->
                scene.add(
                    SQUARE,
                    unlit(RED),
                    Transform.IDENTITY.rotateZ(0.08).translate(0, -20, 0).scale(20)));
    double worst = 0;
    for (int x = 30; x < 170; x++) {
      double covered = 0;
      for (int y = 80; y < 120; y++) {
        covered += red(shot, x, y) / 255.0;
      }
      worst = Math.max(worst, Math.abs(covered - 20 - (x - 99.5) * Math.tan(0.08)));
    }
    assertThat(worst)
        .as("the edge's error in pixels; a bare staircase has a half")
        .isLessThan(0.25);
  }

  private static int bumped(int normal, Vec3 sun) {
    Material bumpy = MATT.normalMap(plain(normal));
    return red(
        scene(DARK.sun(sun, Color.WHITE, 1), scene -> scene.add(SQUARE, bumpy, square(0, 5))),
        100,
        100);
  }

  private static int glint(Material material) {
    return red(
        scene(DARK.sun(AHEAD, Color.WHITE, 1), scene -> scene.add(SQUARE, material, square(0, 5))),
        100,
        100);
  }

  /** The caster covers pixels 60 to 100 of the middle row, and its shadow 110 to 150. */
  private static Screenshot shadowOf(Material caster, Material floor) {
    return scene(
        SLANTED.shadows(Vec3.ZERO, 10, 1.2),
        scene -> {
          scene.add(SQUARE, floor, square(0, 12));
          scene.add(SQUARE, caster, Transform.at(-2, 0, 5).scale(2));
        });
  }

  private static Screenshot stripeBehind(Material glass) {
    return scene(
        DARK,
        scene -> {
          scene.add(SQUARE, unlit(RED), Transform.at(0, 0, -9).scale(2, 10, 1));
          scene.add(BALL, glass, square(0, 8));
        });
  }
}
