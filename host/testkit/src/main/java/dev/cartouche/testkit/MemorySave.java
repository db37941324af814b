package dev.cartouche.testkit;

import dev.cartouche.core.wire.SavePart;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A save of schema 1 that is only kept in memory, for testing how a game reads and writes one. */
public final class MemorySave implements Save {
  private final Map<String, Save> parts;
  private Data document = Data.empty();

  private MemorySave(Map<String, Save> parts) {
    this.parts = parts;
  }

  /** One that has never been written. */
  public static MemorySave empty() {
    return new MemorySave(new TreeMap<>());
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

  @Override
  public Save part(String name) {
    return parts.computeIfAbsent(SavePart.checkName(name), key -> new MemorySave(parts));
  }

  @Override
  public List<String> parts() {
    return parts.keySet().stream().filter(name -> !part(name).read().values().isEmpty()).toList();
  }
}
