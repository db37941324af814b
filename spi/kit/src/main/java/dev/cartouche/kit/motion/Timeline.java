package dev.cartouche.kit.motion;

import java.util.Comparator;
import java.util.PriorityQueue;

/** Actions that wait for their time. Call {@link #tick} on every tick. */
public final class Timeline {
  private record Cue(long due, long order, Runnable action) {}

  private final PriorityQueue<Cue> cues =
      new PriorityQueue<>(Comparator.comparingLong(Cue::due).thenComparingLong(Cue::order));
  private long now;
  private long added;

  /** An empty timeline, at 0 seconds. */
  public Timeline() {}

  /** Runs an action on a later tick. Those due together run in the order they were added. */
  public void after(double seconds, Runnable action) {
    cues.add(new Cue(now + Math.max(1, Ticks.in(seconds)), added++, action));
  }

  public void tick() {
    now++;
    while (!cues.isEmpty() && cues.element().due() <= now) {
      cues.remove().action().run();
    }
  }

  /** Forgets every action that is waiting. */
  public void clear() {
    cues.clear();
  }

  /** Whether no action is waiting. */
  public boolean done() {
    return cues.isEmpty();
  }

  /** The time that has been ticked. */
  public double seconds() {
    return now * Ticks.SECONDS;
  }
}
