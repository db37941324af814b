package dev.cartouche.desktop.log;

/** Sends every {@link System.Logger} to the shared {@link LogQueue}. */
public final class QueueLoggerFinder extends System.LoggerFinder {
  /** For {@link java.util.ServiceLoader}. */
  public QueueLoggerFinder() {}

  @Override
  public System.Logger getLogger(String name, Module module) {
    return new QueueLogger(name, LogQueue.shared());
  }
}
