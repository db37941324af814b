package dev.cartouche.desktop.window;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.cartouche.core.machine.Machine;
import dev.cartouche.render.Renderer;

/**
 * Gives memory back once a game has loaded. Its textures pass through several copies on their way
 * in, and the collector by itself would keep the room that they took.
 */
final class MemoryTrimmer {
  /** Long enough for the rest of what a game is sending to arrive. */
  private static final long CALM = MILLISECONDS.toNanos(1500);

  /** A collection can cost a frame, so it waits until the heap has grown by this factor. */
  private static final double GROWTH = 1.05;

  private final Runtime java = Runtime.getRuntime();
  private final Machine machine;
  private final Renderer renderer;
  private final RendererWarmUp warmUp;
  private long tidyHeap;
  private long heap;
  private long changedAt;
  private boolean wasPlaying;

  MemoryTrimmer(Machine machine, Renderer renderer, RendererWarmUp warmUp) {
    this.machine = machine;
    this.renderer = renderer;
    this.warmUp = warmUp;
  }

  void look(long now) {
    boolean playing =
        machine.host().playing().filter(game -> !game.activity().awaitsFirstFrame()).isPresent();
    if (playing != wasPlaying || heap != java.totalMemory()) {
      tidyHeap = playing == wasPlaying ? tidyHeap : 0;
      wasPlaying = playing;
      heap = java.totalMemory();
      changedAt = now;
    } else if (heap > GROWTH * tidyHeap && now - changedAt > CALM) {
      machine.putShelfAway();
      if (playing) {
        warmUp.forget();
      }
      renderer.dropUnused();
      System.gc();
      Natives.trimHeap();
      heap = java.totalMemory();
      tidyHeap = heap;
    }
  }
}
