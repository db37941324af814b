package dev.cartouche.runtime.machine;

import dev.cartouche.core.machine.Pace;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.process.Patience;
import dev.cartouche.runtime.store.Scheduler;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** All that differs between a machine in a window and one in a script. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
public enum Timing {
  /**
   * Covers wait for the window's first frame, and the spare until the shelf is well on screen. A
   * jar that is still being copied in is not shown as refused.
   */
  WINDOW(Pace.REAL_TIME, Scheduler.Threaded::new, Patience.OfWindow::new, 2, 8, Jar::isArriving),

  /** Nothing depends on the real clock, and there is no spare. */
  SCRIPT(Pace.LOCKSTEP, Scheduler.Inline::new, Patience.OfScript::new, -1, -1, jar -> false);

  final Pace pace;
  final Supplier<Scheduler> scheduler;
  final Supplier<Patience> patience;
  final int framesBeforeCovers;
  final int framesBeforeSpare;
  final Predicate<Jar> hides;

  Timing(
      Pace pace,
      Supplier<Scheduler> scheduler,
      Supplier<Patience> patience,
      int framesBeforeCovers,
      int framesBeforeSpare,
      Predicate<Jar> hides) {
    this.pace = pace;
    this.scheduler = scheduler;
    this.patience = patience;
    this.framesBeforeCovers = framesBeforeCovers;
    this.framesBeforeSpare = framesBeforeSpare;
    this.hides = hides;
  }
}
