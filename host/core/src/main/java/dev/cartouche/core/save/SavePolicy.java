package dev.cartouche.core.save;

import dev.cartouche.spi.Data;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Holds back what a game saves until it has proved sound, so that an update that dies before its
 * first frame leaves the save as the last version had it.
 */
public final class SavePolicy {
  private final SaveSlot slot;
  private boolean proven;
  private final Map<String, Data> held = new LinkedHashMap<>();

  public SavePolicy(SaveSlot slot) {
    this.slot = slot;
  }

  public void offer(String part, Data document) {
    if (proven) {
      slot.write(part, document);
    } else {
      held.remove(part);
      held.put(part, document);
    }
  }

  public void refuseTooLarge() {
    slot.refuseTooLarge();
  }

  public void prove() {
    proven = true;
    held.forEach(slot::write);
    held.clear();
  }
}
