package dev.cartouche.runtime.process;

import dev.cartouche.core.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.lang.System.Logger.Level;
import java.nio.charset.StandardCharsets;

/** Carries what a guest prints into the host's log, dropping the excess of a flood. */
final class GuestLog {
  private static final int LONGEST_LINE = 1000;
  private static final double BURST_LINES = 400;
  private static final double LINES_A_SECOND = 20;

  private final Diagnostics author;
  private volatile String name = "guest";
  private volatile boolean outOfMemory;
  private double allowance = BURST_LINES;
  private long lastLine = System.nanoTime();
  private long dropped;

  GuestLog(Diagnostics author) {
    this.author = author;
  }

  void name(String cartridgeId) {
    name = cartridgeId;
  }

  /** Whether the JVM said that it ran out of heap. */
  boolean sawOutOfMemory() {
    return outOfMemory;
  }

  /** Runs until the stream ends. */
  void drain(InputStream stream) {
    StringBuilder line = new StringBuilder();
    char[] chunk = new char[8192];
    try (Reader in = new InputStreamReader(stream, StandardCharsets.UTF_8)) {
      for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
        for (int i = 0; i < count; i++) {
          if (chunk[i] == '\n') {
            accept(line);
          } else if (line.length() <= LONGEST_LINE) {
            line.append(chunk[i]);
          }
        }
      }
    } catch (IOException e) {
      // The guest was ended while this was reading.
    }
    accept(line);
    reportDropped();
  }

  private void accept(StringBuilder pending) {
    if (pending.isEmpty()) {
      return;
    }
    outOfMemory |= pending.indexOf("Terminating due to java.lang.OutOfMemoryError") >= 0;
    // An author hears it all, or logging on every frame would crowd out the stack trace after it.
    if (author.isHeard()) {
      author.output().accept(plain(pending));
    }
    long now = System.nanoTime();
    allowance = Math.min(BURST_LINES, allowance + (now - lastLine) / 1e9 * LINES_A_SECOND);
    lastLine = now;
    if (allowance < 1) {
      dropped++;
    } else {
      allowance--;
      reportDropped();
      String line = plain(pending);
      logger()
          .log(
              line.startsWith("SEVERE ")
                  ? Level.ERROR
                  : line.startsWith("WARNING ") ? Level.WARNING : Level.INFO,
              line);
    }
    pending.setLength(0);
  }

  private static String plain(StringBuilder line) {
    return SafeText.line(line.toString(), LONGEST_LINE).stripTrailing();
  }

  private void reportDropped() {
    if (dropped > 0) {
      logger().log(Level.INFO, "(" + dropped + " lines left out)");
      dropped = 0;
    }
  }

  private System.Logger logger() {
    return System.getLogger("cartridge." + name);
  }
}
