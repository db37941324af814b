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
    }
    super.send(request instanceof Request.Start ? recorded : request);
  }

  @Override
  public @Nullable Reply poll() {
    Reply reply = super.poll();
    while (reply instanceof Reply.Mute || (reply instanceof Reply.Saved && !keepsSaves)) {
      reply = super.poll();
    }
    return reply;
  }
}
