package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.guest.frame.World;
import java.util.List;

/** Draws a world: shadows, solid models, the backdrop round them, then all that is seen through. */
final class ScenePainter implements AutoCloseable {
  private final Gpu gpu;
  private final Screen screen;
  private final Instances instances;
  private final SceneUniforms uniforms;
  private final ShadowMap shadows;
  private final CaptionPainter captions;
  private boolean shadowed;

  ScenePainter(Gpu gpu, Screen screen, GlyphAtlas glyphs) {
    this.gpu = gpu;
    this.screen = screen;
    instances = new Instances(gpu);
    uniforms = new SceneUniforms(gpu);
    shadows = new ShadowMap(gpu, screen, instances);
    captions = new CaptionPainter(gpu, glyphs);
  }

  void paint(World world, Stage stage, Runnable backdrop) {
    View view = new View(world.camera(), stage);
    SunView sun = new SunView(world.lighting(), gpu.tier());
    Plan plan = new Plan(gpu, world, view);
    uniforms.upload(view, world.lighting(), sun, stage);
    glDepthFunc(GL_LEQUAL);
    shadowed = !plan.casters.isEmpty();
    if (shadowed) {
      shadows.update(plan.casters, sun);
    }
    instances.upload(plan.batches);
    screen.clearDepth();
    glEnable(GL_DEPTH_TEST);
    Gpu.blend(false);
    stage.clip(world.clip());
    for (Batch batch : plan.solid) {
      draw(batch, 0, culled(batch));
    }
    glDepthMask(false);
    backdrop.run();
    stage.clip(world.clip());
    blend(plan);
    glDepthMask(true);
    glDisable(GL_DEPTH_TEST);
  }

  @Override
  public void close() {
    captions.close();
    shadows.close();
    uniforms.close();
    instances.close();
  }

  private void blend(Plan plan) {
    boolean smooth = plan.batches.isEmpty();
    boolean glassToCome = plan.blended.stream().anyMatch(Plan.Glass.class::isInstance);
    for (Plan.Step step : plan.blended) {
      // Letters are smooth already, and filtering would only blur them.
      if (step instanceof Plan.Lettering && !smooth && !glassToCome) {
        screen.smoothEdges();
        smooth = true;
      }
      Gpu.blend(true);
      if (step instanceof Plan.Lettering lettering) {
        captions.paint(lettering.captions());
      } else if (step instanceof Plan.Glass glass) {
        glass(glass.batches());
        glassToCome = false;
      } else if (step instanceof Batch batch) {
        draw(batch, 0, culled(batch));
      }
    }
    if (!smooth) {
      screen.smoothEdges();
    }
  }

  private void glass(List<Batch> batches) {
    if (gpu.tier().deepGlass()) {
      for (Batch batch : batches) {
        draw(batch, Feature.DOUBLE_SIDED.bit, GL_FRONT);
      }
    }
    screen.copyBehind();
    Gpu.blend(false);
    glDepthMask(true);
    for (Batch batch : batches) {
      draw(batch, Feature.REFRACTING.bit, culled(batch));
    }
    glDepthMask(false);
  }

  private void draw(Batch batch, int extra, int culled) {
    gpu.use(
        Shader.SURFACE,
        batch.features() | extra | Feature.SHADOWED.when(shadowed && batch.look.has(Feature.LIT)));
    instances.draw(batch, culled);
  }

  private static int culled(Batch batch) {
    if (batch.look.has(Feature.OUTLINE)) {
      return GL_FRONT;
    }
    return batch.look.has(Feature.DOUBLE_SIDED) ? GL_NONE : GL_BACK;
  }
}
