package dev.cartouche.core.machine;

import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import java.util.Optional;

/** Gives the game in the slot what a recording holds, which is already in the game's own units. */
public final class Replayer {
  private final Slot slot;
  private final Layers layers;

  Replayer(Slot slot, Layers layers) {
    this.slot = slot;
    this.layers = layers;
  }

  public void event(Input input) {
    RunningGame game = slot.game();
    if (input instanceof Input.Resize || input instanceof Input.Focus) {
      layers.input(input);
    }
    if (game != null && !(input instanceof Input.Focus)) {
      game.inbox.replay(input);
    }
  }

  /** From now on the game gets none of the player's own choices. */
  public void choices(Choices recorded) {
    Optional.ofNullable(slot.game()).ifPresent(game -> game.inbox.pin(recorded));
  }
}
