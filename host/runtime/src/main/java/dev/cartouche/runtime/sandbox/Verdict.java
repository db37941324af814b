package dev.cartouche.runtime.sandbox;

import dev.cartouche.core.host.Access;
import java.util.List;
import java.util.stream.Stream;

/** What checking a cartridge found. With no breaches it is sandboxed. */
public record Verdict(List<Breach> breaches) {
  /** With the plainest needs first. */
  public Access access() {
    return new Access(
        Stream.of(Reach.values()).map(reach -> reach.words).filter(this::needs).toList());
  }

  public boolean isSandboxed() {
    return breaches.isEmpty();
  }

  private boolean needs(String words) {
    return breaches.stream().anyMatch(breach -> breach.need().equals(words));
  }
}
