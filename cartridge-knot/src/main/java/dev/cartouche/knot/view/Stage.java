package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Shake;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.ui.Symbols;
import dev.cartouche.knot.rules.End;
import dev.cartouche.knot.rules.Freed;
import dev.cartouche.knot.rules.Grid;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.Rope;
import dev.cartouche.knot.rules.Side;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A board of pegs and ropes in 3D. It shows what it is told, and knows no rules. */
final class Stage {
  private static final Camera GAZE =
      Camera.perspective(
          Vec3.of(0, Math.sin(BoardPlan.PITCH), Math.cos(BoardPlan.PITCH)), Vec3.ZERO, 23);

  /** Enough for a fresh pile to come nearly to rest. */
  private static final int TICKS_BEFORE_SHOWN = 24;

  private final Console console;
  private final Surfaces surfaces;
  private final Fittings fittings;
  private final Effects effects;
  private final List<Callout> callouts = new ArrayList<>();
  private final Shake shake = new Shake();

  /** The ropes that have not begun to leave, as they are tied. */
  private final Map<Integer, Rope> ropes = new TreeMap<>();

  private final Map<Integer, RopeModel> models = new TreeMap<>();
  private BoardPlan plan;
  private Table.Size table;
  private Furniture furniture;
  private Pile pile;
  private Lens lens;

  Stage(
      Console console, Surfaces surfaces, Grid grid, List<Rope> tied, Rect area, Table.Size table) {
    this.console = console;
    this.surfaces = surfaces;
    fittings = Fittings.of(grid);
    effects = new Effects(console.seed());
    tied.forEach(rope -> ropes.put(rope.id(), rope));
    plan = BoardPlan.filling(grid, area);
    lens = Lens.fit(GAZE, plan.bounds(), area);
    this.table = table;
    furniture = new Furniture(plan.width(), plan.depth(), table);
    pile = layRopes();
    if (!console.preferences().reducedMotion()) {
      models.forEach((id, model) -> model.cord.pluck(id % 2 == 0 ? 0.05 : -0.05));
    }
  }

  /** Fills another area. An end that was lifted may be back on its peg afterwards. */
  void fit(Rect area, Table.Size table) {
    BoardPlan wanted = BoardPlan.filling(plan.grid(), area);
    lens = Lens.fit(GAZE, wanted.bounds(), area);
    if (!wanted.equals(plan) || table != this.table) {
      plan = wanted;
      this.table = table;
      furniture = new Furniture(plan.width(), plan.depth(), table);
      pile = layRopes();
    }
  }

  BoardPlan plan() {
    return plan;
  }

  /** The view without its shake. */
  Lens lens() {
    return lens;
  }

  /** Carries an end above the board. */
  void hold(End end, Vec3 place) {
    RopeModel model = models.get(end.rope());
    if (model != null) {
      model.cord.tip(end.side()).moveTo(plan.withinRim(place));
      pile.raise(model.cord);
    }
  }

  /** Sends an end to a peg. */
  void tie(End end, Peg peg) {
    RopeModel model = models.get(end.rope());
    if (model != null) {
      ropes.computeIfPresent(end.rope(), (id, rope) -> rope.tied(end.side(), peg));
      model.cord.tip(end.side()).moveTo(ringAt(peg));
      pile.raise(model.cord);
    }
  }

  void puff(Peg peg, int rope) {
    effects.puff(plan.at(peg, BoardPlan.RING_HEIGHT), surfaces.palette().rope(rope));
  }

  /** Lets a rope float off in a burst of its colour. */
  void release(Freed freed) {
    int rope = freed.rope().id();
    RopeModel model = models.get(rope);
    if (model != null && ropes.remove(rope) != null) {
      pile.remove(model.cord);
      model.leave();
      List<Vec3> path = model.cord.path();
      Color color = surfaces.palette().rope(rope);
      effects.burst(path, color);
      callouts.add(new Callout(freed.points(), path.get(path.size() / 2), color));
      if (!console.preferences().reducedMotion()) {
        shake.jolt(Math.min(7, 2.5 + freed.chainPosition()));
      }
    }
  }

  void confetti(double across) {
    effects.confetti(Vec3.of(across * plan.width(), 0.2, 0), surfaces.palette().ropes());
  }

  void tick() {
    pile.tick();
    for (RopeModel model : models.values()) {
      if (model.leaving() || pile.awake(model.cord)) {
        model.tick();
      }
    }
    models.values().removeIf(RopeModel::gone);
    callouts.forEach(Callout::tick);
    callouts.removeIf(Callout::gone);
    effects.tick();
    shake.tick();
  }

  Scene draw(Frame frame) {
    Scene scene = furniture.draw(frame, shake.apply(lens.camera(), frame.window()), surfaces);
    Material post = surfaces.post();
    Material cap = surfaces.cap();
    for (Peg peg : plan.grid().pegs()) {
      Transform place = Transform.at(plan.at(peg, 0));
      scene.add(fittings.post(), post, place);
      scene.add(fittings.cap(), cap, place);
    }
    models.values().forEach(model -> model.draw(scene, surfaces));
    effects.draw(scene);
    if (console.preferences().colorSymbols()) {
      models.values().stream()
          .filter(model -> !model.leaving())
          .forEach(model -> badge(frame, model));
    }
    callouts.forEach(callout -> callout.draw(frame.canvas(), lens));
    return scene;
  }

  private void badge(Frame frame, RopeModel model) {
    for (Side side : Side.values()) {
      Tip tip = model.cord.tip(side);
      Vec3 top = model.cord.loop(side).plus(Vec3.UP.times(0.15 * (1 - tip.lift())));
      Rect disc = lens.bounds(top, 0.15).translate(shake.x(), shake.y());
      Symbols.draw(
          frame.canvas(),
          model.cord.rope,
          disc,
          surfaces.palette().named("symbol", 0x3a2213),
          surfaces.palette().named("symbol.badge", 0xfffdf6));
    }
  }

  private Pile layRopes() {
    Pile laid = new Pile(plan.grid().pegs().stream().map(peg -> plan.at(peg, 0)).toList());
    List<Cord> cords =
        ropes.values().stream()
            .map(
                rope ->
                    new Cord(rope.id(), ringAt(rope.a()), ringAt(rope.b()), lens.camera().eye()))
            // A long rope has more room to climb over the others.
            .sorted(Comparator.comparingDouble(Cord::spacing))
            .toList();
    cords.forEach(laid::add);
    for (int tick = 0; tick < TICKS_BEFORE_SHOWN; tick++) {
      laid.tick();
    }
    models.clear();
    cords.forEach(cord -> models.put(cord.rope, new RopeModel(cord, fittings)));
    return laid;
  }

  private Vec3 ringAt(Peg peg) {
    return plan.at(peg, BoardPlan.RING_HEIGHT);
  }
}
