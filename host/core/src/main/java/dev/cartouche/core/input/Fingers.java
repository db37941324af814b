package dev.cartouche.core.input;

import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Phase;
import dev.cartouche.core.wire.Input.Tip;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Fingers on a touch screen, in dp. Each is a pointer until two of them spread or close: then both
 * are cancelled, and they pinch until one lifts.
 */
public final class Fingers {
  /** How far the gap must change to be a pinch rather than two unsteady taps. */
  private static final double PINCH_SLOP = 12;

  /** A finger as the platform knows it: its number is unique only on its own screen. */
  public record Touch(long device, long finger) {}

  private static final class Finger {
    final int id;
    double x;
    double y;
    boolean cancelled;

    Finger(int id, double x, double y) {
      this.id = id;
      this.x = x;
      this.y = y;
    }
  }

  private final Consumer<Input> out;
  private final Map<Touch, Finger> held = new LinkedHashMap<>();
  private double gap;

  public Fingers(Consumer<Input> out) {
    this.out = out;
  }

  public boolean touching() {
    return !held.isEmpty();
  }

  public void down(Touch touch, double x, double y) {
    // Some drivers lose a lift, and reuse the number.
    end(touch, Phase.CANCEL, x, y);
    Finger finger = new Finger(freeId(), x, y);
    held.put(touch, finger);
    send(Phase.DOWN, finger);
    gap = measureGap();
  }

  public void move(Touch touch, double x, double y) {
    Finger finger = held.get(touch);
    if (finger == null) {
      return;
    }
    finger.x = x;
    finger.y = y;
    if (held.size() != 2 || !pinch()) {
      send(Phase.MOVE, finger);
    }
  }

  public void end(Touch touch, Phase phase, double x, double y) {
    Finger finger = held.remove(touch);
    if (finger != null) {
      finger.x = x;
      finger.y = y;
      send(phase, finger);
      gap = measureGap();
    }
  }

  /** Drops every finger without a word, for when the game has already been told. */
  public void forget() {
    held.clear();
  }

  private boolean pinch() {
    Iterator<Finger> pair = held.values().iterator();
    Finger first = pair.next();
    Finger second = pair.next();
    double now = measureGap();
    if (!first.cancelled && Math.abs(now - gap) < PINCH_SLOP) {
      return false;
    }
    for (Finger finger : held.values()) {
      send(Phase.CANCEL, finger);
      finger.cancelled = true;
    }
    out.accept(new Input.Pinch((first.x + second.x) / 2, (first.y + second.y) / 2, now / gap));
    gap = now;
    return true;
  }

  /** The distance between the first two fingers; never so small that it cannot be divided by. */
  private double measureGap() {
    if (held.size() < 2) {
      return 1;
    }
    Iterator<Finger> pair = held.values().iterator();
    Finger first = pair.next();
    Finger second = pair.next();
    return Math.max(1, Math.hypot(first.x - second.x, first.y - second.y));
  }

  /** Ids start from 1, since 0 is the mouse. */
  private int freeId() {
    return 1 + held.values().stream().mapToInt(finger -> finger.id).max().orElse(0);
  }

  private void send(Phase phase, Finger finger) {
    if (!finger.cancelled) {
      out.accept(new Input.Point(phase, Tip.FINGER, finger.id, finger.x, finger.y));
    }
  }
}
