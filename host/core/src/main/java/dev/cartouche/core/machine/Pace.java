package dev.cartouche.core.machine;

import dev.cartouche.core.wire.Request.Want;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.ObjIntConsumer;

/** How a machine's time relates to a game's work. */
public enum Pace {
  /** A player's: a late game is not waited for, and its last frame stays up. */
  REAL_TIME(false, () -> new Random().nextLong()) {
    @Override
    void advance(int ticks, ObjIntConsumer<Want> step) {
      step.accept(Want.DRAWING, ticks);
    }

    @Override
    void catchUp(Runnable draw) {}
  },

  /** A script's: every tick is a step, and the game draws only when the picture is wanted. */
  LOCKSTEP(true, () -> 0) {
    @Override
    void advance(int ticks, ObjIntConsumer<Want> step) {
      step.accept(Want.NOTHING, Math.min(ticks, 1));
      for (int tick = 1; tick < ticks; tick++) {
        step.accept(Want.NOTHING, 1);
      }
    }

    @Override
    void catchUp(Runnable draw) {
      draw.run();
    }
  };

  /** Whether time stands still while a game's background jobs run. */
  final boolean awaitsJobs;

  @SuppressWarnings("ImmutableEnumChecker") // Neither has any state.
  final LongSupplier seeds;

  Pace(boolean awaitsJobs, LongSupplier seeds) {
    this.awaitsJobs = awaitsJobs;
    this.seeds = seeds;
  }

  abstract void advance(int ticks, ObjIntConsumer<Want> step);

  /** The picture is about to be needed. */
  abstract void catchUp(Runnable draw);
}
