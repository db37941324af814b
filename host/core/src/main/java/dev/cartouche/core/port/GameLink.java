package dev.cartouche.core.port;

import dev.cartouche.core.host.Question;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The way to one running game, wherever it runs. A link that breaks replies {@link Reply.Failed}.
 */
public interface GameLink {
  void send(Request request);

  /**
   * The next reply, or null if there is none yet. It is called only while an answer is owed, or
   * after {@link #close}, so a link that is able to wait for one may do so.
   */
  @Nullable Reply poll();

  /** Ends the game. Replies that it had already sent can still be polled. */
  void close();

  /** The access that the game is waiting to be allowed. Until then it gives no reply. */
  default Optional<Question> question() {
    return Optional.empty();
  }

  /** The player has said yes to the {@link #question}. */
  default void allow() {}

  /** Whether a debugger may be holding the game still. */
  default boolean isDebugged() {
    return false;
  }

  /** The game died before its first frame, and the player has been given this notice. */
  default void failedToStart(String cause, String notice) {}
}
