package dev.cartouche.runtime.machine;

import dev.cartouche.core.machine.Pace;
import dev.cartouche.core.port.Locality;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.process.Patience;
import dev.cartouche.runtime.store.Scheduler;
import dev.cartouche.spi.Data;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** All that differs between a machine in a window and one in a script. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
public enum Timing {
  /**
   * Covers wait for the window's first frame, and the spare until the shelf is well on screen. A
   * jar that is still being copied in is not shown as refused.
   */
  WINDOW(Pace.REAL_TIME, Scheduler.Threaded::new, Patience.OfWindow::new, 2, 8, Jar::isArriving) {
    @Override
    Locality locality() {
      TimeZone zone = TimeZone.getDefault();
      return new Locality(
          Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag(),
          () -> {
            long now = System.currentTimeMillis();
            return (int) TimeUnit.MILLISECONDS.toDays(now + zone.getOffset(now));
          });
    }
  },

  /** Nothing depends on the real clock, and there is no spare. */
  SCRIPT(Pace.LOCKSTEP, Scheduler.Inline::new, Patience.OfScript::new, -1, -1, jar -> false) {
    @Override
    Locality locality() {
      return Locality.FIXED;
    }

    /** A script expects the same words, whatever language the player has chosen. */
    @Override
    Data overrides(Data given) {
      return given.has(Setting.LANGUAGE.key()) ? given : given.with(Setting.LANGUAGE.key(), "");
    }
  };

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

  abstract Locality locality();

  Data overrides(Data given) {
    return given;
  }
}
