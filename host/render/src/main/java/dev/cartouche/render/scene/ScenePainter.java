package dev.cartouche.render.scene;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.gpu.Shader;
import dev.cartouche.render.gpu.TextureUnit;
import dev.cartouche.render.text.GlyphAtlas;
import java.util.List;

/** Draws a world: shadows, solid models, the backdrop round them, then all that is seen through. */
public final class ScenePainter {
  /** The steps that depend on where a scene is drawn. */
  public interface SceneTarget {
    /** Binds the framebuffer, with its depth cleared. */
    void beginScene();

    void paintBackdrop();

    /** Copies the scene so far to {@link TextureUnit#BEHIND}, and binds the framebuffer again. */
    void copyBehind();

    Gl.Blend captionBlend();
  }

  private static final int TEXTURED =
      Feature.TEXTURE.bit | Feature.NORMAL_MAP.bit | Feature.ROUGHNESS_MAP.bit;

  private final Gpu gpu;
  private final Gl gl;
  private final InstanceBuffer buffer;
  private final SceneUniforms uniforms;
  private final ShadowMap shadows;
  private final CaptionPainter captions;

  public ScenePainter(Gpu gpu, GlyphAtlas glyphs) {
    this.gpu = gpu;
    gl = gpu.gl;
    buffer = new InstanceBuffer(gpu);
    uniforms = new SceneUniforms(gpu);
    shadows = new ShadowMap(gpu, buffer);
    captions = new CaptionPainter(gpu, glyphs);
  }

  /** Begins on the shaders that nearly every scene needs. */
  public void prepareCommonShaders() {
    shadows.prepareShaders();
  }

  public void paint(ScenePlan plan, PixelMapping mapping, SceneTarget target) {
    prepareShaders(plan);
    uniforms.upload(plan.view, plan.world.lighting(), plan.sun);
    if (plan.sun.castsShadows) {
      shadows.update(plan.casters(), plan.sun);
    }
    gl.scissor(null);
    target.beginScene();
    buffer.upload(plan.batches);
    Area clip = mapping.clip(plan.world.clip());
    gl.scissor(clip);
    solid(plan, plan.solid, 0);
    target.paintBackdrop();
    gl.scissor(clip);
    for (ScenePlan.BlendedStep step : plan.blended) {
      gl.blend(step instanceof ScenePlan.Lettering ? target.captionBlend() : Gl.Blend.OVER);
      if (step instanceof ScenePlan.Lettering lettering) {
        captions.paint(lettering.captions());
      } else if (step instanceof ScenePlan.Glass glass) {
        if (gpu.tier().deepGlass()) {
          glass
              .batches()
              .forEach(batch -> draw(plan, batch, Feature.DOUBLE_SIDED.bit, Gl.Cull.FRONT));
        }
        target.copyBehind();
        gl.scissor(clip);
        solid(plan, glass.batches(), Feature.REFRACTING.bit);
      } else if (step instanceof ModelBatch batch) {
        draw(plan, batch, 0, batch.key.culled());
      }
    }
    gl.depth(Gl.Depth.OFF);
  }

  /** Draws what hides all behind it, and leaves depth tested but not written. */
  private void solid(ScenePlan plan, List<ModelBatch> batches, int extra) {
    gl.blend(Gl.Blend.OFF);
    gl.depth(Gl.Depth.TEST_AND_WRITE);
    batches.forEach(batch -> draw(plan, batch, extra, batch.key.culled()));
    gl.depth(Gl.Depth.TEST);
  }

  private void draw(ScenePlan plan, ModelBatch batch, int extra, Gl.Cull culled) {
    if (!batch.instances.isEmpty()) {
      gpu.use(Shader.SURFACE, features(plan, batch) | extra);
      buffer.draw(batch, culled);
    }
  }

  /** A browser then compiles them side by side, and the page waits once and not for each. */
  private void prepareShaders(ScenePlan plan) {
    for (ModelBatch batch : plan.batches) {
      if (!batch.instances.isEmpty()) {
        boolean glass = batch.key.has(Feature.GLASS);
        gpu.prepare(Shader.SURFACE, features(plan, batch) | Feature.REFRACTING.when(glass));
        if (glass && gpu.tier().deepGlass()) {
          gpu.prepare(Shader.SURFACE, features(plan, batch) | Feature.DOUBLE_SIDED.bit);
        }
      }
    }
  }

  private int features(ScenePlan plan, ModelBatch batch) {
    boolean shadowed = plan.sun.castsShadows && batch.key.isShaded(gpu.tier());
    boolean sharp = gpu.tier().anisotropy() == 1 && (batch.features() & TEXTURED) != 0;
    return batch.features() | Feature.SHADOWED.when(shadowed) | Feature.SHARP_MIPMAPS.when(sharp);
  }
}
