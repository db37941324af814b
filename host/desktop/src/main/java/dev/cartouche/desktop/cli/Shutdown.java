package dev.cartouche.desktop.cli;

import dev.cartouche.desktop.log.LogQueue;
import org.jspecify.annotations.Nullable;

/** What happens as the process ends, by itself or on a signal. One hook keeps the log last. */
final class Shutdown {
  private static volatile @Nullable Runnable pending;

  private Shutdown() {}

  static void install() {
    Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::finish, "shutdown"));
  }

  /** Does the work; if a signal comes in the meantime, the cleanup runs on another thread. */
  static void guard(Runnable work, Runnable cleanup) {
    pending = cleanup;
    try {
      work.run();
    } finally {
      pending = null;
    }
  }

  private static void finish() {
    try {
      Runnable cleanup = pending;
      if (cleanup != null) {
        cleanup.run();
      }
    } finally {
      LogQueue.shared().finish();
    }
  }
}
