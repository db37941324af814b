package dev.cartouche.core.host;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Input;

/** A file that the player has dropped, picked or named. */
public interface PickedFile {
  String name();

  /** Where it is, in the platform's own terms. */
  String location();

  /** Reads it, or throws a {@link Refusal}. */
  Input.File read();
}
