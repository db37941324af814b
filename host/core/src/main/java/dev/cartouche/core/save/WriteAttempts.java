package dev.cartouche.core.save;

import dev.cartouche.core.port.StorageFailure;
import dev.cartouche.core.text.Refusal;
import java.lang.System.Logger.Level;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Runs a storage's writes, and keeps those that failed to try again. The player is told once when a
 * write starts failing, and once when all is written. It belongs to one thread.
 */
public final class WriteAttempts {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.core.save");

  private final Map<Object, Runnable> failed = new LinkedHashMap<>();
  private final Set<Object> reported = new HashSet<>();
  private final Consumer<String> tell;

  public WriteAttempts(Consumer<String> tell) {
    this.tell = tell;
  }

  /** Takes the place of any failed write under the same key. */
  public void run(Object key, Runnable write) {
    failed.remove(key);
    try {
      write.run();
      if (reported.remove(key) && failed.isEmpty()) {
        report(Level.INFO, "Saving works again, and nothing was lost.");
      }
    } catch (Refusal refusal) {
      if (refusal instanceof StorageFailure) {
        failed.put(key, write);
      }
      if (reported.add(key)) {
        report(Level.ERROR, refusal.getMessage());
      }
    }
  }

  public boolean anyFailed() {
    return !failed.isEmpty();
  }

  public void retry() {
    new LinkedHashMap<>(failed).forEach(this::run);
  }

  private void report(Level level, String sentence) {
    LOG.log(level, sentence);
    tell.accept(sentence);
  }
}
