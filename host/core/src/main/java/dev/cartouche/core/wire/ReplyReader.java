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
      ReplyKind kind = in.choice(ReplyKind.ALL);
      switch (kind) {
        case MESH -> resources.receiveMesh();
        case IMAGE -> resources.receiveImage();
        case SOUND -> resources.receiveSound();
        case FONT -> resources.receiveFont();
        case FREE -> resources.free();
        default -> {
          return reply(kind);
        }
      }
    }
    return null;
  }

  /** The size on the wire of the reply just read. */
  public int lastSize() {
    return in.size();
  }

  private Reply reply(ReplyKind kind) {
    return switch (kind) {
      case STEPPED -> {
        DrawingReader frame = new DrawingReader(in, resources);
        yield new Reply.Stepped(
            in.flag() ? frame.drawing() : null,
            in.flag() ? new Regions(in.each(frame::region)) : null);
      }
      case LOADING -> new Reply.Loading();
      case DECODED -> new Reply.Decoded(in.image());
      case LOADED -> new Reply.Loaded(in.integer());
      case WAITING -> new Reply.Waiting(in.flag());
      case FAILED -> new Reply.Failed(in.text());
      case PLAY -> new Reply.Play(sound(), in.number(), in.number(), in.number());
      case MUSIC -> new Reply.Music(in.flag() ? sound() : null, in.number(), in.number());
      case START_QUEUE -> new Reply.StartQueue(in.sound(), in.number(), in.number());
      case NEXT_PIECE -> new Reply.NextPiece(in.sound());
      case MUTE -> new Reply.Mute(in.flag());
      case VIBRATE -> new Reply.Vibrate(in.each(in::integer));
      case SAVED -> new Reply.Saved(in.text(), DataCodec.read(in));
      case STATUS -> new Reply.Status(in.text(), in.text());
      case OPEN_SETTINGS -> new Reply.OpenSettings();
      case ASK_FOR_FILE -> new Reply.AskForFile();
      case SAVE_TOO_LARGE -> new Reply.SaveTooLarge();
      case LEAVE -> new Reply.Leave();
      default -> throw new IllegalArgumentException(kind + " is not a reply");
    };
  }

  private Sound sound() {
    return resources.named(Sound.class);
  }
}
