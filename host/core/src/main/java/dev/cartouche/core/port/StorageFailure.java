package dev.cartouche.core.port;

import dev.cartouche.core.text.Refusal;

/** A refusal whose cause may pass, such as a full disk, so that it is worth trying again. */
public class StorageFailure extends Refusal {
  public StorageFailure(String message) {
    super(message);
  }
}
