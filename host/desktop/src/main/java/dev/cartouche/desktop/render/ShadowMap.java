package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * A variance shadow map: blurred once, so that a surface needs one sample for a soft edge, and kept
 * until a caster or the sun moves. Its channels are described in caster.glsl.
 */
final class ShadowMap implements AutoCloseable {
  private final Gpu gpu;
  private final int noVertices = glGenVertexArrays();
  private final Instances instances;
  private @Nullable Target map;
  private @Nullable Target halfBlurred;
  private @Nullable SunView drawnFrom;
  private List<Piece> drawn = List.of();

  ShadowMap(Gpu gpu, Instances instances) {
    this.gpu = gpu;
    gpu.countObjects(1);
    this.instances = instances;
  }

  /** Leaves the map of these casters bound as {@link Unit#SHADOWS}, and any framebuffer bound. */
  void update(List<Piece> casters, SunView sun) {
    if (map == null || halfBlurred == null || !map.measures(sun.size, sun.size)) {
      release();
      map = Target.readable(gpu, Unit.SHADOWS, GL_RGBA32F, sun.size, sun.size).withDepth();
      halfBlurred = Target.readable(gpu, Unit.SHADOWS, GL_RGBA32F, sun.size, sun.size);
    }
    if (!holds(casters, sun)) {
      Unit.SHADOWS.bind(0);
      map.bind();
      cast(casters, sun);
      glDisable(GL_DEPTH_TEST);
      blur(map, halfBlurred, sun, false);
      blur(halfBlurred, map, sun, true);
    }
    drawn = casters;
    drawnFrom = sun;
    Unit.SHADOWS.bind(map.texture());
  }

  @Override
  public void close() {
    release();
    glDeleteVertexArrays(noVertices);
    gpu.countObjects(-1);
  }

  private void release() {
    if (map != null && halfBlurred != null) {
      map.close();
      halfBlurred.close();
    }
    map = null;
    halfBlurred = null;
    drawnFrom = null;
  }

  private boolean holds(List<Piece> casters, SunView sun) {
    if (drawnFrom == null
        || drawnFrom.blur != sun.blur
        || !drawnFrom.worldToClip.equals(sun.worldToClip)
        || drawn.size() != casters.size()) {
      return false;
    }
    for (int i = 0; i < casters.size(); i++) {
      Piece before = drawn.get(i);
      Piece now = casters.get(i);
      if (!before.look.equals(now.look)
          || !before.transform.equals(now.transform)
          || before.material.color().alpha() != now.material.color().alpha()) {
        return false;
      }
    }
    return true;
  }

  private void cast(List<Piece> casters, SunView sun) {
    FrustumIntersection box = new FrustumIntersection(new Matrix4f(sun.worldToClip), false);
    List<Piece> inside = new ArrayList<>();
    for (Piece caster : casters) {
      if (caster.bounds.within(box)) {
        inside.add(new Piece(caster.look.caster(), caster.material, caster.transform));
      }
    }
    List<Batch> batches = Batch.group(inside);
    batches.sort(Comparator.comparing(batch -> batch.look.has(Feature.GLASS)));
    instances.upload(batches);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    Gpu.blend(false);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP);
    for (Batch batch : batches) {
      boolean solid = !batch.look.has(Feature.GLASS);
      glDepthMask(solid);
      glColorMask(solid, solid, solid, true);
      gpu.use(Shader.CASTER, batch.features() & ~Feature.DOUBLE_SIDED.bit);
      instances.draw(batch, batch.look.has(Feature.DOUBLE_SIDED) ? GL_NONE : GL_BACK);
    }
    glDepthMask(true);
    glColorMask(true, true, true, true);
    glDisable(GL_DEPTH_CLAMP);
  }

  private void blur(Target from, Target to, SunView sun, boolean second) {
    to.bind();
    Unit.SHADOWS.bind(from.texture());
    int pairs = gpu.tier().shadowTaps() / 2;
    Program program =
        gpu.use(Shader.BLUR, Feature.SECOND_PASS.when(second) | Feature.WIDE.when(pairs > 1));
    glUniform2fv(program.uniform("taps"), taps(pairs, sun));
    glUniform1f(program.uniform("size"), sun.size);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(noVertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    gpu.countDraw(1);
  }

  /**
   * Offsets and weights, the middle first. Each other tap falls between two texels to read both.
   */
  private static float[] taps(int pairs, SunView sun) {
    float[] taps = new float[10];
    taps[1] = 1;
    float total = 1;
    for (int tap = 1; tap <= pairs; tap++) {
      double near = gauss(2 * tap - 1, sun.blur);
      double far = gauss(2 * tap, sun.blur);
      taps[2 * tap] = (float) ((2 * tap - near / (near + far)) / sun.size);
      taps[2 * tap + 1] = (float) (near + far);
      total += 2 * taps[2 * tap + 1];
    }
    for (int weight = 1; weight < taps.length; weight += 2) {
      taps[weight] /= total;
    }
    return taps;
  }

  private static double gauss(double distance, double deviation) {
    return Math.exp(-distance * distance / (2 * deviation * deviation));
  }
}
