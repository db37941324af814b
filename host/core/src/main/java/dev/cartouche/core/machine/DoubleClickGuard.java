package dev.cartouche.core.machine;

import dev.cartouche.core.wire.Input;
import org.jspecify.annotations.Nullable;

/**
 * Spots the second half of a double click, which must not answer a question that the first raised.
 */
final class DoubleClickGuard {
  private static final long WITHIN_NANOS = 600_000_000;
  private static final double WITHIN_DP = 12;

  private Input.@Nullable Point last;
  private long lastAt;

  /**
   * Give it every input. True for a press that comes soon after the last, and in the same place.
   */
  boolean isRepeat(Input input, long now) {
    if (!(input instanceof Input.Point press) || press.phase() != Input.Phase.DOWN) {
      return false;
    }
    boolean repeat =
        last != null
            && now - lastAt < WITHIN_NANOS
            && Math.abs(press.x() - last.x()) + Math.abs(press.y() - last.y()) < WITHIN_DP;
    last = press;
    lastAt = now;
    return repeat;
  }
}
