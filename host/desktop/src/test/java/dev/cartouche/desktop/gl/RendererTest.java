package dev.cartouche.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.wire.Input;
import dev.cartouche.guest.warmup.WarmUpGame;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.render.Screenshot;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL33C;

class RendererTest extends GlTestBase {
  @Test
  void aLayerWithoutABackdropLetsThoseBelowShow() {
    Drawing below =
        drawing(
            frame -> {
              frame.backdrop(BLUE, BLUE);
              frame.scene(FRONT, SUNNY).add(SQUARE, unlit(GREEN), square(9, 5));
            });
    Drawing above =
        drawing(frame -> frame.scene(FRONT, SUNNY).add(SQUARE, unlit(RED), square(0, 2)));
    Screenshot both = shot(below, above);
    assertPixel(both, 100, 100, RED);
    assertPixel(both, 60, 100, GREEN);
    assertPixel(both, 10, 100, BLUE);
    assertPixel(shot(above, below), 100, 100, GREEN);
    assertPixel(shot(above), 10, 100, Color.BLACK);
  }

  @Test
  void theWindowGetsTheSamePictureTheRightWayUp() {
    renderer.draw(
        List.of(
            drawing(
                frame -> frame.scene(FRONT, SUNNY).add(SQUARE, unlit(RED), Transform.at(0, 5, 0)))),
        SIZE,
        SIZE);
    int[] pixel = new int[1];
    GL33C.glReadPixels(100, 150, 1, 1, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, pixel);
    assertThat(pixel[0] & 0xffffff).isEqualTo(0xff0000);
  }

  @Test
  void aDrawingIsStretchedOverFourK() {
    Drawing box = drawing(frame -> frame.canvas().box(Rect.of(50, 50, 100, 100), 0, RED));
    Screenshot shot = renderer.capture(List.of(box), 3840, 2160);
    assertThat(count(shot, 1080, red -> red > 127)).isEqualTo(1920);
  }

  @Test
  void aPngHoldsTheCapturedPixels(@TempDir Path folder) throws IOException {
    Drawing fade = drawing(frame -> frame.backdrop(RED, BLUE));
    Path file = folder.resolve("new folder").resolve("shot.png");
    PngFile.write(renderer.capture(List.of(fade), 30, 20), file);
    BufferedImage saved = ImageIO.read(file.toFile());
    assertThat(saved.getRGB(29, 3)).isEqualTo(renderer.capture(List.of(fade), 30, 20).argb(29, 3));
    assertThatThrownBy(() -> PngFile.write(renderer.capture(List.of(fade), 30, 20), folder))
        .isInstanceOf(IOException.class);
  }

  @Test
  void thousandsOfModelsThatShareAMeshTakeAHandfulOfCalls() {
    frame(
        frame -> {
          Scene scene = frame.scene(FRONT, SUNNY);
          for (int i = 0; i < 3600; i++) {
            Material own =
                Material.of(Color.rgb(i * 4099 % 0x1000000))
                    .roughness(i % 10 / 10.0)
                    .glow(RED.alpha(i % 2));
            int row = i / 60;
            scene.add(CUBE, own, Transform.at(i % 60 * 0.3 - 9, row * 0.3 - 9, 0).scale(0.25));
          }
        });
    assertThat(renderer.statistics().drawCalls()).as("casters, two blurs, models").isEqualTo(4);
    assertThat(renderer.statistics().triangles()).isGreaterThan(3600 * 12);
  }

  @Test
  void shadowsAreNotDrawnAgainWhileTheirCastersStandStill() {
    renderer.quality(Quality.MEDIUM);
    for (Color color : List.of(RED, BLUE)) {
      scene(SUNNY, scene -> scene.add(CUBE, Material.of(color), Transform.IDENTITY));
    }
    assertThat(renderer.statistics().drawCalls()).isEqualTo(1);
  }

  @Test
  void objectCountsStayFlatWhileMeshesAndImagesComeAndGo() {
    List<Integer> counts = new ArrayList<>();
    try (Renderer fresh = surface.renderer(Quality.LOW)) {
      for (int i = 0; i < 40; i++) {
        Material material = Material.of(RED).texture(plain(i));
        fresh.draw(
            List.of(
                drawing(
                    frame ->
                        frame
                            .scene(FRONT, SUNNY)
                            .add(Shapes.box(1, 1, 1), material, Transform.IDENTITY))),
            SIZE,
            SIZE);
        counts.add(fresh.statistics().gpuObjects());
      }
      // The second frame is the first to be drawn in part, which takes one more shader.
      assertThat(counts.subList(1, counts.size())).containsOnly(counts.get(1));
      fresh.draw(List.of(), SIZE, SIZE);
      assertThat(fresh.statistics().gpuObjects()).isEqualTo(counts.get(1) - 3);
    }
  }

