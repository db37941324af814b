package dev.cartouche.guest;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.logging.LogManager;

/** Lets a game's logging below INFO through, while its author is listening. */
final class VerboseLogging {
  /** The JDK's own loggers stay as they were, since they would drown the game's. */
  private static final String LEVELS =
      """
      handlers = java.util.logging.ConsoleHandler
      java.util.logging.ConsoleHandler.level = ALL
      .level = ALL
      java.level = INFO
      javax.level = INFO
      jdk.level = INFO
      sun.level = INFO
      com.sun.level = INFO
      """;

  private VerboseLogging() {}

  static void turnOn() throws IOException {
    LogManager.getLogManager()
        .readConfiguration(new ByteArrayInputStream(LEVELS.getBytes(StandardCharsets.UTF_8)));
  }
}
