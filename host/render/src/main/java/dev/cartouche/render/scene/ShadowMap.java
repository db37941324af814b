package dev.cartouche.render.scene;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.Framebuffer;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.Shader;
import dev.cartouche.render.gpu.TextureUnit;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.FrustumIntersection;
import org.jspecify.annotations.Nullable;

/**
 * A variance shadow map: blurred once, so that a surface needs one sample for a soft edge, and
 * drawn again only where a caster has moved. Its channels are described in caster.glsl.
 */
final class ShadowMap {
  /** All of an instance that its shadow depends on. */
  private record Caster(ModelInstance instance, double tint) {}

  private static final Material PLAIN = Material.of(Color.WHITE);

  private final Gpu gpu;
  private final int noVertices;
  private final InstanceBuffer buffer;

  /** As drawn, blurred across, and blurred both ways. */
  private final List<Framebuffer> maps = new ArrayList<>();

  private @Nullable SunView drawnFrom;
  private List<Caster> drawn = List.of();
  private int reductions;

  ShadowMap(Gpu gpu, InstanceBuffer buffer) {
    this.gpu = gpu;
    noVertices = gpu.create(Gl.Resource.VERTEX_ARRAY);
    this.buffer = buffer;
  }

  /**
   * Leaves the map of these casters bound as {@link TextureUnit#SHADOWS}, and any framebuffer
   * bound.
   */
  void update(List<ModelInstance> casters, SunView sun) {
    Area whole = sun.projection.whole();
    if (maps.isEmpty()
        || !maps.get(0).whole.equals(whole)
        || reductions != gpu.limits.reductions()) {
      reductions = gpu.limits.reductions();
      maps.forEach(Framebuffer::close);
      maps.clear();
      drawnFrom = null;
      Gl.Format format = Objects.requireNonNull(gpu.limits.floatTarget());
      maps.add(Framebuffer.readable(gpu, whole, format).withDepth());
      maps.add(Framebuffer.readable(gpu, whole, format));
      maps.add(Framebuffer.readable(gpu, whole, format));
    }
    Area stale = stale(casters, sun);
    if (!stale.isEmpty()) {
      TextureUnit.SHADOWS.bind(gpu, 0);
      maps.get(0).bind();
      gpu.gl.scissor(stale);
      cast(casters, sun, stale);
      gpu.gl.scissor(stale.grown(gpu.tier().shadowTaps()).intersect(whole));
      blur(maps.get(0), maps.get(1), sun, false);
      blur(maps.get(1), maps.get(2), sun, true);
    }
    maps.get(2).bindTexture(TextureUnit.SHADOWS);
  }

  void prepareShaders() {
    gpu.prepare(Shader.CASTER, 0);
    gpu.prepare(Shader.BLUR, blurFeatures(false));
    gpu.prepare(Shader.BLUR, blurFeatures(true));
  }

  private Area stale(List<ModelInstance> instances, SunView sun) {
    List<Caster> casters = new ArrayList<>();
    for (ModelInstance instance : instances) {
      double tint = instance.key.has(Feature.GLASS) ? instance.material.color().alpha() : 0;
      casters.add(
          new Caster(new ModelInstance(instance.key.caster(), PLAIN, instance.transform), tint));
    }
    Area stale = sun.projection.whole();
    if (drawnFrom != null
        && drawnFrom.blur == sun.blur
        && drawnFrom.projection.equals(sun.projection)) {
      stale = Area.NONE;
      for (Caster moved : ListDiff.between(drawn, casters)) {
        stale = stale.union(sun.area(moved.instance()));
      }
    }
    drawn = casters;
    drawnFrom = sun;
    return stale;
  }

  private void cast(List<ModelInstance> casters, SunView sun, Area stale) {
    FrustumIntersection box = sun.projection.frustum(stale);
    List<ModelInstance> inside = new ArrayList<>();
    for (ModelInstance caster : casters) {
      if (caster.bounds.within(box) && !sun.area(caster).intersect(stale).isEmpty()) {
        inside.add(new ModelInstance(caster.key.caster(), caster.material, caster.transform));
      }
    }
    List<ModelBatch> batches = ModelBatch.group(inside);
    batches.sort(Comparator.comparing(batch -> batch.key.has(Feature.GLASS)));
    buffer.upload(batches);
    gpu.gl.clear(0, true);
    gpu.gl.blend(Gl.Blend.OFF);
    for (ModelBatch batch : batches) {
      boolean solid = !batch.key.has(Feature.GLASS);
      gpu.gl.depth(solid ? Gl.Depth.TEST_AND_WRITE : Gl.Depth.TEST);
      gpu.gl.colorMask(solid, true);
      gpu.use(Shader.CASTER, batch.features() & ~Feature.DOUBLE_SIDED.bit);
      buffer.draw(batch, batch.key.culled());
    }
    gpu.gl.depth(Gl.Depth.OFF);
    gpu.gl.colorMask(true, true);
  }

  private void blur(Framebuffer from, Framebuffer to, SunView sun, boolean second) {
    to.bind();
    from.bindTexture(TextureUnit.SHADOWS);
    gpu.use(Shader.BLUR, blurFeatures(second));
    gpu.uniform("taps", taps(gpu.tier().shadowTaps() / 2, sun));
    gpu.gl.cull(Gl.Cull.NONE, false);
    gpu.gl.bind(Gl.Resource.VERTEX_ARRAY, noVertices);
    gpu.gl.drawTriangles(3);
    gpu.countDraw(1);
  }

  private int blurFeatures(boolean second) {
    return Feature.SECOND_PASS.when(second) | Feature.WIDE.when(gpu.tier().shadowTaps() / 2 > 1);
  }

  /** As blur.glsl has them. Each but the middle one falls between two texels, to read both. */
  private static float[] taps(int pairs, SunView sun) {
    float[] taps = new float[4 * (pairs + 1)];
    taps[1] = 1;
    taps[2] = sun.size;
    float total = 1;
    for (int tap = 1; tap <= pairs; tap++) {
      double near = gauss(2 * tap - 1, sun.blur);
      double far = gauss(2 * tap, sun.blur);
      taps[4 * tap] = (float) ((2 * tap - near / (near + far)) / sun.size);
      taps[4 * tap + 1] = (float) (near + far);
      total += 2 * taps[4 * tap + 1];
    }
    for (int weight = 1; weight < taps.length; weight += 4) {
      taps[weight] /= total;
    }
    return taps;
  }

  private static double gauss(double distance, double deviation) {
    return Math.exp(-distance * distance / (2 * deviation * deviation));
  }
}
