package dev.cartouche.runtime.sandbox;

import dev.cartouche.core.host.Access;
import java.util.List;

/** What checking a cartridge found. With no breaches it is sandboxed. */
public record Verdict(List<Breach> breaches) {
  public Access access() {
    return new Access(breaches.stream().map(Breach::need).distinct().toList());
  }

  public boolean isSandboxed() {
    return breaches.isEmpty();
  }
}
