package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.remote.Progress;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Function;

/** A download's progress, on one line of a terminal that is wiped afterwards. */
final class ProgressBar implements Progress {
  private static final int CELLS = 24;
  private static final int LONGEST_NAME = 28;

  private final PrintWriter out;
  private String shown = "";

  ProgressBar(PrintWriter out) {
    this.out = out;
  }

  /** A pipe or a log gets no bar. */
  @SuppressWarnings("SystemConsoleNull") // jvm.options keeps it null there on every Java.
  static <T> T during(Function<Progress, T> download) {
    if (System.console() == null) {
      return download.apply(Progress.UNSEEN);
    }
    ProgressBar bar = new ProgressBar(Terminal.ERR);
    try {
      return download.apply(bar);
    } finally {
      bar.show("");
    }
  }

  @Override
  public void at(String what, long bytes, long total) {
    int full = total > 0 ? (int) (CELLS * Math.min(bytes, total) / total) : 0;
    show(
        String.format(
            Locale.ROOT,
            "[%s%s] %s%.1f MB  %s",
            "#".repeat(full),
            "-".repeat(CELLS - full),
            total > 0 ? 100 * bytes / total + "%  " : "",
            bytes / 1e6,
            SafeText.line(what, LONGEST_NAME)));
  }

  private void show(String line) {
    if (!line.equals(shown)) {
      out.print("\r" + " ".repeat(shown.length()) + "\r" + line);
      out.flush();
      shown = line;
    }
  }
}
