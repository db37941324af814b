package dev.cartouche.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.render.Screenshot;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.sdl.SDLVideo;

/** The renderer on a real OpenGL ES 3 context, given no more than WebGL2 has. */
class OpenGlEsTest extends GlTestBase {
  @ParameterizedTest
  @EnumSource(names = {"LOW", "HIGH"})
  void drawsWhatTheDesktopDoes(Quality quality) {
    // The second frame is drawn in part on the software tier.
    List<Drawing> frames = List.of(everything(SUNNY, 2), everything(SUNNY, 3));
    renderer.quality(quality);
    List<Screenshot> expected = frames.stream().map(GlTestBase::shot).toList();
    List<Screenshot> drawn = onEs(quality, Gl.Format.RGBA32F, frames);
    for (int i = 0; i < frames.size(); i++) {
      assertThat(largestDifference(drawn.get(i), expected.get(i)))
          .as("frame %d", i)
          .isLessThanOrEqualTo(3);
    }
  }

  @Test
  void shadowsMakeDoWithHalfFloatsAndAreLeftOutWithoutAny() {
    Screenshot shaded = shot(everything(SUNNY, 2));
    Screenshot unshaded = shot(everything(SUNNY.shadows(Vec3.ZERO, 0, 0), 2));
    List<Drawing> frames = List.of(everything(SUNNY, 2));
    assertThat(largestDifference(shaded, unshaded)).isGreaterThan(40);
    assertThat(largestDifference(onEs(Quality.LOW, Gl.Format.RGBA16F, frames).get(0), shaded))
        .isLessThan(30);
    assertThat(largestDifference(onEs(Quality.LOW, null, frames).get(0), unshaded))
        .isLessThanOrEqualTo(3);
  }

  private static Drawing everything(Lighting lighting, double ballHeight) {
    Image image = quarters(RED, GREEN, BLUE, Color.CLEAR);
    return drawing(
        frame -> {
          frame.backdrop(BLUE, GRAY);
          frame.rays(100, 100, 5, 0, Color.WHITE.alpha(0.3));
          Scene scene = frame.scene(ABOVE, lighting);
          scene.add(CUBE, Material.of(Color.WHITE), Transform.at(0, -1, 0).scale(9, 1, 9));
          scene.add(
              BALL,
              Material.of(RED).metalness(1).outline(BLUE, 0.1),
              Transform.at(-2, ballHeight, 0));
          scene.add(BALL, Material.of(GREEN.alpha(0.3)).glass(1.5), Transform.at(2, 1, 0));
          scene.add(
              SQUARE,
              Material.of(GRAY)
                  .texture(image)
                  .normalMap(plain(0x8080ff))
                  .roughnessMap(image)
                  .doubleSided(true),
              Transform.at(0, 1, 2));
          scene.text("Knot", TextStyle.of(2, Color.BLACK), Transform.at(0, 3, 0));
          frame.canvas().image(image, Rect.of(5, 5, 30, 30), 5);
          frame.canvas().text("Åg", 50, 20, TextStyle.of(24, RED));
          frame.canvas().stroke(Path2D.from(9, 190).lineTo(190, 170), 5, GREEN);
        });
  }

  private static List<Screenshot> onEs(Quality quality, Gl.Format floats, List<Drawing> frames) {
    long desktop = SDLVideo.SDL_GL_GetCurrentContext();
    SDLVideo.SDL_GL_SetAttribute(
        SDLVideo.SDL_GL_CONTEXT_PROFILE_MASK, SDLVideo.SDL_GL_CONTEXT_PROFILE_ES);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_FLAGS, 0);
    assumeTrue(
        GL33C.glGetString(GL33C.GL_VERSION).contains("Mesa"),
        "only Mesa is known to give both APIs the same functions");
    long es = SDLVideo.SDL_GL_CreateContext(surface.window());
    assertThat(GL33C.glGetString(GL33C.GL_VERSION)).startsWith("OpenGL ES 3");
    try (Renderer narrow = new Renderer(narrowed(floats), quality, null)) {
      List<Screenshot> shots =
          frames.stream().map(frame -> narrow.capture(List.of(frame), SIZE, SIZE)).toList();
      assertThat(narrow.troubles()).isEmpty();
      return shots;
    } finally {
      SDLVideo.SDL_GL_MakeCurrent(surface.window(), desktop);
      SDLVideo.SDL_GL_DestroyContext(es);
    }
  }

  /** The desktop's calls, with the other dialect and without its BGRA. */
  private static Gl narrowed(Gl.Format floats) {
    Gl gl = new LwjglGl();
    Gl.Capabilities own = gl.capabilities();
    var capabilities =
        new Gl.Capabilities(own.device(), true, own.mostSamples(), own.longestSide(), floats);
    return (Gl)
        Proxy.newProxyInstance(
            Gl.class.getClassLoader(),
            new Class<?>[] {Gl.class},
            (proxy, method, arguments) -> {
              if (arguments != null && arguments[0] == Gl.Format.WINDOW) {
                arguments[0] = Gl.Format.RGBA8;
              }
              return method.getName().equals("capabilities")
                  ? capabilities
                  : method.invoke(gl, arguments);
            });
  }
}
