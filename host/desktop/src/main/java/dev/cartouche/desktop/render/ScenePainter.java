package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.World;
import java.util.List;

/** Draws a world: shadows, solid models, the backdrop round them, then all that is seen through. */
final class ScenePainter implements AutoCloseable {
  private final Gpu gpu;
  private final Screen screen;
  private final BackdropPainter backdrops;
  private final Instances instances;
  private final SceneUniforms uniforms;
  private final ShadowMap shadows;
  private final CaptionPainter captions;
  private final Damage damage = new Damage();
  private boolean shadowed;

  ScenePainter(Gpu gpu, Screen screen, BackdropPainter backdrops, GlyphAtlas glyphs) {
    this.gpu = gpu;
    this.screen = screen;
    this.backdrops = backdrops;
    instances = new Instances(gpu);
    uniforms = new SceneUniforms(gpu);
    shadows = new ShadowMap(gpu, instances);
    captions = new CaptionPainter(gpu, glyphs);
  }

  /**
   * Draws a layer's backdrop and world, and returns the pixels that were drawn again.
   *
   * @param overlaid whether other layers lie below it
   */
  Patches paint(Drawing drawing, World world, Stage stage, boolean overlaid) {
    View view = new View(world.camera(), stage);
    SunView sun = new SunView(world.lighting(), gpu.tier());
    Plan plan = new Plan(gpu, world, view);
    Patches stale = Patches.all(stage.open());
    if (overlaid || !screen.keepsScene()) {
      damage.forget();
    }
    if (!overlaid && gpu.tier().samples() == 0) {
      stale = damage.next(drawing, world, plan, view, sun, stage);
    }
    backdrops.keep(drawing);
    if (!stale.isEmpty()) {
      uniforms.upload(view, world.lighting(), sun);
      glDepthFunc(GL_LEQUAL);
      shadowed = sun.castsShadows;
      if (shadowed) {
        shadows.update(plan.casters(), sun);
      }
      if (!stale.isAll()) {
        plan.confine(stale);
      }
      screen.beginScene(stale, overlaid, drawing.backdrop() != null);
      paint(plan, drawing, world, stage.confinedTo(stale.bounds()), stale);
    }
    return stale;
  }

  @Override
  public void close() {
    captions.close();
    shadows.close();
    uniforms.close();
    instances.close();
  }

  private void paint(Plan plan, Drawing drawing, World world, Stage stage, Patches stale) {
    instances.upload(plan.batches);
    glEnable(GL_DEPTH_TEST);
    Gpu.blend(false);
    stage.clip(world.clip());
    for (Batch batch : plan.solid) {
      draw(batch, 0, culled(batch));
    }
    glDepthMask(false);
    backdrops.paint(drawing, stage);
    stage.clip(world.clip());
    for (Plan.Step step : plan.blended) {
      Gpu.blend(true);
      if (step instanceof Plan.Lettering lettering) {
        captions.paint(lettering.captions());
      } else if (step instanceof Plan.Glass glass) {
        glass(glass.batches(), world, stage, stale);
      } else if (step instanceof Batch batch) {
        draw(batch, 0, culled(batch));
      }
    }
    glDepthMask(true);
    glDisable(GL_DEPTH_TEST);
  }

  private void glass(List<Batch> batches, World world, Stage stage, Patches stale) {
    if (gpu.tier().deepGlass()) {
      for (Batch batch : batches) {
        draw(batch, Feature.DOUBLE_SIDED.bit, GL_FRONT);
      }
    }
    screen.copyBehind(stale);
    stage.clip(world.clip());
    Gpu.blend(false);
    glDepthMask(true);
    for (Batch batch : batches) {
      draw(batch, Feature.REFRACTING.bit, culled(batch));
    }
    glDepthMask(false);
  }

  private void draw(Batch batch, int extra, int culled) {
    if (!batch.pieces.isEmpty()) {
      int shadow = Feature.SHADOWED.when(shadowed && batch.look.isShaded(gpu.tier()));
      gpu.use(Shader.SURFACE, batch.features() | extra | shadow);
      instances.draw(batch, culled);
    }
  }

  private static int culled(Batch batch) {
    if (batch.look.has(Feature.OUTLINE)) {
      return GL_FRONT;
    }
    return batch.look.has(Feature.DOUBLE_SIDED) ? GL_NONE : GL_BACK;
  }
}
