package dev.cartouche.testkit;

import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;

/** A save of schema 1 that is only kept in memory, for testing how a game reads and writes one. */
public final class MemorySave implements Save {
  private Data document = Data.empty();

  private MemorySave() {}

  /** One that has never been written. */
  public static MemorySave empty() {
    return new MemorySave();
  }

  @Override
  public Data read() {
    return document;
  }

  @Override
  public int schema() {
    return 1;
  }

  @Override
  public void write(Data changed) {
    document = changed;
  }
}
