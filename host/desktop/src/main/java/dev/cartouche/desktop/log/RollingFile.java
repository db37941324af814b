package dev.cartouche.desktop.log;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.appender.AppenderLoggingException;
import org.apache.logging.log4j.core.appender.RollingFileAppender;
import org.apache.logging.log4j.core.appender.rolling.DefaultRolloverStrategy;
import org.apache.logging.log4j.core.appender.rolling.SizeBasedTriggeringPolicy;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.NullConfiguration;
import org.apache.logging.log4j.core.impl.Log4jLogEvent;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.apache.logging.log4j.message.SimpleMessage;
import org.apache.logging.log4j.status.StatusLogger;

/**
 * Log4j's rolling file, and the only class that loads Log4j. The appender is built in code, which
 * spares the search for a configuration. A message is passed as plain text, never as a pattern.
 */
final class RollingFile implements AutoCloseable {
  private static final String LAYOUT = "%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level %logger: %message%n";
  private static final String FILE_SIZE = "1 MB";
  private static final String OLD_FILES = "4";

  private final RollingFileAppender appender;

  RollingFile(Path file) throws IOException {
    // Log4j reports a file it cannot open on the console, with a stack trace.
    Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
    Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND).close();
    StatusLogger.getLogger().getFallbackListener().setLevel(Level.OFF);

    Configuration configuration = new NullConfiguration();
    String literalFolder = folder.toString().replace('\\', '/').replace("%", "%%");
    appender =
        RollingFileAppender.newBuilder()
            .setName("file")
            .setConfiguration(configuration)
            .setFileName(file.toString())
            .setFilePattern(literalFolder.replace("${", "$${") + "/cartouche.%i.log")
            .setPolicy(SizeBasedTriggeringPolicy.createPolicy(FILE_SIZE))
            .setStrategy(
                DefaultRolloverStrategy.newBuilder()
                    .setConfig(configuration)
                    .setMax(OLD_FILES)
                    .setFileIndex("min")
                    .build())
            .setLayout(
                PatternLayout.newBuilder()
                    .setConfiguration(configuration)
                    .setCharset(StandardCharsets.UTF_8)
                    .setPattern(LAYOUT)
                    .build())
            .build();
    appender.start();
  }

  void write(LogEntry entry) throws IOException {
    Level level =
        switch (entry.level()) {
          case ERROR -> Level.ERROR;
          case WARNING -> Level.WARN;
          default -> Level.INFO;
        };
    try {
      appender.append(
          Log4jLogEvent.newBuilder()
              .setTimeMillis(entry.millis())
              .setLevel(level)
              .setLoggerName(entry.source())
              .setMessage(new SimpleMessage(entry.text()))
              .build());
    } catch (AppenderLoggingException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void close() {
    appender.stop();
  }
}
