package dev.cartouche.desktop.log;

/** Sends every {@link System.Logger} to the shared {@link Journal}. */
public final class JournalFinder extends System.LoggerFinder {
  /** For {@link java.util.ServiceLoader}. */
  public JournalFinder() {}

  @Override
  public System.Logger getLogger(String name, Module module) {
    return new JournalLogger(name, Journal.shared());
  }
}
