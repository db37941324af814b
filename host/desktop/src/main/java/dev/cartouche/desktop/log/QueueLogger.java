package dev.cartouche.desktop.log;

import java.lang.System.Logger.Level;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** A logger that keeps INFO and above. */
final class QueueLogger implements System.Logger {
  private final String name;
  private final LogQueue queue;

  QueueLogger(String name, LogQueue queue) {
    this.name = name;
    this.queue = queue;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public boolean isLoggable(Level level) {
    return level != Level.OFF && level.getSeverity() >= Level.INFO.getSeverity();
  }

  @Override
  public void log(
      Level level,
      @Nullable ResourceBundle bundle,
      @Nullable String message,
      @Nullable Throwable thrown) {
    if (isLoggable(level)) {
      queue.add(LogEntry.now(level, name, String.valueOf(message), thrown));
    }
  }

  @Override
  public void log(
      Level level,
      @Nullable ResourceBundle bundle,
      @Nullable String format,
      Object @Nullable ... values) {
    if (isLoggable(level)) {
      queue.add(LogEntry.now(level, name, filled(String.valueOf(format), values), null));
    }
  }

  private static String filled(String format, Object @Nullable [] values) {
    if (values == null || values.length == 0) {
      return format;
    }
    try {
      return new MessageFormat(format, Locale.ROOT).format(values);
    } catch (IllegalArgumentException badFormat) {
      return format + " " + Arrays.toString(values);
    }
  }
}
