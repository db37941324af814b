package dev.cartouche.runtime.machine;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.guest.CartridgeLayer;
import dev.cartouche.runtime.Launch;
import dev.cartouche.runtime.Pace;
import dev.cartouche.runtime.Tape;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.process.GuestProcess;
import dev.cartouche.runtime.store.SaveSlot;
import dev.cartouche.spi.Data;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A cartridge in its guest process, from loading to its end. */
final class RunningGame extends Program implements AutoCloseable {
  /** How long the window waits for a frame before it shows the last one again. */
  private static final long FRAME_PATIENCE = TimeUnit.MILLISECONDS.toNanos(40);

  private static final long STALLED_AFTER = TimeUnit.SECONDS.toNanos(5);
  private static final long SPARE_PATIENCE = TimeUnit.SECONDS.toNanos(3);
  private static final int SCRIPT_PATIENCE_SECONDS = 10;
  private static final int JOB_PATIENCE_SECONDS = 60;

  /** A game that fell behind slows down; catching up in one go would make it later still. */
  private static final int MOST_TICKS_OWED = 12;

  private enum Stage {
    LOADING,
    IDLE,
    STEPPING,
    OVER
  }

  private final Entry entry;
  private final Launch launch;

  private final SaveSlot save;
  private final Input.Resize firstSize;
  private final Pace pace;
  private final Outputs outputs;
  private GuestProcess guest;

  /** Loads the game in a new guest; null once the first is known to be free of other cartridges. */
  private @Nullable Supplier<GuestProcess> standIn;

  private Stage stage = Stage.LOADING;
  private boolean hasDrawn;
  private boolean onJob;
  private boolean keepsSaves = true;
  private Reply.@Nullable Saved unproven;
  private int ticksOwed;
  private long owingSince = System.nanoTime();
  private @Nullable String cause;

  RunningGame(
      Entry entry,
      Launch launch,
      GuestProcess guest,
      SaveSlot save,
      Input.Resize size,
      Pace pace,
      Outputs outputs) {
    this.entry = entry;
    this.launch = launch;
    this.guest = guest;
    this.save = save;
    this.firstSize = size;
    this.pace = pace;
    this.outputs = outputs;
    if (launch.tape() instanceof Tape.Replay replay) {
      inbox.pin(replay.start().choices());
    }
  }

  /**
   * The guest is a spare, which another cartridge that it was readying may have stalled or ended.
   */
  void ifSpareFails(Supplier<GuestProcess> another) {
    standIn = another;
  }

  Entry entry() {
    return entry;
  }

  boolean hasDrawn() {
    return hasDrawn;
  }

  boolean isOver() {
    return stage == Stage.OVER;
  }

  /** Why it ended, as a sentence; null if it has not, or the player left. */
  @Nullable String failure() {
    return cause == null
        ? null
        : SafeText.line(entry.cartridge().name(), 80)
            + (hasDrawn ? " stopped: " : " could not start: ")
            + cause
            + ".";
  }

  /** The few words of {@link #failure} that say what went wrong. */
  @Nullable String cause() {
    return cause;
  }

  /** The jar that the guest loaded; null if the host never got as far as giving it one. */
  @Nullable Path loadedJar() {
    Path folder = guest.loaded();
    return folder == null ? null : folder.resolve(CartridgeLayer.JAR);
  }

  boolean isStalled() {
    return isOwing()
        && !onJob
        && !guest.isDebugged()
        && System.nanoTime() - owingSince > STALLED_AFTER;
  }

  void allowMoreTime() {
    owingSince = System.nanoTime();
  }

  /** Ends the game at the player's wish. */
  void stop() {
    if (isStalled()) {
      fail("it was not responding");
    }
    stage = Stage.OVER;
  }

  @Override
  void step(int ticks, Request.Want want) {
    ticksOwed = hasDrawn ? Math.min(MOST_TICKS_OWED, ticksOwed + ticks) : 0;
    long giveUp = System.nanoTime() + FRAME_PATIENCE;
    boolean hadDrawn = hasDrawn;
    // An answer still owed from before comes first; this step's own is then waited for as well.
    // A first frame is shown before more is asked, since that sets the game's jobs going.
    if (awaitAnswer(giveUp) && hasDrawn == hadDrawn) {
      Request.Step step =
          inbox.take(
              ticksOwed, hasDrawn || want != Request.Want.NOTHING ? want : Request.Want.DRAWING);
      if (launch.tape() instanceof Tape.Recorder recorder) {
        recorder.stepped(step);
      }
      guest.send(step);
      ticksOwed = 0;
      stage = Stage.STEPPING;
      if (hasDrawn) {
        allowMoreTime();
      }
      awaitAnswer(giveUp);
    }
    if (standIn != null && System.nanoTime() - owingSince > SPARE_PATIENCE) {
      replaceGuest(standIn);
    }
  }

