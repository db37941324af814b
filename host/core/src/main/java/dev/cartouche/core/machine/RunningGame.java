package dev.cartouche.core.machine;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Question;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.save.SavePolicy;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The machine's side of the conversation with a game: load, start, then one step at a time. */
final class RunningGame extends Layer {
  /** A game that fell behind slows down; catching up in one go would make it later still. */
  private static final int MOST_TICKS_OWED = 12;

  private enum Stage {
    LOADING,
    IDLE,
    STEPPING,
    OVER
  }

  final CartridgeInfo cartridge;
  final Watchdog watchdog;
  final GameRequests requests;
  private final GameLink link;
  private final IntFunction<Request.Start> startFor;
  private final SavePolicy saves;
  private final Outputs outputs;
  private Stage stage = Stage.LOADING;
  private boolean hasDrawn;
  private int ticksOwed;
  private @Nullable String cause;

  /** {@code startFor} is given the game's save schema, once that is known. */
  RunningGame(
      CartridgeInfo cartridge,
      GameLink link,
      IntFunction<Request.Start> startFor,
      SavePolicy saves,
      Watchdog watchdog,
      Outputs outputs,
      GameRequests requests) {
    this.requests = requests;
    this.cartridge = cartridge;
    this.link = link;
    this.startFor = startFor;
    this.saves = saves;
    this.watchdog = watchdog;
    this.outputs = outputs;
  }

  boolean hasDrawn() {
    return hasDrawn;
  }

  boolean isOver() {
    return stage == Stage.OVER;
  }

  boolean isStalled() {
    return isOwing() && watchdog.hasExpired() && !link.isDebugged() && question().isEmpty();
  }

  Optional<Question> question() {
    return stage == Stage.LOADING ? link.question() : Optional.empty();
  }

  void allow() {
    link.allow();
    watchdog.restart();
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
    boolean hadDrawn = hasDrawn;
    receiveAnswer();
    // A first frame is shown before more is asked, since that sets the game's jobs going.
    if (stage == Stage.IDLE && hasDrawn == hadDrawn) {
      Request.Step step =
          inbox.take(
              ticksOwed,
              hasDrawn || want != Request.Want.NOTHING ? want : Request.Want.DRAWING,
              outputs.wantsMusic());
      requests.sent(step.inputs());
      link.send(step);
      ticksOwed = 0;
      stage = Stage.STEPPING;
      if (hasDrawn) {
        watchdog.restart();
      }
      receiveAnswer();
    }
  }

  /** Ends the game. If it had failed, {@code tell} gets a sentence that says why. */
  void close(Consumer<String> tell) {
    link.close();
    if (isOver() && cause == null) {
      saves.prove();
    }
    // A save that was on its way when the game ended still counts.
    for (Reply reply = link.poll();
        reply != null && !(reply instanceof Reply.Failed);
        reply = link.poll()) {
      if (reply instanceof Reply.Saved saved) {
        saves.offer(saved.part(), saved.document());
      }
      requests.accept(reply);
    }
    outputs.gameEnded();
    if (cause != null) {
      String failure =
          SafeText.line(cartridge.name(), 80)
              + (hasDrawn ? " stopped: " : " could not start: ")
              + cause
              + ".";
      tell.accept(failure);
      if (!hasDrawn) {
        link.failedToStart(cause, failure);
      }
    }
  }

  private boolean isOwing() {
    return stage == Stage.LOADING || stage == Stage.STEPPING;
  }

  private void receiveAnswer() {
    while (isOwing()) {
      Reply reply = link.poll();
      if (reply == null) {
        return;
      }
      receive(reply);
    }
  }

  private void receive(Reply reply) {
    if (reply instanceof Reply.Failed failed) {
      fail(failed.cause());
    } else if (stage == Stage.LOADING) {
      if (reply instanceof Reply.Loading) {
        watchdog.restart();
      } else if (reply instanceof Reply.Loaded loaded) {
        link.send(startFor.apply(loaded.saveSchema()));
        stage = Stage.IDLE;
      }
    } else if (reply instanceof Reply.Stepped stepped) {
      keep(stepped);
      hasDrawn = true;
      stage = Stage.IDLE;
      saves.prove();
    } else if (reply instanceof Reply.Waiting waiting) {
      watchdog.onJob(waiting.waiting());
    } else if (reply instanceof Reply.Saved saved) {
      saves.offer(saved.part(), saved.document());
    } else if (reply instanceof Reply.SaveTooLarge) {
      saves.refuseTooLarge();
    } else if (reply instanceof Reply.Leave) {
      stage = Stage.OVER;
    } else {
      outputs.accept(reply);
      requests.accept(reply);
    }
  }

  private void fail(String why) {
    cause = SafeText.line(why, 400).strip().replaceFirst("\\.$", "");
    stage = Stage.OVER;
  }
}
