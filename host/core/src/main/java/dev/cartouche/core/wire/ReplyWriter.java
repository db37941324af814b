package dev.cartouche.core.wire;

import dev.cartouche.spi.Sound;
import java.io.IOException;
import java.io.OutputStream;

/** The guest's end of the pipe to the host. It belongs to the game thread. */
public final class ReplyWriter {
  private final OutputStream stream;
  private final PacketWriter out = new PacketWriter();
  private final SentResources resources;

  public ReplyWriter(OutputStream stream) {
    this.stream = stream;
    this.resources = new SentResources(stream);
  }

  public void write(Reply reply) throws IOException {
    encode(reply);
    out.sendTo(stream);
    if (reply instanceof Reply.Stepped) {
      resources.sweep();
    }
    stream.flush();
  }

  private void encode(Reply reply) {
    if (reply instanceof Reply.Stepped stepped) {
      out.begin(ReplyKind.STEPPED);
      DrawingWriter frame = new DrawingWriter(out, resources);
      frame.optional(stepped.drawing(), frame::drawing);
      frame.optional(stepped.regions(), regions -> out.each(regions.all(), frame::region));
    } else if (reply instanceof Reply.Loading) {
      out.begin(ReplyKind.LOADING);
    } else if (reply instanceof Reply.Decoded decoded) {
      out.begin(ReplyKind.DECODED);
      out.image(decoded.image());
    } else if (reply instanceof Reply.Loaded loaded) {
      out.begin(ReplyKind.LOADED);
      out.integer(loaded.saveSchema());
    } else if (reply instanceof Reply.Waiting waiting) {
      out.begin(ReplyKind.WAITING);
      out.flag(waiting.waiting());
    } else if (reply instanceof Reply.Failed failed) {
      out.begin(ReplyKind.FAILED);
      out.text(failed.cause());
    } else if (reply instanceof Reply.Play play) {
      out.begin(ReplyKind.PLAY);
      out.integer(resources.idOf(play.sound()));
      out.numbers(play.gain(), play.pitch(), play.pan());
    } else if (reply instanceof Reply.Music music) {
      out.begin(ReplyKind.MUSIC);
      Sound loop = music.loop();
      out.flag(loop != null);
      if (loop != null) {
        out.integer(resources.idOf(loop));
      }
      out.numbers(music.gain(), music.fadeSeconds());
    } else if (reply instanceof Reply.StartQueue start) {
      // A piece is heard once, so the host does not keep it as a resource.
      out.begin(ReplyKind.START_QUEUE);
      out.sound(start.first());
      out.numbers(start.gain(), start.fadeSeconds());
    } else if (reply instanceof Reply.NextPiece next) {
      out.begin(ReplyKind.NEXT_PIECE);
      out.sound(next.piece());
    } else if (reply instanceof Reply.Mute mute) {
      out.begin(ReplyKind.MUTE);
      out.flag(mute.muted());
    } else if (reply instanceof Reply.Vibrate vibrate) {
      out.begin(ReplyKind.VIBRATE);
      out.each(vibrate.millis(), out::integer);
    } else if (reply instanceof Reply.Saved saved) {
      out.begin(ReplyKind.SAVED);
      out.text(saved.part());
      try {
        DataCodec.write(out, saved.document());
      } catch (PacketWriter.Overflow e) {
        encode(new Reply.SaveTooLarge());
      }
    } else if (reply instanceof Reply.SaveTooLarge) {
      out.begin(ReplyKind.SAVE_TOO_LARGE);
    } else if (reply instanceof Reply.Status status) {
      out.begin(ReplyKind.STATUS);
      out.text(status.today());
      out.text(status.fromTomorrow());
    } else if (reply instanceof Reply.OpenSettings) {
      out.begin(ReplyKind.OPEN_SETTINGS);
    } else if (reply instanceof Reply.AskForFile) {
      out.begin(ReplyKind.ASK_FOR_FILE);
    } else {
      out.begin(ReplyKind.LEAVE);
    }
  }
}
