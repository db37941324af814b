package dev.cartouche.words.view;

import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.spi.Pointer;
import dev.cartouche.words.rules.Rack;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns a mouse or a finger into taps and drags. It holds one tile at a time. */
final class Hand implements PointerHandler {
  /** A press that strays no further than this, in dp, is a tap. A large tile allows more. */
  private static final double SLOP = 10;

  /** A tile that is held, and where the pointer is. */
  record Grip(int pointer, int tile, double x, double y, boolean dragged) {}

  private final Round round;
  private final Cursor cursor;
  private Optional<Grip> grip = Optional.empty();

  Hand(Round round, Cursor cursor) {
    this.round = round;
    this.cursor = cursor;
  }

  Optional<Grip> grip() {
    return grip;
  }

  @Override
  public void pointerDown(Pointer pointer) {
    cursor.hide();
    if (round.board.layout().panel().contains(pointer.x(), pointer.y())) {
      round.notes.closeHint();
    }
    OptionalInt tile = round.board.tileAt(pointer.x(), pointer.y());
    if (tile.isEmpty() || !pointer.isPrimary()) {
      return;
    }
    // Quick thumbs overlap: the second lands before the first has lifted.
    grip.filter(held -> !held.dragged()).ifPresent(this::letGo);
    tile = round.board.tileAt(pointer.x(), pointer.y());
    if (grip.isEmpty() && tile.isPresent()) {
      grip = Optional.of(new Grip(pointer.id(), tile.getAsInt(), pointer.x(), pointer.y(), false));
      round.pickUp();
    }
  }

  @Override
  public void pointerMove(Pointer pointer) {
    heldBy(pointer)
        .filter(
            held ->
                held.dragged()
                    || Math.hypot(pointer.x() - held.x(), pointer.y() - held.y()) > slop(held))
        .ifPresent(
            held ->
                grip =
                    Optional.of(
                        new Grip(held.pointer(), held.tile(), pointer.x(), pointer.y(), true)));
  }

  @Override
  public void pointerUp(Pointer pointer) {
    pointerMove(pointer);
    heldBy(pointer).ifPresent(this::letGo);
  }

  @Override
  public void pointerCancel(Pointer pointer) {
    heldBy(pointer).ifPresent(held -> putBack());
  }

  void putBack() {
    grip = Optional.empty();
  }

  private void letGo(Grip held) {
    grip = Optional.empty();
    OptionalInt landing = round.board.landing(held);
    Rack rack = round.run().rack();
    if (landing.isPresent()) {
      round.move(rack.move(held.tile(), landing.getAsInt()), held.tile());
    } else if (!held.dragged() || rack.isPlaced(held.tile())) {
      round.tap(held.tile());
    }
  }

  private double slop(Grip held) {
    return Math.max(SLOP, 0.16 * round.board.home(held.tile()).width());
  }

  private Optional<Grip> heldBy(Pointer pointer) {
    return grip.filter(held -> held.pointer() == pointer.id());
  }
}
