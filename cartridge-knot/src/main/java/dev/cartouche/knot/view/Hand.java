package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.Direction;
import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.knot.rules.End;
import dev.cartouche.knot.rules.Move;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.State;
import dev.cartouche.knot.sound.KnotSounds;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns drags, taps and directions into moves. It holds at most one end at a time. */
final class Hand implements PointerHandler {
  private static final int NO_POINTER = -1;

  /** How near a press must be to a loop, and a release to a peg, in world units. */
  private static final double GRAB = 0.6;

  private static final double SNAP = 0.44;

  /** How far a pointer may slip, in world units, and still have tapped. */
  private static final double SLIP = 0.3;

  /** What the pointer that is down is doing. */
  private enum Gesture {
    /** It has lifted an end, which stays up if this proves to be a tap. */
    LIFTING,
    /** It carries the end, and letting go drops it. */
    CARRYING,
    /** It is on the empty peg that a waiting end is to go to. */
    PLACING
  }

  private final Round round;
  private final Stage stage;
  private final KnotSounds sounds;
  private @Nullable End held;
  private int pointer = NO_POINTER;
  private Gesture gesture = Gesture.CARRYING;
  private Vec3 pressedAt = Vec3.ZERO;

  /** The empty peg that the held end would be tied to. */
  private @Nullable Peg target;

  /** Where keys and the gamepad point, while they are in use. */
  private @Nullable Peg cursor;

  Hand(Round round, Stage stage, KnotSounds sounds) {
    this.round = round;
    this.stage = stage;
    this.sounds = sounds;
  }

  boolean holding() {
    return held != null;
  }

  Optional<Peg> target() {
    return Optional.ofNullable(target);
  }

  Optional<Peg> cursor() {
    return Optional.ofNullable(cursor);
  }

  /** The peg of an end that a tap has lifted, until it is dropped or the keys take it over. */
  Optional<Peg> waitingAt() {
    boolean waiting = cursor == null && (pointer == NO_POINTER || gesture == Gesture.PLACING);
    return waiting ? Optional.ofNullable(held).flatMap(round.state()::peg) : Optional.empty();
  }

  @Override
  public void pointerDown(Pointer at) {
    if (!at.isPrimary() || pointer != NO_POINTER) {
      return;
    }
    cursor = null;
    Optional<Peg> vacancy = held == null ? Optional.empty() : vacancyUnder(at);
    if (vacancy.isPresent()) {
      target = vacancy.get();
      begin(Gesture.PLACING, at);
      return;
    }
    End end = nearest(at, taken(), GRAB).flatMap(this::endOn).orElse(null);
    if (end != null && end.equals(held)) {
      begin(Gesture.CARRYING, at);
      carry(end, at);
      return;
    }
    putBack();
    if (end != null) {
      lift(end);
      begin(Gesture.LIFTING, at);
    }
  }

  @Override
  public void pointerMove(Pointer at) {
    End end = held;
    if (end == null) {
      return;
    }
    if (pointer == NO_POINTER && cursor == null) {
      target = vacancyUnder(at).orElse(null);
    } else if (at.id() == pointer && gesture == Gesture.PLACING) {
      target = vacancyUnder(at).filter(peg -> peg.equals(target)).orElse(null);
    } else if (at.id() == pointer) {
      if (onBoard(at).filter(place -> place.minus(pressedAt).length() < SLIP).isEmpty()) {
        gesture = Gesture.CARRYING;
      }
      carry(end, at);
    }
  }

  @Override
  public void pointerUp(Pointer at) {
    if (at.id() != pointer) {
      return;
    }
    pointerMove(at);
    if (gesture == Gesture.LIFTING && target == null) {
      pointer = NO_POINTER;
      refit();
    } else {
      drop();
    }
  }

  @Override
  public void pointerCancel(Pointer at) {
    if (at.id() == pointer) {
      putBack();
    }
  }

