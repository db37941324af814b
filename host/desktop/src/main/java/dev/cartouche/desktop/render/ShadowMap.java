package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.FrustumIntersection;
import org.jspecify.annotations.Nullable;

/**
 * A variance shadow map: blurred once, so that a surface needs one sample for a soft edge, and
 * drawn again only where a caster has moved. Its channels are described in caster.glsl.
 */
final class ShadowMap implements AutoCloseable {
  /** All of a piece that its shadow depends on. */
  private record Caster(Piece piece, double tint) {}

  private static final Material PLAIN = Material.of(Color.WHITE);

  private final Gpu gpu;
  private final int noVertices = glGenVertexArrays();
  private final Instances instances;

  /** As drawn, blurred across, and blurred both ways. */
  private final List<Target> maps = new ArrayList<>();

  private @Nullable SunView drawnFrom;
  private List<Caster> drawn = List.of();

  ShadowMap(Gpu gpu, Instances instances) {
    this.gpu = gpu;
    gpu.countObjects(1);
    this.instances = instances;
  }

  /** Leaves the map of these casters bound as {@link Unit#SHADOWS}, and any framebuffer bound. */
  void update(List<Piece> casters, SunView sun) {
    if (maps.isEmpty() || !maps.get(0).measures(sun.size, sun.size)) {
      release();
      for (int blurs = 0; blurs <= 2; blurs++) {
        maps.add(Target.readable(gpu, Unit.SHADOWS, GL_RGBA32F, sun.size, sun.size));
      }
      maps.get(0).bind();
      maps.get(0).withDepth();
    }
    Area stale = stale(casters, sun);
    if (!stale.isEmpty()) {
      Unit.SHADOWS.bind(0);
      maps.get(0).bind();
      stale.scissor();
      cast(casters, sun, stale);
      glDisable(GL_DEPTH_TEST);
      stale.grown(gpu.tier().shadowTaps()).intersect(sun.projection.whole()).scissor();
      blur(maps.get(0), maps.get(1), sun, false);
      blur(maps.get(1), maps.get(2), sun, true);
      glDisable(GL_SCISSOR_TEST);
    }
    Unit.SHADOWS.bind(maps.get(2).texture());
  }

  @Override
  public void close() {
    release();
    glDeleteVertexArrays(noVertices);
    gpu.countObjects(-1);
  }

  private void release() {
    maps.forEach(Target::close);
    maps.clear();
    drawnFrom = null;
  }

  private Area stale(List<Piece> pieces, SunView sun) {
    List<Caster> casters = new ArrayList<>();
    for (Piece piece : pieces) {
      double tint = piece.look.has(Feature.GLASS) ? piece.material.color().alpha() : 0;
      casters.add(new Caster(new Piece(piece.look.caster(), PLAIN, piece.transform), tint));
    }
    Area stale = sun.projection.whole();
    if (drawnFrom != null
        && drawnFrom.blur == sun.blur
        && drawnFrom.projection.equals(sun.projection)) {
      stale = Area.NONE;
      for (Caster moved : Changes.between(drawn, casters)) {
        stale = stale.union(sun.area(moved.piece()));
      }
    }
    drawn = casters;
    drawnFrom = sun;
    return stale;
  }

  private void cast(List<Piece> casters, SunView sun, Area stale) {
    FrustumIntersection box = sun.projection.frustum(stale);
    List<Piece> inside = new ArrayList<>();
    for (Piece caster : casters) {
      if (caster.bounds.within(box) && !sun.area(caster).intersect(stale).isEmpty()) {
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
