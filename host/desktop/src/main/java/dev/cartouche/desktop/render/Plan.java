package dev.cartouche.desktop.render;

import dev.cartouche.core.frame.World;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Transform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.FrustumIntersection;
import org.jspecify.annotations.Nullable;

/** What of a world is in view, gathered into as few draws as its translucency allows. */
final class Plan {
  /** Something that is blended over what is behind it. */
  sealed interface Step permits Batch, Glass, Lettering {}

  /** All the glass: it bends one copy of what lies behind. */
  record Glass(List<Batch> batches) implements Step {}

  /** A run of captions. */
  record Lettering(List<World.Caption> captions) implements Step {}

  private record Distant(double depth, @Nullable Piece piece, World.@Nullable Caption caption) {}

  /**
   * In pixels across. On anything smaller, a normal map is not worth a software renderer's time.
   */
  private static final int SMALLEST_WITH_BUMPS = 52;

  /** Small things first: they tend to stand in front of large ones, whose pixels they then save. */
  final List<Batch> solid;

  /** From back to front. */
  final List<Step> blended = new ArrayList<>();

  /** Every batch in the plan. */
  final List<Batch> batches = new ArrayList<>();

  /** Every piece of the world, in view or not. */
  final List<Piece> pieces = new ArrayList<>();

  private final Budget budget = new Budget();
  private final View view;
  private final Tier tier;
  private final FrustumIntersection frustum;
  private final List<Piece> opaque = new ArrayList<>();
  private final List<Piece> additive = new ArrayList<>();
  private final List<Piece> glass = new ArrayList<>();
  private final List<Distant> translucent = new ArrayList<>();

  Plan(Gpu gpu, World world, View view) {
    this.view = view;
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
    solid.sort(Comparator.comparingDouble(Batch::size));
    orderTranslucent();
    // Light adds up in any order.
    blended.addAll(group(additive));
  }

  List<Piece> casters() {
    return pieces.stream().filter(Piece::castsShadow).toList();
  }

  List<Piece> receivers() {
    return pieces.stream().filter(piece -> piece.look.isShaded(tier)).toList();
  }

  /** Drops the pieces outside a part of the view, keeping the order and shaders of the rest. */
  void confine(Patches part) {
    for (Batch batch : batches) {
      batch.pieces.removeIf(
          piece ->
              !part.touches(view.projection.area(piece.bounds))
                  || !part.touches(view.area(piece, piece.look.mesh().bounds)));
    }
  }

  private void add(Gpu gpu, World.Model model) {
    GpuMesh mesh = gpu.mesh(model.mesh());
    if (mesh.corners == 0) {
      return;
    }
    Material material = model.material();
    Look look = Look.of(gpu, mesh, material, model.transform());
    Piece piece = new Piece(look, material, model.transform());
    if (!piece.bounds.isDrawable()) {
      return;
    }
    if (look.has(Feature.NORMAL_MAP) && tier.samples() == 0 && isSmall(piece)) {
      piece = new Piece(look.withoutBumps(), material, model.transform());
    }
    if (look.has(Feature.GLASS) || material.color().alpha() > 0) {
      place(piece);
    }
    if (material.outlineWidth() > 0 && material.outlineColor().alpha() > 0) {
      place(new Piece(look.outline(material), material, model.transform()));
    }
  }

  private boolean isSmall(Piece piece) {
    Area area = view.area(piece, piece.look.mesh().bounds);
    return Math.max(area.width(), area.height()) < SMALLEST_WITH_BUMPS;
  }

  private void place(Piece piece) {
    boolean seen = piece.bounds.within(frustum);
    if (!affords(piece.look.mesh().corners / 3.0, seen ? piece.bounds : null)) {
      return;
    }
    pieces.add(piece);
    if (!seen) {
      return;
    }
    if (piece.look.has(Feature.ADDITIVE)) {
      additive.add(piece);
    } else if (piece.look.has(Feature.TRANSLUCENT)) {
      Bounds at = piece.bounds;
      translucent.add(new Distant(view.depth(at.x(), at.y(), at.z()), piece, null));
    } else {
      opaque.add(piece);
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
      Step last = blended.size() > afterNearestGlass ? blended.get(blended.size() - 1) : null;
      Piece piece = next.piece();
      World.Caption caption = next.caption();
      if (piece != null && piece.look.has(Feature.GLASS)) {
        glass.add(piece);
        afterNearestGlass = blended.size();
      } else if (piece != null) {
        batchFor(piece.look, last).add(piece);
      } else if (caption != null) {
        letteringAfter(last).captions().add(caption);
      }
    }
    if (!glass.isEmpty()) {
      blended.add(afterNearestGlass, new Glass(group(glass)));
    }
  }

  private Batch batchFor(Look look, @Nullable Step last) {
    if (last instanceof Batch batch && batch.look.equals(look)) {
      return batch;
    }
    Batch batch = new Batch(look);
    blended.add(batch);
    batches.add(batch);
    return batch;
  }

  private Lettering letteringAfter(@Nullable Step last) {
    if (last instanceof Lettering lettering) {
      return lettering;
    }
    Lettering lettering = new Lettering(new ArrayList<>());
    blended.add(lettering);
    return lettering;
  }

  private List<Batch> group(List<Piece> pieces) {
    List<Batch> groups = Batch.group(pieces);
    batches.addAll(groups);
    return groups;
  }
}