  /** Moves the cursor among the ends or, while one is held, among the empty pegs. */
  void step(Direction way) {
    if (pointer != NO_POINTER) {
      return;
    }
    cursor = cursor().or(this::waitingAt).orElse(null);
    if (cursor == null) {
      cursor = firstTaken().orElse(null);
    } else if (held == null) {
      cursor = way.next(cursor, taken(), Peg::column, Peg::row).orElse(cursor);
    } else {
      Optional<Peg> next = way.next(cursor, round.state().emptyPegs(), Peg::column, Peg::row);
      if (next.isPresent()) {
        cursor = next.get();
        target = cursor;
        stage.hold(held, above(cursor));
      }
    }
  }

  /** Lifts the end under the cursor, or drops the one that is held. */
  void toggle() {
    if (pointer != NO_POINTER) {
      return;
    }
    if (held != null) {
      drop();
      return;
    }
    cursor = cursor().or(this::firstTaken).orElse(null);
    cursor().flatMap(this::endOn).ifPresent(this::lift);
  }

  /** Returns a held end to its peg, and says whether there was one. */
  boolean putBack() {
    End end = held;
    if (end == null) {
      return false;
    }
    Peg home = round.state().peg(end).orElseThrow();
    stage.tie(end, home);
    sounds.cancel();
    cursor = cursor == null ? null : home;
    letGo();
    return true;
  }

  /** Finds a held end again after the board has been laid out afresh. */
  void refit() {
    End end = held;
    if (end != null) {
      Peg peg = waitingAt().or(this::target).or(() -> round.state().peg(end)).orElseThrow();
      stage.hold(end, above(peg));
    }
  }

  private void begin(Gesture started, Pointer at) {
    gesture = started;
    pointer = at.id();
    pressedAt = onBoard(at).orElse(Vec3.ZERO);
  }

  private void carry(End end, Pointer at) {
    target = nearest(at, round.state().emptyPegs(), SNAP).orElse(null);
    Optional<Vec3> under = stage.lens().ray(at.x(), at.y()).atHeight(BoardPlan.LIFT_HEIGHT);
    // Near a peg the loop is drawn over it, which shows where the rope would lie.
    under
        .map(place -> target == null ? place : place.mix(above(target), 0.7))
        .ifPresent(place -> stage.hold(end, place));
  }

  private void lift(End end) {
    held = end;
    sounds.pickup();
    stage.hold(end, above(round.state().peg(end).orElseThrow()));
  }

  private void drop() {
    End end = held;
    Peg to = target;
    if (end == null || to == null) {
      putBack();
      return;
    }
    letGo();
    round.play(new Move(end, to));
    if (cursor != null) {
      cursor =
          taken().stream()
              .min(
                  Comparator.comparingDouble(
                      peg -> Math.hypot(peg.column() - to.column(), peg.row() - to.row())))
              .orElse(null);
    }
  }

  private void letGo() {
    held = null;
    target = null;
    pointer = NO_POINTER;
  }

  /** The peg nearest to a pointer, if it is empty. */
  private Optional<Peg> vacancyUnder(Pointer at) {
    return nearest(at, stage.plan().grid().pegs(), GRAB).filter(round.state()::isEmpty);
  }

  private Optional<Vec3> onBoard(Pointer at) {
    return stage.lens().ray(at.x(), at.y()).atHeight(BoardPlan.RING_HEIGHT);
  }

  private Optional<Peg> nearest(Pointer at, List<Peg> pegs, double reach) {
    return onBoard(at)
        .flatMap(
            place ->
                pegs.stream()
                    .filter(peg -> distance(peg, place) < reach)
                    .min(Comparator.comparingDouble(peg -> distance(peg, place))));
  }

  private double distance(Peg peg, Vec3 place) {
    return stage.plan().at(peg, place.y()).minus(place).length();
  }

  private Vec3 above(Peg peg) {
    return stage.plan().at(peg, BoardPlan.LIFT_HEIGHT);
  }

  private List<Peg> taken() {
    State state = round.state();
    return state.level().grid().pegs().stream().filter(peg -> !state.isEmpty(peg)).toList();
  }

  private Optional<Peg> firstTaken() {
    return taken().stream().findFirst();
  }

  private Optional<End> endOn(Peg peg) {
    State state = round.state();
    return state.ends().stream().filter(end -> state.peg(end).equals(Optional.of(peg))).findFirst();
  }
}
