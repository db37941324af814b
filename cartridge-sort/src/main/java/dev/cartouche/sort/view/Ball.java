package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.sort.sound.SortSounds;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** A ball as it is seen. It is told where it belongs, at any moment, and travels there. */
final class Ball {
  private static final int FLIGHT_TICKS = Ticks.in(SortSounds.FLIGHT);
  private static final int SLIDE_TICKS = 11;
  private static final int BOUNCE_TICKS = 8;
  private static final int TRAIL_TICKS = 7;
  private static final int ARC_STEPS = 16;

  /** Glass widens what is in it, so a ball there is drawn this much narrower, and looks round. */
  private static final double IN_GLASS = 0.87;

  final char color;

  /** The height of the tubes. */
  private final double mouth;

  /** Turns it, so that no two show the same strokes. */
  private final Transform turn;

  private final Deque<Vec3> trail = new ArrayDeque<>();
  private Vec3 place;
  private List<Vec3> path;
  private int length;
  private int elapsed;
  private boolean lands;

  /** Whether it is in the player's hand, and so in no tube's way. */
  private boolean carried;

  Ball(char color, Vec3 place, double twist, double mouth) {
    this.mouth = mouth;
    this.color = color;
    this.place = place;
    turn = Transform.IDENTITY.rotateZ(0.9 * Math.sin(twist)).rotateX(-0.35).rotateY(twist);
    path = List.of(place);
  }

  /** A point on the parabola between two places, from 0 to 1. */
  private static Vec3 arc(Vec3 from, Vec3 to, double share) {
    double rise = Math.min(1.3, 0.3 * to.minus(from).length());
    return from.mix(to, share).plus(Vec3.UP.times(4 * rise * share * (1 - share)));
  }

  /** Goes to a place in or over a tube: up out of its own, across, and down. */
  void sendTo(Vec3 goal) {
    List<Vec3> way = new ArrayList<>(List.of(place));
    boolean crosses = Math.hypot(goal.x() - place.x(), goal.z() - place.z()) > 1e-6;
    if (crosses) {
      double hover = mouth + Rack.LIFT;
      Vec3 out = carried || place.y() > hover ? place : Vec3.of(place.x(), hover, place.z());
      for (int step = 0; step <= ARC_STEPS; step++) {
        way.add(arc(out, Vec3.of(goal.x(), hover, goal.z()), (double) step / ARC_STEPS));
      }
    }
    way.add(goal);
    path = way;
    length = crosses ? FLIGHT_TICKS : SLIDE_TICKS;
    elapsed = 0;
    lands = goal.y() < mouth;
    carried = false;
  }

  /** Holds back for so many ticks the journey that it was just sent on. */
  void delay(int ticks) {
    elapsed = -ticks;
  }

  boolean delayed() {
    return elapsed < 0;
  }

  /** Is there at once, and at rest. */
  void putAt(Vec3 goal) {
    place = goal;
    path = List.of(goal);
    length = 0;
    elapsed = 0;
    lands = false;
    carried = false;
    trail.clear();
  }

  /** Follows a pointer. */
  void carryTo(Vec3 goal) {
    path = List.of(place, goal);
    carried = true;
    lands = false;
  }

  void tick() {
    Vec3 before = place;
    Vec3 goal = path.get(path.size() - 1);
    if (carried) {
      place = goal.minus(place).length() < 1e-3 ? goal : place.mix(goal, 0.45);
    } else if (!still()) {
      elapsed++;
      double t = Ease.clamp((double) elapsed / length);
      double bounce = lands ? Ease.clamp((double) (elapsed - length) / BOUNCE_TICKS) : 0;
      // A falling ball arrives at speed, and a rising one slows to a stop.
      place =
          along(lands ? t * (0.35 + 0.65 * t) : Ease.out(t))
              .plus(Vec3.UP.times(0.5 * bounce * (1 - bounce)));
    }
    if (place.minus(before).length() > 0.02
        && (carried || (path.size() > 2 && elapsed <= length))) {
      trail.addFirst(before);
      if (trail.size() > TRAIL_TICKS) {
        trail.removeLast();
      }
    } else {
      trail.pollLast();
      trail.pollLast();
    }
  }

  boolean still() {
    return !carried && elapsed >= length + (lands ? BOUNCE_TICKS : 0);
  }

  Vec3 place() {
    return place;
  }

  Transform transform() {
    double width =
        carried ? 1 : Ease.mix(IN_GLASS, 1, Ease.clamp(place.y() - mouth + Rack.BALL_RADIUS));
    return Transform.at(place).scale(width, 1, width).times(turn);
  }

  /** Where it has lately been, from here back. Fewer than three places make no trail. */
  List<Vec3> trail() {
    return trail.isEmpty()
        ? List.of(place)
        : Stream.concat(Stream.of(place), trail.stream()).toList();
  }

  private Vec3 along(double share) {
    double left = 0;
    for (int i = 1; i < path.size(); i++) {
      left += share * path.get(i).minus(path.get(i - 1)).length();
    }
    for (int i = 1; i < path.size() && share < 1; i++) {
      Vec3 step = path.get(i).minus(path.get(i - 1));
      if (left < step.length()) {
        return path.get(i - 1).plus(step.times(left / step.length()));
      }
      left -= step.length();
    }
    return path.get(path.size() - 1);
  }
}
