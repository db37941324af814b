package dev.cartouche.kit.ui;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Rect;
import java.util.function.Consumer;

/**
 * How far a tall area has been scrolled. Keep one in a field and {@link #draw} through it: the
 * wheel, a drag with inertia, its bar and the focus then move it.
 */
public final class Scroller {
  private static final double CATCH_UP = 0.3;
  private static final double FRICTION = 0.95;
  private static final double BAR_REACH = 14;
  private static final double ROOM_ABOVE = 28;

  /** More than above, since a caption is usually under what it describes. */
  private static final double ROOM_BELOW = 110;

  private double offset;
  private double target;
  private double speed;

  /** The scroller as one draw saw it. */
  record View(Scroller scroller, Rect port, double range, double offset) {
    boolean scrolls() {
      return range > 0.5;
    }

    /** Whether a point is on the scroll bar, which is wider to the hand than to the eye. */
    boolean onBar(double x) {
      return x >= port.right() - BAR_REACH;
    }

    /** The offset that puts the middle of the thumb at a height. */
    double offsetForThumbAt(double y) {
      double travel = Math.max(1, track(port).height() - thumbLength());
      return limit(range * (y - track(port).y() - thumbLength() / 2) / travel);
    }

    double thumbLength() {
      return Math.max(28, track(port).height() * port.height() / (port.height() + range));
    }

    double limit(double wanted) {
      return Math.max(0, Math.min(range, wanted));
    }
  }

  /** Starts at the top. */
  public Scroller() {}

  /** Jumps to a distance from the top, which is then kept within the content. */
  public void jumpTo(double distance) {
    offset = distance;
    target = distance;
    speed = 0;
  }

  /**
   * Draws content that starts at the top of the port and may be taller than it. Lay the content out
   * as if nothing were scrolled; {@link Ui#visible} says which part is worth drawing. Include a row
   * more each way, so that the focus has somewhere to go.
   */
  public void draw(Ui ui, Rect port, double contentHeight, Consumer<Ui> content) {
    double range = Math.max(0, contentHeight - port.height());
    View view = new View(this, ui.inWindow(port), range, Math.max(0, Math.min(range, offset)));
    if (!view.scrolls()) {
      content.accept(ui);
      return;
    }
    content.accept(ui.scrolled(port, view));
    Rect track = track(port);
    double length = view.thumbLength();
    double y = track.y() + (track.height() - length) * view.offset() / range;
    ui.canvas().box(track, 3, ui.color(Tone.EDGE).alpha(0.25));
    ui.canvas().box(Rect.of(track.x(), y, track.width(), length), 3, ui.color(Tone.ACCENT));
  }

  static Rect track(Rect port) {
    return Layout.trim(Layout.right(port, 5), 0, 6, 0, 6).translate(-3, 0);
  }

  double offset() {
    return offset;
  }

  boolean isCoasting() {
    return Math.abs(speed) > 2;
  }

  void glideBy(View view, double distance) {
    offset = view.limit(offset);
    target = view.limit(view.limit(target) + distance);
    speed = 0;
  }

  /** Glides until a rectangle, given in the window as the view saw it, is in the port. */
  void reveal(View view, Rect bounds) {
    double spare = view.port().height() - bounds.height();
    double above = Math.min(ROOM_ABOVE, spare * 0.12);
    double below = Math.min(ROOM_BELOW, spare - above);
    double atTop = view.offset() + bounds.y() - above - view.port().y();
    double atBottom = view.offset() + bounds.bottom() + below - view.port().bottom();
    double from = view.limit(target);
    glideBy(view, Math.min(atTop, Math.max(atBottom, from)) - from);
  }

  void fling(double dpPerTick) {
    speed = dpPerTick;
  }

  /** Advances a tick, and returns whether it is still moving. */
  boolean tick(View view, boolean reducedMotion) {
    if (speed != 0) {
      double wanted = offset + speed;
      offset = view.limit(wanted);
      target = offset;
      speed = offset != wanted || Math.abs(speed) < 0.2 ? 0 : speed * FRICTION;
    } else {
      boolean arrives = reducedMotion || Math.abs(target - offset) < 0.5;
      offset = arrives ? target : Ease.mix(offset, target, CATCH_UP);
    }
    return speed != 0 || offset != target;
  }
}
