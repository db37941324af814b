package dev.cartouche.render.scene;

import dev.cartouche.core.frame.World;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gpu.Bounds;
import dev.cartouche.render.gpu.DrawBudget;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.GpuMesh;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.gpu.Tier;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Transform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.joml.FrustumIntersection;
import org.jspecify.annotations.Nullable;

/** What of a world is in view, gathered into as few draws as its translucency allows. */
public final class ScenePlan {
  /** Something that is blended over what is behind it. */
  sealed interface BlendedStep permits ModelBatch, Glass, Lettering {}

  /** All the glass: it bends one copy of what lies behind. */
  record Glass(List<ModelBatch> batches) implements BlendedStep {}

  /** A run of captions. */
  record Lettering(List<World.Caption> captions) implements BlendedStep {}

  private record Distant(
      double depth, @Nullable ModelInstance instance, World.@Nullable Caption caption) {}

  /**
   * In pixels across. On anything smaller, a normal map is not worth a software renderer's time.
   */
  private static final int SMALLEST_WITH_BUMPS = 52;

  /** Small things first: they tend to stand in front of large ones, whose pixels they then save. */
  final List<ModelBatch> solid;

  /** From back to front. */
  final List<BlendedStep> blended = new ArrayList<>();

  /** Every batch in the plan. */
  final List<ModelBatch> batches = new ArrayList<>();

  /** Every instance of the world, in view or not. */
  public final List<ModelInstance> instances = new ArrayList<>();

  public final World world;
  public final CameraView view;
  public final SunView sun;

  private final DrawBudget budget = new DrawBudget();

  private final Tier tier;
  private final FrustumIntersection frustum;
  private final List<ModelInstance> opaque = new ArrayList<>();
  private final List<ModelInstance> additive = new ArrayList<>();
  private final List<ModelInstance> glass = new ArrayList<>();
  private final List<Distant> translucent = new ArrayList<>();

  public ScenePlan(Gpu gpu, World world, PixelMapping mapping) {
    this.world = world;
    view = new CameraView(world.camera(), mapping);
    sun = new SunView(world.lighting(), gpu);
    tier = gpu.tier();
    frustum = view.projection.frustum(view.projection.whole());
    for (World.Model model : world.models()) {
      add(gpu, model);
    }
    for (World.Caption caption : world.captions()) {
      if (!affords(2.0 * caption.text().length(), CaptionPainter.bounds(caption))) {
        break;
      }
      Transform at = caption.transform();
      translucent.add(
          new Distant(view.depth(at.get(0, 3), at.get(1, 3), at.get(2, 3)), null, caption));
    }
    solid = group(opaque);
    solid.sort(Comparator.comparingDouble(ModelBatch::size));
    orderTranslucent();
    // Light adds up in any order.
    blended.addAll(group(additive));
  }

  List<ModelInstance> casters() {
    return instances.stream().filter(ModelInstance::castsShadow).toList();
  }

  public List<ModelInstance> receivers() {
    return instances.stream().filter(instance -> instance.key.isShaded(tier)).toList();
  }

  public boolean hasGlass() {
    return !glass.isEmpty();
  }

  /** Leaves some instances undrawn, keeping the order and shaders of the rest. */
  public void skip(Predicate<ModelInstance> unwanted) {
    batches.forEach(batch -> batch.instances.removeIf(unwanted));
  }

  private void add(Gpu gpu, World.Model model) {
    GpuMesh mesh = gpu.mesh(model.mesh());
    if (mesh.corners == 0) {
      return;
    }
    Material material = model.material();
    BatchKey key = BatchKey.of(gpu, mesh, material, model.transform());
    ModelInstance instance = new ModelInstance(key, material, model.transform());
    if (!instance.bounds.isDrawable()) {
      return;
    }
    if (key.has(Feature.NORMAL_MAP) && tier.samples() == 0 && isSmall(instance)) {
      instance = new ModelInstance(key.withoutBumps(), material, model.transform());
    }
    if (key.has(Feature.GLASS) || material.color().alpha() > 0) {
      place(instance);
    }
    if (material.outlineWidth() > 0 && material.outlineColor().alpha() > 0) {
      place(new ModelInstance(key.outline(material), material, model.transform()));
    }
  }

  private boolean isSmall(ModelInstance instance) {
    Area area = view.area(instance, instance.key.mesh().bounds);
    return Math.max(area.width(), area.height()) < SMALLEST_WITH_BUMPS;
  }

  private void place(ModelInstance instance) {
    boolean seen = instance.bounds.within(frustum);
    if (!affords(instance.key.mesh().corners / 3.0, seen ? instance.bounds : null)) {
      return;
    }
    instances.add(instance);
    if (!seen) {
      return;
    }
    if (instance.key.has(Feature.ADDITIVE)) {
      additive.add(instance);
    } else if (instance.key.has(Feature.TRANSLUCENT)) {
      Bounds at = instance.bounds;
      translucent.add(new Distant(view.depth(at.x(), at.y(), at.z()), instance, null));
    } else {
      opaque.add(instance);
    }
  }

  private boolean affords(double triangles, @Nullable Bounds seen) {
    Projection screen = view.projection;
    return budget.allows(triangles, seen == null ? 0 : screen.area(seen).partOf(screen.whole()));
  }

  private void orderTranslucent() {
    translucent.sort((first, second) -> Double.compare(second.depth(), first.depth()));
    int afterNearestGlass = 0;
    for (Distant next : translucent) {
      // Glass is drawn where the nearest of it comes, so a run must not reach across that point.
      BlendedStep last =
          blended.size() > afterNearestGlass ? blended.get(blended.size() - 1) : null;
      ModelInstance instance = next.instance();
      World.Caption caption = next.caption();
      if (instance != null && instance.key.has(Feature.GLASS)) {
        glass.add(instance);
        afterNearestGlass = blended.size();
      } else if (instance != null) {
        batchFor(instance.key, last).add(instance);
      } else if (caption != null) {
        letteringAfter(last).captions().add(caption);
      }
    }
    if (!glass.isEmpty()) {
      blended.add(afterNearestGlass, new Glass(group(glass)));
    }
  }

  private ModelBatch batchFor(BatchKey key, @Nullable BlendedStep last) {
    if (last instanceof ModelBatch batch && batch.key.equals(key)) {
      return batch;
    }
    ModelBatch batch = new ModelBatch(key);
    blended.add(batch);
    batches.add(batch);
    return batch;
  }

  private Lettering letteringAfter(@Nullable BlendedStep last) {
    if (last instanceof Lettering lettering) {
      return lettering;
    }
    Lettering lettering = new Lettering(new ArrayList<>());
    blended.add(lettering);
    return lettering;
  }

  private List<ModelBatch> group(List<ModelInstance> instances) {
    List<ModelBatch> groups = ModelBatch.group(instances);
    batches.addAll(groups);
    return groups;
  }
}