  @Test
  void aRehearsalReadiesTheShadersAndLeavesNoTrace() {
    Image cover = plain(0x123456);
    Drawing shelf = drawing(frame -> frame.backdrop(cover));
    Drawing game =
        drawing(
            frame ->
                frame
                    .scene(ABOVE, SUNNY)
                    .add(BALL, Material.of(RED).roughness(0.3), Transform.IDENTITY));
    Screenshot expected = shot(game);
    try (Renderer fresh = surface.renderer(Quality.LOW)) {
      fresh.draw(List.of(shelf), SIZE, SIZE);
      for (Drawing act : WarmUpGame.acts(new Input.Resize(SIZE, SIZE))) {
        fresh.rehearse(act, SIZE, SIZE);
      }
      int rehearsed = fresh.statistics().gpuObjects();
      fresh.dropUnused();
      int kept = fresh.statistics().gpuObjects();
      assertThat(rehearsed - kept).as("three meshes of two buffers, and two images").isEqualTo(8);

      assertThat(largestDifference(fresh.capture(List.of(game), SIZE, SIZE), expected)).isZero();
      assertThat(fresh.statistics().gpuObjects())
          .as("a mesh more, an image fewer, and no new shader")
          .isEqualTo(kept + 2 - 1);

      fresh.dropRehearsed();
      int needed = fresh.statistics().gpuObjects();
      assertThat(needed).isLessThan(kept - 5);
      assertThat(largestDifference(fresh.capture(List.of(game), SIZE, SIZE), expected)).isZero();
      assertThat(fresh.statistics().gpuObjects()).as("with no shader made again").isEqualTo(needed);
    }
  }

  @Test
  void lettersAreTheSameOnceTheAtlasHasGrown() {
    try (Renderer fresh = surface.renderer(Quality.LOW)) {
      TextStyle style = TextStyle.of(60, Color.WHITE);
      List<Drawing> word = List.of(drawing(frame -> frame.canvas().text("Knot", 9, 99, style)));
      Screenshot before = fresh.capture(word, SIZE, SIZE);
      Drawing crowd =
          drawing(
              frame -> {
                for (char letter = '!'; letter < 0x100; letter++) {
                  for (int weight = 400; weight <= 700; weight += 100) {
                    frame
                        .canvas()
                        .text(String.valueOf(letter), 9, 99, style.size(9).weight(weight));
                  }
                }
              });
      fresh.capture(List.of(crowd), SIZE, SIZE);

      assertThat(ink(before).width()).isGreaterThan(100);
      assertThat(largestDifference(fresh.capture(word, SIZE, SIZE), before)).isLessThanOrEqualTo(1);
    }
  }

  @Test
  void aFrameThatWouldTakeHoursIsCutShort() {
    Screenshot shot =
        renderer.capture(
            List.of(
                drawing(
                    frame -> {
                      Scene scene = frame.scene(FRONT, SUNNY);
                      for (int i = 0; i < 40_000; i++) {
                        scene.add(SQUARE, unlit(BLUE), square(0, 20));
                        frame.canvas().box(Rect.of(0, 0, SIZE, SIZE), 0, RED);
                      }
                    })),
            16,
            16);
    assertPixel(shot, 8, 8, RED);
    assertThat(renderer.statistics().triangles()).isBetween(3000L, 5000L);
  }

  @Test
  void degenerateInputSpoilsNothingDrawnAfterIt() {
    Mesh empty = Mesh.of(new float[0], new float[0], new int[0]);
    TextStyle style = TextStyle.of(12, BLUE);
    String endless = "long ".repeat(200_000);
    Screenshot shot =
        frame(
            frame -> {
              Scene scene = frame.scene(FRONT, SUNNY.shadows(Vec3.of(1e30, 0, 0), 1e-30, 1e30));
              scene.add(empty, Material.of(BLUE), Transform.IDENTITY);
              scene.text(endless, style, Transform.IDENTITY.scale(0));
              Canvas canvas = frame.canvas();
              canvas.text(endless, 0, 20, style.centered());
              for (double size : new double[] {0, 1e-30, 1e9, 1e30}) {
                scene.add(
                    BALL,
                    Material.of(BLUE).outline(BLUE, size),
                    Transform.at(size, 0, 0).scale(size));
                Canvas scaled = canvas.scale(size).rotate(1);
                Path2D path =
                    Path2D.from(-size, 0)
                        .curveTo(size, size, -size, size, size, 0)
                        .close()
                        .close()
                        .lineTo(1, 1);
                for (Canvas view : List.of(canvas, scaled)) {
                  view.text("Wide", -size, 0, style.size(size + 1e-30));
                  view.shadow(Rect.of(-size, -size, size, size), size, size, BLUE);
                  view.border(
                      Rect.of(size, 0, size, size),
                      size,
                      size,
                      Gradient.radial(0, 0, size, BLUE, BLUE));
                  view.image(plain(0), Rect.of(0, 0, size, 0), size);
                  view.fill(path, Gradient.linear(0, 0, size, 0, BLUE, BLUE));
                  view.stroke(path, size, BLUE);
                  view.stroke(Path2D.from(0, 0), size, BLUE);
                }
              }
              canvas.box(Rect.of(100, -1e9, 1e9, 2e9), 10, RED);
            });
    assertThat(ink(shot)).isEqualTo(Rect.of(100, 0, 100, SIZE));
  }
}
