package dev.cartouche.web.worker;

import static java.util.Objects.requireNonNull;

import dev.cartouche.core.media.SoundDecoder;
import dev.cartouche.core.play.Failures;
import dev.cartouche.core.play.FileAssets;
import dev.cartouche.core.play.Runner;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.ReplyWriter;
import dev.cartouche.core.wire.Request;
import dev.cartouche.core.wire.RequestCodec;
import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.web.bridge.Bytes;
import dev.cartouche.web.bridge.ProgramFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Uint8Array;

/** Plays one cartridge over the wire, as {@code worker.js} drives it. */
public final class GameWorker {
  /** What {@code worker.js} calls. */
  interface Calls extends JSObject {
    /** Answers the requests in one message. */
    void receive(Uint8Array message);

    boolean hasWork();

    /** Does one background job. */
    void work();
  }

  private final MessageStream message = new MessageStream();
  private final RequestCodec.Reader requests = new RequestCodec.Reader(message);
  private final ReplyWriter replies = new ReplyWriter(new PageStream());
  private final IdleJobRunner jobs = new IdleJobRunner();
  private @Nullable Cartridge cartridge;
  private @Nullable Runner runner;

  private GameWorker() {}

  /** Called by the main class that the compiler writes for each cartridge. */
  public static void serve(Supplier<Cartridge> provider) {
    GameWorker worker = new GameWorker();
    worker.load(provider);
    publish(
        new Calls() {
          @Override
          public void receive(Uint8Array message) {
            worker.receive(Bytes.toJava(message));
          }

          @Override
          public boolean hasWork() {
            return worker.cartridge != null && worker.jobs.hasWork();
          }

          @Override
          public void work() {
            worker.jobs.runNext();
          }
        });
  }

  private void load(Supplier<Cartridge> provider) {
    try {
      cartridge = provider.get();
      send(new Reply.Loaded(cartridge.saveSchema()));
    } catch (Throwable failure) {
      fail(failure);
    }
  }

  private void receive(byte[] packets) {
    message.refill(packets);
    try {
      while (cartridge != null && message.available() > 0) {
        Request request = requireNonNull(requests.read(), "A message ends inside a packet");
        if (request instanceof Request.Start start) {
          runner = new Runner(cartridge, start, assets(), jobs, this::send);
        } else {
          requireNonNull(runner, "A step came before the start").step((Request.Step) request);
        }
      }
    } catch (Throwable failure) {
      fail(failure);
    }
  }

  /** TeaVM links a decoder only into a game that can call it. */
  private static Assets assets() {
    return new FileAssets(ProgramFiles::open, StbImageDecoder::decode, SoundDecoder::decode);
  }

  private void fail(Throwable failure) {
    cartridge = null;
    send(new Reply.Failed(Failures.summary(failure)));
  }

  private void send(Reply reply) {
    try {
      replies.write(reply);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @JSBody(params = "calls", script = "globalThis.cartoucheGame = calls;")
  private static native void publish(Calls calls);
}
