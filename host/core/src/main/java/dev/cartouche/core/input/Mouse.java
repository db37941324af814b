package dev.cartouche.core.input;

import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Phase;
import dev.cartouche.core.wire.Input.Tip;
import java.util.function.Consumer;

/**
 * The mouse as one pointer, in dp. The first button down owns the drag until it comes up. A fast
 * mouse reports a thousand moves a second, so small ones are merged until {@link #flush}.
 */
public final class Mouse {
  /** A drag is reported at least this finely, so that it skips nothing it passes over. */
  private static final double DRAG_STEP = 8;

  private final Consumer<Input> out;
  private Tip held = Tip.HOVER;
  private double x;
  private double y;
  private double sentX;
  private double sentY;
  private boolean moved;

  public Mouse(Consumer<Input> out) {
    this.out = out;
  }

  public void move(double x, double y) {
    this.x = x;
    this.y = y;
    moved = true;
    if (held != Tip.HOVER && Math.hypot(x - sentX, y - sentY) >= DRAG_STEP) {
      flush();
    }
  }

  /** A button that is given as {@code HOVER} is ignored. */
  public void button(Tip tip, boolean down, double x, double y) {

    if (tip == Tip.HOVER || held != (down ? Tip.HOVER : tip)) {
      return;
    }
    this.x = x;
    this.y = y;
    send(down ? Phase.DOWN : Phase.UP, tip);
    held = down ? tip : Tip.HOVER;
  }

  /** A trackpad's pinch comes with no position, and belongs where the pointer is. */
  public void pinch(double factor) {
    if (factor > 0 && Double.isFinite(factor)) {
      out.accept(new Input.Pinch(x, y, factor));
    }
  }

  /** Hovers over nothing, so that a button does not stay lit once the pointer has gone. */
  public void leave() {
    if (held == Tip.HOVER) {
      move(-1, -1);
    }
  }

  /** Drops the held button without a word, for when the game has already been told. */
  public void forget() {
    held = Tip.HOVER;
  }

  public void flush() {
    if (moved) {
      send(Phase.MOVE, held);
    }
  }

  private void send(Phase phase, Tip tip) {
    moved = false;
    sentX = x;
    sentY = y;
    out.accept(new Input.Point(phase, tip, 0, x, y));
  }
}
