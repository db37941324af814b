package dev.cartouche.core.machine;

import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one running game asks of the host's own screens. A card or a dialog costs it a press of the
 * player's, so that it cannot hold them in one.
 */
final class GameRequests {
  private final Consumer<Reply.Status> status;
  private boolean pressed;
  private boolean wantsSettings;
  private boolean wantsFile;
  private @Nullable PickedFile picked;

  GameRequests(Consumer<Reply.Status> status) {
    this.status = status;
  }

  void sent(List<Input> inputs) {
    pressed |= inputs.stream().anyMatch(GameRequests::isPress);
  }

  /** Ignores a reply that is not such a request. */
  void accept(Reply reply) {
    if (reply instanceof Reply.Status line) {
      status.accept(line);
    } else if (pressed
        && (reply instanceof Reply.OpenSettings || reply instanceof Reply.AskForFile)) {
      pressed = false;
      wantsSettings |= reply instanceof Reply.OpenSettings;
      wantsFile |= reply instanceof Reply.AskForFile;
    }
  }

  boolean takeSettings() {
    boolean wanted = wantsSettings;
    wantsSettings = false;
    return wanted;
  }

  Optional<Consumer<PickedFile>> takeFileRequest() {
    boolean wanted = wantsFile;
    wantsFile = false;
    return wanted ? Optional.of(this::pick) : Optional.empty();
  }

  synchronized Optional<PickedFile> takePicked() {
    Optional<PickedFile> file = Optional.ofNullable(picked);
    picked = null;
    return file;
  }

  private synchronized void pick(PickedFile file) {
    picked = file;
  }

  private static boolean isPress(Input input) {
    return (input instanceof Input.Point point && point.phase() == Input.Phase.DOWN)
        || (input instanceof Input.Keystroke key && key.down() && !key.repeat())
        || (input instanceof Input.PadButton button && button.down());
  }
}
