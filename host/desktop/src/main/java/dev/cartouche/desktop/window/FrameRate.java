package dev.cartouche.desktop.window;

import java.util.Optional;

/** Averages frames over half-seconds, which is about as fast as a figure can be read. */
final class FrameRate {
  private static final long SPAN_NANOS = 500_000_000;

  /**
   * One span's figures.
   *
   * @param frameMillis the mean time from reading input to showing the frame, without the wait
   */
  record Reading(double perSecond, double frameMillis) {}

  private long spanStart;
  private long busyNanos;
  private int frames;

  FrameRate(long nowNanos) {
    spanStart = nowNanos;
  }

  /** Counts a frame, and gives a reading if it completes a span. */
  Optional<Reading> count(long beganNanos, long endedNanos) {
    frames++;
    busyNanos += endedNanos - beganNanos;
    long span = endedNanos - spanStart;
    if (span < SPAN_NANOS) {
      return Optional.empty();
    }
    Reading reading = new Reading(frames * 1e9 / span, busyNanos / 1e6 / frames);
    spanStart = endedNanos;
    busyNanos = 0;
    frames = 0;
    return Optional.of(reading);
  }
}
