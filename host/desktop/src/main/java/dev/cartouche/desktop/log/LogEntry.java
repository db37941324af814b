package dev.cartouche.desktop.log;

import dev.cartouche.core.text.SafeText;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One thing logged, in text that is safe to write. Only an entry starts at the margin of the file:
 * a message's further lines are marked, so that none can pass for an entry of its own.
 */
record LogEntry(long millis, Level level, String source, String text) {
  private static final int LONGEST_TEXT = 16_000;
  private static final int LONGEST_SOURCE = 200;
  private static final String CONTINUATION = System.lineSeparator() + "    | ";

  static LogEntry now(Level level, String source, String message, @Nullable Throwable thrown) {
    String whole = thrown == null ? message : message + "\n" + trace(thrown);
    String text =
        shortened(whole, LONGEST_TEXT)
            .lines()
            .map(line -> SafeText.escaped(line.replace("\t", "  ")))
            .collect(Collectors.joining(CONTINUATION));
    return new LogEntry(
        System.currentTimeMillis(),
        level,
        SafeText.escaped(shortened(source, LONGEST_SOURCE)),
        text);
  }

  private static String shortened(String text, int longest) {
    return text.length() <= longest ? text : text.substring(0, longest) + "…";
  }

  private static String trace(Throwable thrown) {
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    return trace.toString();
  }
}
