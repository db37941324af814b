package dev.cartouche.desktop.cli;

import dev.cartouche.desktop.log.Journal;
import java.util.concurrent.atomic.AtomicReference;

/** What happens as the process ends, by itself or on a signal. One hook keeps the log last. */
final class Shutdown {
  private static final Runnable NOTHING = () -> {};
  private static final AtomicReference<Runnable> CLEANUP = new AtomicReference<>(NOTHING);

  private Shutdown() {}

  static void install() {
    Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::finish, "shutdown"));
  }

  /** Does the work; if a signal comes in the meantime, the cleanup runs on another thread. */
  static void guard(Runnable work, Runnable cleanup) {
    CLEANUP.set(cleanup);
    try {
      work.run();
    } finally {
      CLEANUP.set(NOTHING);
    }
  }

  private static void finish() {
    try {
      CLEANUP.get().run();
    } finally {
      Journal.shared().finish();
    }
  }
}
