package dev.cartouche.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.render.Screenshot;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;

/** The real driver, made to refuse things by asking it for a size that it cannot give. */
class FallbackTest extends GlTestBase {
  private static final int TOO_LARGE = 1 << 20;
  private static final List<Drawing> SHADED = List.of(ballOnATable(SUNNY));

  private final List<Integer> samplesAsked = new ArrayList<>();
  private int mostSamples = 8;
  private Set<Gl.Format> refusedFormats = Set.of();
  private boolean es;
  private boolean outOfMemory;
  private int questions;

  @Test
  void refusedSamplesAreHalvedUntilThePictureIsDrawn() {
    renderer.quality(Quality.HIGH);
    Screenshot expected = shot(SHADED.get(0));
    mostSamples = 0;
    try (Renderer onGpu = onGpu()) {
      Screenshot drawn = onGpu.capture(SHADED, SIZE, SIZE);

      assertThat(samplesAsked).containsExactly(8, 4, 2);
      assertThat(onGpu.troubles()).hasSize(3).allMatch(trouble -> trouble.contains("samples"));
      assertThat(ink(drawn).width()).isCloseTo(ink(expected).width(), within(2.0));
      assertPixel(drawn, 100, 90, Color.argb(expected.argb(100, 90)));
    }
  }

  @Test
  void aWindowIsDrawnAgainWithFewerSamplesAndASmallerOneTriesForMore() {
    mostSamples = 4;
    try (Renderer onGpu = onGpu()) {
      onGpu.draw(SHADED, SIZE, SIZE);
      assertThat(questions).as("before the first frame is shown").isZero();
      assertThat(onGpu.fallBack()).isTrue();
      onGpu.draw(SHADED, SIZE, SIZE);
      assertThat(onGpu.fallBack()).isFalse();
      onGpu.draw(SHADED, SIZE / 2, SIZE / 2);

      assertThat(onGpu.fallBack()).isTrue();
      assertThat(samplesAsked).containsExactly(8, 4, 8);
    }
  }

  @Test
  void memoryThatRunsOutOnlyAtTheFirstDrawingCostsSamplesToo() {
    try (Renderer onGpu = onGpu()) {
      outOfMemory = true;
      onGpu.capture(SHADED, SIZE, SIZE);

      assertThat(samplesAsked).containsExactly(8, 4);
    }
  }

  @Test
  void refusedShadowMapsCostOnlyTheShadows() {
    renderer.quality(Quality.HIGH);
    Screenshot unshaded = shot(ballOnATable(SUNNY.shadows(Vec3.ZERO, 0, 0)));
    refusedFormats = Set.of(Gl.Format.RGBA32F);
    try (Renderer onGpu = onGpu()) {
      assertThat(largestDifference(onGpu.capture(SHADED, SIZE, SIZE), unshaded)).isGreaterThan(40);
      assertThat(onGpu.troubles()).singleElement().asString().endsWith("coarser.");
    }
    refusedFormats = Set.of(Gl.Format.RGBA32F, Gl.Format.RGBA16F);
    try (Renderer onGpu = onGpu()) {
      assertThat(largestDifference(onGpu.capture(SHADED, SIZE, SIZE), unshaded)).isLessThan(3);
    }
    assertThat(samplesAsked).containsOnly(8);
  }

  @Test
  void aDriverThatGivesNoPictureAtAllIsOneSentence() {
    refusedFormats = Set.of(Gl.Format.WINDOW);
    try (Renderer onGpu = onGpu()) {
      assertThatThrownBy(() -> onGpu.capture(SHADED, SIZE, SIZE))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("cannot hold a picture of 200x200");
    }
  }

  @Test
  void aStrayErrorIsReportedAndCostsNothing() {
    try (Renderer onGpu = onGpu()) {
      play(onGpu, 1);
      GL33C.glEnable(0);
      play(onGpu, 120);

      assertThat(onGpu.troubles()).containsExactly("The graphics driver reported error 0x500.");
      assertThat(samplesAsked).containsExactly(8);
    }
  }

  @Test
  void aBrowserIsAskedOnlyAboutNewFramebuffers() {
    es = true;
    try (Renderer onGpu = onGpu()) {
      play(onGpu, 250);

      assertThat(questions).isOne();
    }
  }

  @Test
  void aRepeatedFrameIsTheSamePicture() {
    try (Renderer onGpu = onGpu()) {
      onGpu.draw(SHADED, SIZE, SIZE);
      ByteBuffer drawn = window();
      GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
      assertThat(window()).isNotEqualTo(drawn);

      assertThat(onGpu.repeat()).isTrue();
      assertThat(window()).isEqualTo(drawn);
    }
  }

  private static ByteBuffer window() {
    ByteBuffer pixels = BufferUtils.createByteBuffer(4 * SIZE * SIZE);
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, 0);
    GL33C.glReadPixels(0, 0, SIZE, SIZE, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, pixels);
    return pixels;
  }

  private static void play(Renderer onGpu, int frames) {
    for (int frame = 0; frame < frames; frame++) {
      onGpu.draw(List.of(), 8, 8);
      assertThat(onGpu.fallBack()).isFalse();
    }
  }

  private static Drawing ballOnATable(Lighting lighting) {
    return drawing(
        frame -> {
          Scene scene = frame.scene(ABOVE, lighting);
          scene.add(CUBE, Material.of(Color.WHITE), Transform.at(0, -1, 0).scale(9, 1, 9));
          scene.add(BALL, Material.of(RED), Transform.at(0, 2, 0));
        });
  }

  /** It claims 8 samples, and makes do with the 4 that Mesa has. */
  private Renderer onGpu() {
    Gl gl = new LwjglGl();
    var claimed = new Gl.Capabilities("Stand-in GPU", es, 8, 4096, Gl.Format.RGBA32F);
    Object refusing =
        Proxy.newProxyInstance(
            Gl.class.getClassLoader(),
            new Class<?>[] {Gl.class},
            (proxy, method, arguments) -> {
              switch (method.getName()) {
                case "capabilities" -> {
                  return claimed;
                }
                case "takeError" -> {
                  questions++;
                  if (outOfMemory) {
                    outOfMemory = false;
                    return GL33C.GL_OUT_OF_MEMORY;
                  }
                }
                case "allocateTexture" ->
                    arguments[1] = refusedFormats.contains(arguments[0]) ? TOO_LARGE : arguments[1];
                case "attachRenderbuffer" -> limitSamples(arguments);
                default -> {}
              }
              return method.invoke(gl, arguments);
            });
    return new Renderer((Gl) refusing, Quality.HIGH, null);
  }

  private void limitSamples(Object[] arguments) {
    int samples = (int) arguments[2];
    if (arguments[1].equals(false)) {
      samplesAsked.add(samples);
    }
    arguments[2] = Math.min(4, samples);
    arguments[3] = samples > mostSamples ? TOO_LARGE : arguments[3];
  }
}
