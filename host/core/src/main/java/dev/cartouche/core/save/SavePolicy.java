package dev.cartouche.core.save;

import dev.cartouche.spi.Data;
import org.jspecify.annotations.Nullable;

/**
 * Holds back what a game saves until it has proved sound, so that an update that dies before its
 * first frame leaves the save as the last version had it.
 */
public final class SavePolicy {
  private final SaveSlot slot;
  private boolean proven;
  private @Nullable Data held;

  public SavePolicy(SaveSlot slot) {
    this.slot = slot;
  }

  public void offer(Data document) {
    held = proven ? null : document;
    if (proven) {
      slot.write(document);
    }
  }

  public void refuseTooLarge() {
    slot.refuseTooLarge();
  }

  public void prove() {
    proven = true;
    if (held != null) {
      offer(held);
    }
  }
}
