package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Direction;
import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.sound.SortSounds;
import dev.cartouche.spi.Pointer;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Turns taps, drags and directions into moves. It holds at most one ball at a time. */
final class Hand implements PointerHandler {
  private static final int NONE = -1;

  /**
   * A pointer that has gone less far than this, in dp, is tapping even if it slips off its tube.
   */
  private static final double SLOP = 14;

  /** A pointer that went down on a tube. */
  private static final class Grip {
    final int pointer;
    final int tube;
    final double x;
    final double y;

    /** Whether its going down lifted the ball, so that its coming up there has nothing to add. */
    boolean lifted;

    /** Whether it has been off its tube: until then it is a tap, however unsteady. */
    boolean left;

    Grip(Pointer down, int tube) {
      pointer = down.id();
      this.tube = tube;
      x = down.x();
      y = down.y();
    }
  }

  private final Round round;
  private final Stage stage;
  private final SortSounds sounds;
  private int held = NONE;
  private int cursor = NONE;
  private @Nullable Grip grip;

  Hand(Round round, Stage stage, SortSounds sounds) {
    this.round = round;
    this.stage = stage;
    this.sounds = sounds;
  }

  /** The tube whose top ball is lifted. */
  OptionalInt held() {
    return held == NONE ? OptionalInt.empty() : OptionalInt.of(held);
  }

  /** Whether a pointer is down on a tube. */
  boolean gripping() {
    return grip != null;
  }

  /** Where keys and the gamepad point, while they are in use. */
  OptionalInt cursor() {
    return cursor == NONE ? OptionalInt.empty() : OptionalInt.of(cursor);
  }

  @Override
  public void pointerDown(Pointer at) {
    if (!at.isPrimary() || grip != null || round.position().won()) {
      return;
    }
    cursor = NONE;
    int tube = under(at);
    if (tube != NONE) {
      grip = new Grip(at, tube);
      grip.lifted = held == NONE;
      if (grip.lifted) {
        choose(tube);
      }
    }
  }

  @Override
  public void pointerMove(Pointer at) {
    Grip now = grip;
    if (now == null
        || now.pointer != at.id()
        || (!now.left && Math.hypot(at.x() - now.x, at.y() - now.y) < SLOP)) {
      return;
    }
    if (!now.left && under(at) != now.tube) {
      now.left = true;
      if (held != now.tube && !round.position().tube(now.tube).isEmpty()) {
        lower();
        choose(now.tube);
      }
    }
    if (now.left && held == now.tube) {
      stage.carry(held, at.x(), at.y());
    }
  }

  @Override
  public void pointerUp(Pointer at) {
    Grip now = grip;
    if (now == null || now.pointer != at.id()) {
      return;
    }
    pointerMove(at);
    grip = null;
    if (!now.left) {
      if (!now.lifted) {
        choose(now.tube);
      }
    } else if (held == now.tube) {
      choose(under(at) == NONE ? held : under(at));
    }
  }

  @Override
  public void pointerCancel(Pointer at) {
    if (grip != null && grip.pointer == at.id()) {
      putBack();
    }
  }

  /** Moves the cursor, and with it any ball that is held. */
  void step(Direction way) {
    if (grip != null || round.position().won()) {
      return;
    }
    Rack rack = stage.view().rack;
    int from = cursor == NONE ? Math.max(0, held) : cursor;
    cursor =
        cursor == NONE && held == NONE
            ? from
            : way.next(from, rack.tubes(), rack::column, rack::row).orElse(from);
    stage.view().reveal(cursor);
    if (held != NONE && cursor != from) {
      stage.hover(held, cursor);
    }
  }

  /** As a tap on the tube under the cursor. */
  void toggle() {
    if (grip == null && !round.position().won()) {
      cursor = cursor == NONE ? Math.max(0, held) : cursor;
      stage.view().reveal(cursor);
      choose(cursor);
    }
  }

  /** Returns a held ball to its tube, and says whether there was one. */
  boolean putBack() {
    boolean holding = held != NONE;
    grip = null;
    lower();
    return holding;
  }

  private void choose(int tube) {
    Move move = new Move(held, tube);
    if (held == NONE && !round.position().tube(tube).isEmpty()) {
      held = tube;
      stage.lift(tube);
      sounds.select();
    } else if (held == tube) {
      lower();
      sounds.lower();
    } else if (round.position().allows(move)) {
      held = NONE;
      round.play(move);
    } else {
      lower();
      stage.refuse(tube);
      sounds.invalid();
    }
  }

  private void lower() {
    if (held != NONE) {
      stage.lower(held);
    }
    held = NONE;
  }

  private int under(Pointer at) {
    return stage.view().tubeAt(at.x(), at.y()).orElse(NONE);
  }
}
