package dev.cartouche.web.page;

import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.ReplyReader;
import dev.cartouche.core.wire.Request;
import dev.cartouche.core.wire.RequestCodec;
import dev.cartouche.web.bridge.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Uint8Array;

/** A game in a Web Worker, over the same wire as a guest process. */
final class WorkerLink implements GameLink {
  private final Glue.Worker worker;
  private final ByteArrayOutputStream outgoing = new ByteArrayOutputStream();
  private final RequestCodec.Writer requests = new RequestCodec.Writer(outgoing);
  private final Incoming incoming = new Incoming();
  private final ReplyReader replies = new ReplyReader(incoming);

  /** Reads to the end of one message, and can then be given the next. */
  private static final class Incoming extends ByteArrayInputStream {
    Incoming() {
      super(new byte[0]);
    }

    void refill(byte[] packets) {
      buf = packets;
      pos = 0;
      count = packets.length;
    }
  }

  WorkerLink(Glue.Worker worker) {
    this.worker = worker;
  }

  @Override
  public void send(Request request) {
    try {
      requests.write(request);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    worker.send(Bytes.toJs(outgoing.toByteArray()));
    outgoing.reset();
  }

  @Override
  public @Nullable Reply poll() {
    try {
      Reply reply = replies.read();
      while (reply == null) {
        Uint8Array packets = worker.poll();
        if (packets == null) {
          return worker.getFailure().isEmpty() ? null : new Reply.Failed(worker.getFailure());
        }
        incoming.refill(Bytes.toJava(packets));
        // A slow download is not the game's to answer for.
        reply = packets.getLength() == 0 ? new Reply.Loading() : replies.read();
      }
      return reply;
    } catch (IOException | RuntimeException e) {
      return new Reply.Failed(
          Objects.requireNonNullElse(e.getMessage(), "it sent a damaged message"));
    }
  }

  @Override
  public void close() {
    worker.close();
  }
}
