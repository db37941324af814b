package dev.cartouche.desktop.render;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Finds the part of a scene that can look different from the frame before. */
final class Damage {
  /** Past this many pairs of a box and a model it may shade, the models are taken as one. */
  private static final int MOST_PAIRS = 40_000;

  /** Past this many changed pieces, each is taken as one box. */
  private static final int MOST_IN_PARTS = 64;

  private final double[] turns = new double[RayBands.COUNT];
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
  Patches next(Drawing drawing, World world, Plan plan, View view, SunView sun, Stage stage) {
    Drawing.Rays rays = drawing.rays();
    List<Object> nextSetting =
        Arrays.asList(
            stage.width(),
            stage.height(),
            drawing.backdrop(),
            rays == null ? null : List.of(rays.x(), rays.y(), rays.count(), rays.color()),
            world.camera(),
            world.lighting(),
            world.clip(),
            sun.size,
            sun.blur,
            plan.blended.stream().anyMatch(Plan.Glass.class::isInstance));
    Patches stale = new Patches(stage.open());
    for (int band = 0; rays != null && band < turns.length; band++) {
      double turn = RayBands.turn(rays, drawing, band);
      if (turn != turns[band]) {
        turns[band] = turn;
        double top = RayBands.top(band, stage);
        stale.add(stage.pixels(0, top, stage.width(), RayBands.top(band + 1, stage)).grown(1));
      }
    }
    if (nextSetting.equals(setting)) {
      addMoved(plan, view, sun, stale);
      for (World.Caption caption : Changes.between(captions, world.captions())) {
        stale.add(view.projection.area(CaptionPainter.bounds(caption)));
      }
      addGlass(plan, view, stale);
    } else {
      stale.add(stage.open());
    }
    setting = nextSetting;
    pieces = plan.pieces;
    captions = world.captions();
    return stale;
  }

  private void addMoved(Plan plan, View view, SunView sun, Patches stale) {
    List<Piece> changed = Changes.between(pieces, plan.pieces);
    List<Beam> beams = new ArrayList<>();
    for (Piece piece : changed) {
      GpuMesh mesh = piece.look.mesh();
      for (Bounds part : changed.size() > MOST_IN_PARTS ? List.of(mesh.bounds) : mesh.parts) {
        stale.add(view.area(piece, part));
        if (sun.castsShadows && piece.castsShadow()) {
          beams.add(new Beam(piece.along(sun.axes, part).grown(sun.spread), sun));
        }
      }
    }
    if (!beams.isEmpty()) {
      addShaded(beams, plan, view, sun, stale);
    }
  }

  private static void addShaded(
      List<Beam> beams, Plan plan, View view, SunView sun, Patches stale) {
    List<Piece> receivers = plan.receivers();
    if ((long) beams.size() * receivers.size() > MOST_PAIRS) {
      Bounds all = Bounds.around(receivers.stream().map(piece -> piece.bounds).toList());
      addShaded(beams, all, all.along(sun.axes), () -> view.projection.whole(), view, stale);
      return;
    }
    for (Piece piece : receivers) {
      Bounds own = piece.look.mesh().bounds;
      addShaded(
          beams,
          piece.bounds,
          piece.along(sun.axes, own),
          () -> view.area(piece, own),
          view,
          stale);
    }
  }

  private static void addShaded(
      List<Beam> beams,
      Bounds receiver,
      Bounds fromSun,
      Supplier<Area> seen,
      View view,
      Patches stale) {
    Area whole = null;
    for (Beam beam : beams) {
      Bounds shaded = beam.on(receiver, fromSun);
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
  private static void addGlass(Plan plan, View view, Patches stale) {
    List<Area> changes = stale.areas();
    for (Piece piece : plan.pieces) {
      if (piece.look.has(Feature.GLASS) && !changes.isEmpty()) {
        Area glass = view.projection.area(piece.bounds);
        Area seen = view.projection.area(piece.bounds.grown(piece.bend()));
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
