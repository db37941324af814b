package dev.cartouche.desktop.render;

import dev.cartouche.spi.Material;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pieces that look alike, drawn in one call. */
final class Batch implements Plan.Step {
  /** From this roughness on, surface.glsl gives anything but metal no reflection. */
  private static final double MATT = 0.85;

  final Look look;
  final List<Piece> pieces = new ArrayList<>();

  /** Where its instances start in the buffer. */
  int offset;

  private int features;
  private double size;

  Batch(Look look) {
    this.look = look;
    features = look.features();
  }

  /** One batch for each look, in the order in which the looks first appear. */
  static List<Batch> group(List<Piece> pieces) {
    Map<Look, Batch> batches = new LinkedHashMap<>();
    for (Piece piece : pieces) {
      batches.computeIfAbsent(piece.look, Batch::new).add(piece);
    }
    return new ArrayList<>(batches.values());
  }

  void add(Piece piece) {
    pieces.add(piece);
    size = Math.max(size, piece.bounds.size());
    Material material = piece.material;
    if (look.has(Feature.LIT)) {
      features |= Feature.METAL.when(material.metalness() > 0);
      features |=
          Feature.SHINY.when(
              material.roughness() < MATT
                  || material.metalness() > 0
                  || look.has(Feature.ROUGHNESS_MAP));
    } else {
      features |= Feature.UNLIT_GLOW.when(material.glow().alpha() > 0);
    }
  }

  /** The look's features, and those that any of the pieces needs. */
  int features() {
    return features;
  }

  /** The size of its largest piece. */
  double size() {
    return size;
  }
}
