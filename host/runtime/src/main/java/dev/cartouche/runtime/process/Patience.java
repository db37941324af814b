package dev.cartouche.runtime.process;

import dev.cartouche.core.wire.Reply;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** How long the host waits for one guest's answers. */
public interface Patience {
  /** A request has been sent. */
  void restart();

  /** The next reply, or null if the host should go on without it. */
  @Nullable Reply await(GuestProcess guest);

  /** A window's: after a moment it shows the last frame again. */
  final class OfWindow implements Patience {
    private static final long NANOS = TimeUnit.MILLISECONDS.toNanos(40);

    private long giveUp;
    private boolean waiting;

    public OfWindow() {}

    @Override
    public void restart() {
      waiting = false;
    }

    @Override
    public @Nullable Reply await(GuestProcess guest) {
      long now = System.nanoTime();
      giveUp = waiting ? giveUp : now + NANOS;
      Reply reply = giveUp - now > 0 ? guest.poll(giveUp - now) : null;
      waiting = reply != null;
      return reply;
    }
  }

  /** A script's: it ends a game that does not answer. Jobs have an allowance of their own. */
  final class OfScript implements Patience {
    private static final int GAME_SECONDS = 10;
    private static final int JOB_SECONDS = 60;

    private long onGame;
    private long onJobs;
    private boolean onJob;

    public OfScript() {}

    @Override
    public void restart() {
      onGame = 0;
      onJobs = 0;
    }

    @Override
    public Reply await(GuestProcess guest) {
      long left =
          onJob
              ? TimeUnit.SECONDS.toNanos(JOB_SECONDS) - onJobs
              : TimeUnit.SECONDS.toNanos(GAME_SECONDS) - onGame;
      long before = System.nanoTime();
      Reply reply = left > 0 ? guest.poll(left) : null;
      if (reply == null) {
        return new Reply.Failed(
            onJob
                ? "a background job ran for more than " + JOB_SECONDS + " seconds"
                : "it was not responding for " + GAME_SECONDS + " seconds");
      }
      long spent = System.nanoTime() - before;
      onJobs += onJob ? spent : 0;
      onGame += onJob ? 0 : spent;
      onJob = reply instanceof Reply.Waiting waiting ? waiting.waiting() : onJob;
      return reply;
    }
  }
}
