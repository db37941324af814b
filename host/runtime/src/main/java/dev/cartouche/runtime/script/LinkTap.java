package dev.cartouche.runtime.script;

import dev.cartouche.core.host.Question;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Passes everything on, for a subclass to change what it must. */
public abstract class LinkTap implements GameLink {
  private final GameLink link;

  protected LinkTap(GameLink link) {
    this.link = link;
  }

  @Override
  public void send(Request request) {
    link.send(request);
  }

  @Override
  public @Nullable Reply poll() {
    return link.poll();
  }

  @Override
  public void close() {
    link.close();
  }

  @Override
  public Optional<Question> question() {
    return link.question();
  }

  @Override
  public void allow() {
    link.allow();
  }

  @Override
  public boolean isDebugged() {
    return link.isDebugged();
  }

  @Override
  public void failedToStart(String cause, String notice) {
    link.failedToStart(cause, notice);
  }
}
