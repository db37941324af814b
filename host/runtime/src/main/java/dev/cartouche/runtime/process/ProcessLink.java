package dev.cartouche.runtime.process;

import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.guest.modules.UnpackedCartridge;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game in a guest process. */
public final class ProcessLink implements GameLink {
  private static final long SPARE_PATIENCE = TimeUnit.SECONDS.toNanos(3);

  /** Hears how a build's start went. */
  public interface Outcome {
    void worked(Path privateCopy);

    void died(String cause, String notice);
  }

  private final long pickedAt = System.nanoTime();
  private final Patience patience;
  private final Outcome outcome;
  private GuestProcess guest;
  private @Nullable Supplier<GuestProcess> standIn;
  private boolean hasDrawn;
  private boolean closed;

  /**
   * @param standIn loads the game in a new guest, if the first never answers and the game is not
   *     the cause
   */
  ProcessLink(
      GuestProcess guest,
      @Nullable Supplier<GuestProcess> standIn,
      Patience patience,
      Outcome outcome) {
    this.guest = guest;
    this.standIn = standIn;
    this.patience = patience;
    this.outcome = outcome;
  }

  @Override
  public void send(Request request) {
    patience.restart();
    guest.send(request);
  }

  @Override
  public @Nullable Reply poll() {
    if (closed) {
      return guest.poll(0);
    }
    Reply reply = patience.await(guest);
    if (standIn != null && needsReplacing(reply)) {
      reply = replaceGuest(standIn);
    } else if (reply != null) {
      standIn = null;
    }
    Path loaded = guest.loaded();
    if (reply instanceof Reply.Stepped && !hasDrawn && loaded != null) {
      hasDrawn = true;
      outcome.worked(loaded.resolve(UnpackedCartridge.JAR));
    }
    return reply;
  }

  @Override
  public void close() {
    closed = true;
    guest.close();
  }

  @Override
  public boolean isDebugged() {
    return guest.isDebugged();
  }

  @Override
  public void failedToStart(String cause, String notice) {
    // A jar that the host could not even copy is not to blame.
    if (guest.loaded() != null) {
      outcome.died(cause, notice);
    }
  }

  /** Another cartridge that a spare was readying may have stalled or ended it. */
  private boolean needsReplacing(@Nullable Reply first) {
    return first == null
        ? guest.isSpare() && System.nanoTime() - pickedAt > SPARE_PATIENCE
        : first instanceof Reply.Failed && (guest.isSpare() || guest.wasStoppedByConfinement());
  }

  private Reply replaceGuest(Supplier<GuestProcess> another) {
    guest.close();
    try {
      guest = another.get();
      return new Reply.Loading();
    } catch (Refusal refusal) {
      standIn = null;
      return new Reply.Failed(refusal.getMessage());
    }
  }
}
