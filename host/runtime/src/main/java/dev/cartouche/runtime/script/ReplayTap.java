package dev.cartouche.runtime.script;

import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.spi.Data;
import org.jspecify.annotations.Nullable;

/** Starts a game as it was recorded, and keeps the replay from changing what is the player's. */
final class ReplayTap extends LinkTap {
  private final Request.Start recorded;
  private boolean keepsSaves;

  ReplayTap(GameLink link, Request.Start recorded) {
    super(link);
    this.recorded = recorded;
  }

  @Override
  public void send(Request request) {
    if (request instanceof Request.Start own) {
      // Someone else's recording must not replace the player's own progress.
      keepsSaves = own.save().equals(recorded.save()) || own.save().equals(Data.empty());
      // The game will not write again the parts that it starts with.
      keepsSaves &= own.parts().equals(recorded.parts());
    }
    super.send(request instanceof Request.Start ? recorded : request);
  }

  @Override
  public @Nullable Reply poll() {
    Reply reply = super.poll();
    while (isDropped(reply)) {
      reply = super.poll();
    }
    return reply;
  }

  /** What came of a dialog or of the settings is in the recording already. */
  private boolean isDropped(@Nullable Reply reply) {
    return reply instanceof Reply.Mute
        || reply instanceof Reply.OpenSettings
        || reply instanceof Reply.AskForFile
        || (!keepsSaves && (reply instanceof Reply.Saved || reply instanceof Reply.Status));
  }
}
