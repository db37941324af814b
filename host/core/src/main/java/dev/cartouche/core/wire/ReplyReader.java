package dev.cartouche.core.wire;

import dev.cartouche.core.frame.Regions;
import dev.cartouche.spi.Sound;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The host's end of the pipe from a guest. It belongs to one thread. */
public final class ReplyReader {
  private final PacketReader in;
  private final ReceivedResources resources;

  public ReplyReader(InputStream stream) {
    in = new PacketReader(stream);
    resources = new ReceivedResources(in);
  }

  /**
   * Waits for the next reply; null once the guest has gone.
   *
   * @throws RuntimeException if the guest sent nonsense or went past a limit
   */
  public @Nullable Reply read() throws IOException {
    while (in.next()) {
      switch (in.choice(ReplyKind.ALL)) {
        case MESH -> resources.receiveMesh();
        case IMAGE -> resources.receiveImage();
        case SOUND -> resources.receiveSound();
        case FREE -> resources.free();
        case STEPPED -> {
          DrawingReader frame = new DrawingReader(in, resources);
          return new Reply.Stepped(
              in.flag() ? frame.drawing() : null,
              in.flag() ? new Regions(in.each(frame::region)) : null);
        }
        case LOADED -> {
          return new Reply.Loaded(in.integer());
        }
        case WAITING -> {
          return new Reply.Waiting(in.flag());
        }
        case FAILED -> {
          return new Reply.Failed(in.text());
        }
        case PLAY -> {
          return new Reply.Play(sound(), in.number(), in.number(), in.number());
        }
        case MUSIC -> {
          return new Reply.Music(in.flag() ? sound() : null, in.number(), in.number());
        }
        case MUTE -> {
          return new Reply.Mute(in.flag());
        }
        case VIBRATE -> {
          return new Reply.Vibrate(in.each(in::integer));
        }
        case SAVED -> {
          return new Reply.Saved(DataCodec.read(in));
        }
        case LEAVE -> {
          return new Reply.Leave();
        }
      }
    }
    return null;
  }

  /** The size on the wire of the reply just read. */
  public int lastSize() {
    return in.size();
  }

  private Sound sound() {
    return resources.named(Sound.class);
  }
}
