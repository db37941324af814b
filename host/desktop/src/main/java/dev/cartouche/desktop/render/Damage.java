package dev.cartouche.desktop.render;

import dev.cartouche.guest.frame.Drawing;
import dev.cartouche.guest.frame.World;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/** Finds the part of a scene that can look different from the frame before. */
final class Damage {
  private List<Object> setting = List.of();
  private List<Piece> pieces = List.of();
  private List<World.Caption> captions = List.of();

  /** Makes the whole of the next scene stale. */
  void forget() {
    setting = List.of();
    pieces = List.of();
    captions = List.of();
  }

  /** Takes the next scene, and returns the pixels that must be drawn again. */
  Area next(Drawing drawing, World world, Plan plan, View view, SunView sun, Stage stage) {
    List<Object> nextSetting =
        Arrays.asList(
            stage.width(),
            stage.height(),
            drawing.backdrop(),
            drawing.rays(),
            world.camera(),
            world.lighting(),
            world.clip(),
            sun.size,
            sun.blur,
            plan.blended.stream().anyMatch(Plan.Glass.class::isInstance));
    Area stale = stage.open();
    if (nextSetting.equals(setting)) {
      stale = withGlass(moved(plan, view, sun).union(reworded(world, view)), plan, view);
    }
    setting = nextSetting;
    pieces = plan.pieces;
    captions = world.captions();
    return stale.intersect(stage.open());
  }

  private Area moved(Plan plan, View view, SunView sun) {
    List<Piece> changed = Changes.between(pieces, plan.pieces);
    if (changed.isEmpty()) {
      return Area.NONE;
    }
    Vector3d least = new Vector3d(Double.MAX_VALUE);
    Vector3d most = new Vector3d(-Double.MAX_VALUE);
    Vector3d corner = new Vector3d();
    for (Piece piece : plan.pieces) {
      if (piece.look.has(Feature.LIT)) {
        least.min(piece.bounds.corner(0, corner));
        most.max(piece.bounds.corner(7, corner));
      }
    }
    Area stale = Area.NONE;
    for (Piece piece : changed) {
      stale = stale.union(view.projection.area(piece.bounds));
      if (sun.castsShadows && piece.castsShadow()) {
        stale = stale.union(shaded(piece.bounds.grown(sun.spread), least, most, view, sun));
      }
    }
    return stale;
  }

  /** Where a caster can matter: the sun's beam through it, for as long as that is among models. */
  private static Area shaded(Bounds caster, Vector3d least, Vector3d most, View view, SunView sun) {
    Vector3d low = caster.corner(0, new Vector3d());
    Vector3d high = caster.corner(7, new Vector3d());
    double enters = -Double.MAX_VALUE;
    double leaves = Double.MAX_VALUE;
    for (int axis = 0; axis < 3; axis++) {
      double speed = sun.direction.get(axis);
      if (speed != 0) {
        double first = (least.get(axis) - high.get(axis)) / speed;
        double second = (most.get(axis) - low.get(axis)) / speed;
        enters = Math.max(enters, Math.min(first, second));
        leaves = Math.min(leaves, Math.max(first, second));
      }
    }
    Vector3d start = sun.direction.mul(enters, new Vector3d());
    Vector3d end = sun.direction.mul(leaves, new Vector3d());
    low.add(start.min(end, new Vector3d())).max(least);
    high.add(start.max(end)).min(most);
    return enters > leaves ? Area.NONE : view.projection.area(Bounds.between(low, high));
  }

  private Area reworded(World world, View view) {
    Area stale = Area.NONE;
    for (World.Caption caption : Changes.between(captions, world.captions())) {
      stale = stale.union(view.projection.area(CaptionPainter.bounds(caption)));
    }
    return stale;
  }

  /** Glass shows what lies beside it too, so a change reaches as far into it as it bends light. */
  private static Area withGlass(Area changed, Plan plan, View view) {
    Area stale = changed;
    for (Piece piece : plan.pieces) {
      if (piece.look.has(Feature.GLASS) && !changed.isEmpty()) {
        Area glass = view.projection.area(piece.bounds);
        Area seen = view.projection.area(piece.bounds.grown(piece.thickness() / 2));
        int reach = Math.max(seen.width() - glass.width(), seen.height() - glass.height()) + 2;
        // Where the window cuts a box short, its growth says nothing of how far light is bent.
        boolean whole = view.projection.whole().grown(-1).covers(seen);
        Area affected =
            whole ? changed.grown(reach) : seen.intersect(changed).isEmpty() ? Area.NONE : glass;
        stale = stale.union(glass.intersect(affected));
      }
    }
    return stale;
  }
}
