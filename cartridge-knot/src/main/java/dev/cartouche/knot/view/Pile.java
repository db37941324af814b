package dev.cartouche.knot.view;

import dev.cartouche.knot.rules.Side;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * The ropes on a board, in layers. Each is draped over the pegs and the layers beneath it, which it
 * never disturbs. A rope that is picked up becomes the top layer, so it can go anywhere without
 * passing through another, and the rest can sleep while it does.
 */
final class Pile {
  private static final int SETTLING_TICKS = 100;

  /** Leaves a strip of board in view between a rope and a loop that it only passes. */
  private static final double LOOP_BERTH = Cord.LOOP_REACH + Cord.RADIUS + 0.08;

  private static final double PEG_BERTH = Fittings.CAP_RADIUS + Cord.RADIUS + 0.035;

  /** A little more than a cap, whose top is flatter than a ball's. */
  private static final double CAP_BALL = Fittings.CAP_RADIUS + 0.02;

  private static final class Layer {
    final Cord cord;
    int ticksAwake = SETTLING_TICKS;

    Layer(Cord cord) {
      this.cord = cord;
    }
  }

  /** The middle of each peg's cap. */
  private final List<Vec3> caps;

  /** From the bottom up. */
  private final List<Layer> layers = new ArrayList<>();

  /** Over pegs that stand at these places on the board. */
  Pile(List<Vec3> pegs) {
    Vec3 up = Vec3.UP.times(BoardPlan.PEG_HEIGHT - Fittings.CAP_RADIUS);
    caps = pegs.stream().map(up::plus).toList();
  }

  void add(Cord cord) {
    layers.add(new Layer(cord));
    raise(cord);
  }

  void remove(Cord cord) {
    layers.removeIf(layer -> layer.cord.equals(cord));
    wake();
  }

  /** Brings a rope to the top, but for any that lie across a peg to which it is tied. */
  void raise(Cord cord) {
    List<Layer> raised = new ArrayList<>(layers.stream().filter(l -> l.cord.equals(cord)).toList());
    for (int i = 0; i < raised.size(); i++) {
      for (Layer layer : layers) {
        if (!raised.contains(layer) && pins(layer.cord, raised.get(i).cord)) {
          raised.add(layer);
        }
      }
    }
    if (!layers.subList(layers.size() - raised.size(), layers.size()).equals(raised)) {
      layers.removeAll(raised);
      layers.addAll(raised);
      wake();
    }
  }

  /** Whether a rope may have moved in the last tick. */
  boolean awake(Cord cord) {
    return layers.stream().anyMatch(layer -> layer.cord.equals(cord) && layer.ticksAwake > 0);
  }

  void tick() {
    boolean disturbed = false;
    List<Cord> landed = new ArrayList<>();
    for (Layer layer : layers) {
      Cord cord = layer.cord;
      disturbed |= !cord.tip(Side.A).still() || !cord.tip(Side.B).still();
      layer.ticksAwake = disturbed ? SETTLING_TICKS : Math.max(0, layer.ticksAwake - 1);
      if (layer.ticksAwake > 0) {
        boolean wasTied = cord.tied();
        move(cord, layers.subList(0, layers.indexOf(layer)));
        if (cord.tied() != wasTied) {
          // Ropes in every layer make way for a loop.
          wake();
        }
        if (cord.tied() && !wasTied) {
          landed.add(cord);
        }
      }
    }
    if (!landed.isEmpty()) {
      List<Cord> aloft = layers.stream().map(l -> l.cord).filter(cord -> !cord.tied()).toList();
      landed.forEach(this::raise);
      aloft.forEach(this::raise);
    }
  }

  private void wake() {
    layers.forEach(layer -> layer.ticksAwake = SETTLING_TICKS);
  }

  private static boolean pins(Cord upper, Cord lower) {
    for (Side side : Side.values()) {
      Tip tip = lower.tip(side);
      if (upper.tied() && tip.seated() && upper.across(tip.position())) {
        return true;
      }
    }
    return false;
  }

  private void move(Cord cord, List<Layer> beneath) {
    for (Side side : Side.values()) {
      Tip tip = cord.tip(side);
      tip.keepAbove(tip.seated() ? 0 : summit(beneath) + Cord.RADIUS + Cord.LOOP_THICKNESS);
    }
    cord.moveTips();
    List<Vec3> inTheWay =
        caps.stream()
            .filter(cap -> !over(cord.tip(Side.A), cap) && !over(cord.tip(Side.B), cap))
            .toList();
    inTheWay.forEach(cap -> cord.skirt(cap, PEG_BERTH));
    for (Layer other : layers) {
      for (Side side : Side.values()) {
        if (!other.cord.equals(cord) && other.cord.tip(side).lift() < 0.5) {
          cord.skirt(other.cord.tip(side).position(), LOOP_BERTH);
        }
      }
    }
    cord.sway();
    inTheWay.forEach(cap -> cord.lieOn(cap, CAP_BALL));
    for (Layer lower : beneath) {
      // A rope is a row of balls, big enough to fill the gaps between them.
      double radius = Cord.RADIUS + 0.1 * lower.cord.spacing();
      lower.cord.path().forEach(node -> cord.lieOn(node, radius));
      for (Side side : Side.values()) {
        cord.lieOn(lower.cord.loop(side), Cord.LOOP_REACH);
      }
    }
    cord.drape();
  }

  /** The height of the highest tied rope. */
  private static double summit(List<Layer> among) {
    double highest = 0;
    for (Layer layer : among) {
      for (Vec3 node : layer.cord.tied() ? layer.cord.path() : List.<Vec3>of()) {
        highest = Math.max(highest, node.y());
      }
    }
    return highest;
  }

  private static boolean over(Tip tip, Vec3 peg) {
    Vec3 apart = tip.position().minus(peg);
    return apart.x() * apart.x() + apart.z() * apart.z() < PEG_BERTH * PEG_BERTH;
  }
}
