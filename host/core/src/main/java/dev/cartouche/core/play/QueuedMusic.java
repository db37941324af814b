package dev.cartouche.core.play;

import dev.cartouche.core.wire.Reply;
import dev.cartouche.spi.Sound;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has a game's queued music composed, in one job at a time, and sends each piece to the host. */
final class QueuedMusic {
  private record Source(Supplier<Sound> pieces, double gain, double fadeSeconds) {}

  private final Jobs jobs;
  private final Consumer<Reply> host;
  private @Nullable Source source;

  /** The rate and channels of the source's first piece, once that has been sent. */
  private int sampleRate;

  private int channels;
  private int sent;
  private int starts;
  private boolean composing;

  QueuedMusic(Jobs jobs, Consumer<Reply> host) {
    this.jobs = jobs;
    this.host = host;
  }

  void start(Supplier<Sound> pieces, double gain, double fadeSeconds) {
    stop();
    source = new Source(pieces, gain, fadeSeconds);
    composeNext();
  }

  void stop() {
    source = null;
    sent = 0;
    starts++;
  }

  /** Does nothing if there is no such music, or a piece is already on its way. */
  void composeNext() {
    Source from = source;
    if (from == null || composing) {
      return;
    }
    composing = true;
    int start = starts;
    jobs.submit(
        from.pieces(),
        piece -> {
          composing = false;
          if (start == starts) {
            send(piece, from);
          } else {
            composeNext();
          }
        });
  }

  private void send(Sound piece, Source from) {
    if (sent++ == 0) {
      host.accept(new Reply.StartQueue(piece, from.gain(), from.fadeSeconds()));
      sampleRate = piece.sampleRate();
      channels = piece.channels();
      return;
    }
    Reply next = new Reply.NextPiece(piece);
    if (piece.sampleRate() != sampleRate || piece.channels() != channels) {
      throw new IllegalArgumentException(
          "Piece " + sent + " of the music must have the first one's sample rate and channels");
    }
    host.accept(next);
  }
}
