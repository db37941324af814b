package dev.cartouche.render.scene;

import dev.cartouche.render.gpu.Feature;
import dev.cartouche.spi.Material;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Instances that share a key, drawn in one call. */
final class ModelBatch implements ScenePlan.BlendedStep {
  /** From this roughness on, surface.glsl gives anything but metal no reflection. */
  private static final double MATT = 0.85;

  final BatchKey key;
  final List<ModelInstance> instances = new ArrayList<>();

  /** Where its instances start in the buffer. */
  int offset;

  private int features;
  private double size;

  ModelBatch(BatchKey key) {
    this.key = key;
    features = key.features();
  }

  /** One batch for each key, in the order in which the keys first appear. */
  static List<ModelBatch> group(List<ModelInstance> instances) {
    Map<BatchKey, ModelBatch> batches = new LinkedHashMap<>();
    for (ModelInstance instance : instances) {
      batches.computeIfAbsent(instance.key, ModelBatch::new).add(instance);
    }
    return new ArrayList<>(batches.values());
  }

  void add(ModelInstance instance) {
    instances.add(instance);
    size = Math.max(size, instance.bounds.size());
    Material material = instance.material;
    if (key.has(Feature.LIT)) {
      features |= Feature.METAL.when(material.metalness() > 0);
      features |=
          Feature.SHINY.when(
              material.roughness() < MATT
                  || material.metalness() > 0
                  || key.has(Feature.ROUGHNESS_MAP));
    } else {
      features |= Feature.UNLIT_GLOW.when(material.glow().alpha() > 0);
    }
  }

  /** The key's features, and those that any of the instances needs. */
  int features() {
    return features;
  }

  /** The size of its largest instance. */
  double size() {
    return size;
  }
}