  @Override
  public void close() {
    guest.close();
    store(unproven);
    // A save that was on its way when the game ended still counts.
    for (Reply reply = guest.poll(0);
        reply != null && !(reply instanceof Reply.Failed);
        reply = guest.poll(0)) {
      if (reply instanceof Reply.Saved saved) {
        store(saved);
      }
    }
    save.close();
    if (launch.tape() instanceof Tape.Recorder recorder) {
      recorder.ended();
    }
    outputs.gameEnded();
  }

  private boolean isOwing() {
    return stage == Stage.LOADING || stage == Stage.STEPPING;
  }

  /** Whether the guest is now ready for a step. */
  private boolean awaitAnswer(long giveUp) {
    if (pace == Pace.LOCKSTEP) {
      awaitInLockstep();
    }
    for (long left = giveUp - System.nanoTime();
        isOwing() && left > 0;
        left = giveUp - System.nanoTime()) {
      receive(guest.poll(left));
    }
    return stage == Stage.IDLE;
  }

  /** Time spent waiting for background jobs comes out of an allowance of its own. */
  private void awaitInLockstep() {
    long gameTime = TimeUnit.SECONDS.toNanos(SCRIPT_PATIENCE_SECONDS);
    long jobTime = TimeUnit.SECONDS.toNanos(JOB_PATIENCE_SECONDS);

    while (isOwing()) {
      long before = System.nanoTime();
      Reply reply = guest.poll(onJob ? jobTime : gameTime);
      long spent = System.nanoTime() - before;
      jobTime -= onJob ? spent : 0;
      gameTime -= onJob ? 0 : spent;

      receive(reply);
      if (isOwing() && gameTime <= 0) {
        fail("it was not responding for " + SCRIPT_PATIENCE_SECONDS + " seconds");
      } else if (isOwing() && jobTime <= 0) {
        fail("a background job ran for more than " + JOB_PATIENCE_SECONDS + " seconds");
      }
    }
  }

  private void receive(@Nullable Reply reply) {
    if (reply instanceof Reply.Failed && standIn != null) {
      replaceGuest(standIn);
    } else if (reply instanceof Reply.Failed failed) {
      fail(failed.cause());
    } else if (stage == Stage.LOADING) {
      standIn = reply == null ? standIn : null;
      if (reply instanceof Reply.Loaded loaded) {
        begin(loaded.saveSchema());
      }
    } else if (reply instanceof Reply.Stepped stepped) {
      keep(stepped);
      hasDrawn = true;
      stage = Stage.IDLE;
      store(unproven);
    } else if (reply instanceof Reply.Waiting waiting) {
      onJob = waiting.waiting();
      allowMoreTime();
    } else if (reply instanceof Reply.Saved saved) {
      store(saved);
    } else if (reply instanceof Reply.Leave) {
      stage = Stage.OVER;
    } else if (reply != null
        && !(reply instanceof Reply.Mute && launch.tape() instanceof Tape.Replay)) {
      outputs.accept(reply);
    }
  }

  private void replaceGuest(Supplier<GuestProcess> another) {
    standIn = null;
    guest.close();
    try {
      guest = another.get();
      allowMoreTime();
    } catch (Refusal refusal) {
      fail(String.valueOf(refusal.getMessage()));
    }
  }

  /** An update that dies before its first frame must leave the save as the last version had it. */
  private void store(Reply.@Nullable Saved saved) {
    boolean proven = hasDrawn || (stage == Stage.OVER && cause == null);
    unproven = proven ? null : saved;
    if (saved != null && proven && keepsSaves) {
      save.write(saved.document());
    }
  }

  private void begin(int saveSchema) {
    save.open(saveSchema);
    Request.Start start = launch.tape() instanceof Tape.Replay replay ? replay.start() : ownStart();
    // Someone else's recording must not replace the player's own progress.
    keepsSaves = save.document().equals(start.save()) || save.document().equals(Data.empty());
    if (launch.tape() instanceof Tape.Recorder recorder) {
      recorder.started(entry.cartridge(), start);
    }
    guest.send(start);
    stage = Stage.IDLE;
  }

  private Request.Start ownStart() {
    long seed =
        launch
            .seed()
            .orElseGet(() -> pace == Pace.LOCKSTEP ? 0 : ThreadLocalRandom.current().nextLong());
    return new Request.Start(
        seed,
        launch.level().orElse(0),
        save.document(),
        save.documentSchema(),
        firstSize,
        outputs.choices(),
        pace == Pace.LOCKSTEP || launch.tape() != null);
  }

  private void fail(String why) {
    cause = SafeText.line(why, 400).strip().replaceFirst("\\.$", "");
    stage = Stage.OVER;
  }
}
