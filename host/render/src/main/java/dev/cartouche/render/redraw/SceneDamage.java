package dev.cartouche.render.redraw;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.World;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gpu.Bounds;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.GpuMesh;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.scene.CameraView;
import dev.cartouche.render.scene.CaptionPainter;
import dev.cartouche.render.scene.ListDiff;
import dev.cartouche.render.scene.ModelInstance;
import dev.cartouche.render.scene.ScenePlan;
import dev.cartouche.render.scene.SunView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Finds the part of a scene that can look different from the frame before. */
final class SceneDamage {
  /** Past this many pairs of a box and a model it may shade, the models are taken as one. */
  private static final int MOST_PAIRS = 40_000;

  /** Past this many changed instances, each is taken as one box. */
  private static final int MOST_IN_PARTS = 64;

  private double[] turns = new double[RayBands.COUNT];
  private List<Object> setting = List.of();
  private List<ModelInstance> instances = List.of();
  private List<World.Caption> captions = List.of();

  /** Makes the whole of the next scene stale. */
  void forget() {
    setting = List.of();
    instances = List.of();
    captions = List.of();
  }

  /** Takes the next scene, and returns the pixels that must be drawn again. */
  TileSet next(Drawing drawing, ScenePlan plan, PixelMapping mapping) {
    World world = plan.world;
    Drawing.Rays rays = drawing.rays();
    List<Object> nextSetting =
        Arrays.asList(
            mapping.width(),
            mapping.height(),
            drawing.backdrop(),
            rays == null ? null : List.of(rays.x(), rays.y(), rays.count(), rays.color()),
            world.camera(),
            world.lighting(),
            world.clip(),
            plan.sun.size,
            plan.sun.blur,
            plan.hasGlass());
    TileSet stale = new TileSet(mapping.open());
    double[] nextTurns = RayBands.turns(drawing);
    double height = mapping.height() / turns.length;
    for (int band = 0; band < turns.length; band++) {
      if (nextTurns[band] != turns[band]) {
        stale.add(mapping.pixels(0, band * height, mapping.width(), (band + 1) * height).grown(1));
      }
    }
    turns = nextTurns;
    if (nextSetting.equals(setting)) {
      addMoved(plan, stale);
      for (World.Caption caption : ListDiff.between(captions, world.captions())) {
        stale.add(plan.view.projection.area(CaptionPainter.bounds(caption)));
      }
      addGlass(plan, stale);
    } else {
      stale.add(mapping.open());
    }
    setting = nextSetting;
    instances = plan.instances;
    captions = world.captions();
    return stale;
  }

  private void addMoved(ScenePlan plan, TileSet stale) {
    SunView sun = plan.sun;
    List<ModelInstance> changed = ListDiff.between(instances, plan.instances);
    List<ShadowVolume> volumes = new ArrayList<>();
    for (ModelInstance instance : changed) {
      GpuMesh mesh = instance.key.mesh();
      for (Bounds part : changed.size() > MOST_IN_PARTS ? List.of(mesh.bounds) : mesh.parts) {
        stale.add(plan.view.area(instance, part));
        if (sun.castsShadows && instance.castsShadow()) {
          volumes.add(new ShadowVolume(instance.along(sun.axes, part).grown(sun.spread), sun));
        }
      }
    }
    if (!volumes.isEmpty()) {
      addShaded(volumes, plan, stale);
    }
  }

  private static void addShaded(List<ShadowVolume> volumes, ScenePlan plan, TileSet stale) {
    CameraView view = plan.view;
    List<ModelInstance> receivers = plan.receivers();
    if ((long) volumes.size() * receivers.size() > MOST_PAIRS) {
      Bounds all = Bounds.around(receivers.stream().map(instance -> instance.bounds).toList());
      addShaded(volumes, all, all.along(plan.sun.axes), () -> view.projection.whole(), view, stale);
      return;
    }
    for (ModelInstance instance : receivers) {
      Bounds own = instance.key.mesh().bounds;
      Bounds fromSun = instance.along(plan.sun.axes, own);
      addShaded(volumes, instance.bounds, fromSun, () -> view.area(instance, own), view, stale);
    }
  }

  private static void addShaded(
      List<ShadowVolume> volumes,
      Bounds receiver,
      Bounds fromSun,
      Supplier<Area> seen,
      CameraView view,
      TileSet stale) {
    Area whole = null;
    for (ShadowVolume volume : volumes) {
      Bounds shaded = volume.on(receiver, fromSun);
      if (shaded != null) {
        whole = whole == null ? seen.get() : whole;
        if (stale.covers(whole)) {
          return;
        }
        stale.add(view.projection.area(shaded).intersect(whole));
      }
    }
  }

  /** Glass shows what lies beside it too, so a change reaches as far into it as it bends light. */
  private static void addGlass(ScenePlan plan, TileSet stale) {
    CameraView view = plan.view;
    List<Area> changes = stale.areas();
    for (ModelInstance instance : plan.instances) {
      if (instance.key.has(Feature.GLASS) && !changes.isEmpty()) {
        Area glass = view.projection.area(instance.bounds);
        Area seen = view.projection.area(instance.bounds.grown(instance.bend()));
        int reach = Math.max(seen.width() - glass.width(), seen.height() - glass.height()) / 2 + 2;
        // Where the window cuts a box short, its growth says nothing of how far light is bent.
        boolean whole = view.projection.whole().grown(-1).covers(seen);
        for (Area changed : changes) {
          if (!seen.intersect(changed).isEmpty()) {
            stale.add(whole ? glass.intersect(changed.grown(reach)) : glass);
          }
        }
      }
    }
  }
}
