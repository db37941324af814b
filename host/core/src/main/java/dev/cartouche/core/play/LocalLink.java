package dev.cartouche.core.play;

import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.spi.Cartridge;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A game on the caller's own thread. It answers as it is asked, and what it throws is its end. */
public final class LocalLink implements GameLink {
  private final Queue<Reply> replies = new ArrayDeque<>();
  private final Cartridge cartridge;
  private @Nullable Runner runner;

  public LocalLink(Cartridge cartridge) {
    this.cartridge = cartridge;
    replies.add(new Reply.Loaded(cartridge.saveSchema()));
  }

  @Override
  public void send(Request request) {
    try {
      if (request instanceof Request.Start start) {
        runner = new Runner(cartridge, start, FileAssets.NONE, new InlineJobRunner(), replies::add);
      } else if (runner != null) {
        runner.step((Request.Step) request);
      }
    } catch (RuntimeException | StackOverflowError failure) {
      close();
      replies.add(new Reply.Failed(Failures.summary(failure)));
    }
  }

  @Override
  public @Nullable Reply poll() {
    return replies.poll();
  }

  @Override
  public void close() {
    runner = null;
  }
}
