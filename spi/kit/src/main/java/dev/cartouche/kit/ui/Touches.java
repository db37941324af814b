package dev.cartouche.kit.ui;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns pointer events into presses, slides and scrolling. One pointer at a time does so. */
final class Touches {
  private static final double SLOP = 10;
  private static final double NOTCH = 90;

  private final Router router;
  private @Nullable Grip grip;
  private String hovered = "";
  private double hoverX;
  private double hoverY;

  /** A held pointer that went down on a control or a scrolling area. */
  private static final class Grip {
    final int pointer;
    final Scroller.@Nullable View view;
    final double startY;
    final boolean onBar;
    String control;
    boolean inside = true;
    boolean scrolling;
    double y;
    double yAtLastTick;
    double speed;

    Grip(Pointer down, String control, Scroller.@Nullable View view) {
      this.pointer = down.id();
      this.control = control;
      this.view = view;
      onBar = view != null && view.onBar(down.x()) && !onButton(down);
      startY = down.y();
      y = startY;
      yAtLastTick = startY;
    }
  }

  Touches(Router router) {
    this.router = router;
  }

  /** Returns whether the pointer is the interface's, rather than the board's. */
  boolean down(Pointer pointer) {
    Sheet sheet = router.sheet();
    Optional<Control> control = sheet.named(idUnder(pointer));
    Scroller.View view = sheet.viewAt(pointer.x(), pointer.y()).orElse(null);
    if (grip == null && pointer.isPrimary() && (control.isPresent() || view != null)) {
      boolean slides = control.isPresent() && control.get().behavior().slides();
      // A touch that stops a coasting list was not aimed at whatever was passing.
      boolean catches = view != null && view.scroller().isCoasting();
      grip = new Grip(pointer, catches ? "" : idUnder(pointer), slides ? null : view);
      if (view != null) {
        view.scroller().jumpTo(view.offset());
      }
      move(pointer);
    }
    return onButton(pointer) || view != null || !sheet.dialog.isEmpty();
  }

  void move(Pointer pointer) {
    hovered = pointer.isTouch() ? "" : idUnder(pointer);
    hoverX = pointer.x();
    hoverY = pointer.y();
    Grip held = grip;
    if (held == null || held.pointer != pointer.id()) {
      return;
    }
    held.y = pointer.y();
    held.inside = idUnder(pointer).equals(held.control);
    Scroller.View view = held.view;
    if (view != null && held.onBar) {
      view.scroller().jumpTo(view.offsetForThumbAt(held.y));
    } else if (view != null && (held.scrolling || Math.abs(held.y - held.startY) > SLOP)) {
      held.scrolling = true;
      held.control = "";
      view.scroller().jumpTo(view.limit(view.offset() + held.startY - held.y));
    }
    router
        .sheet()
        .named(held.control)
        .filter(control -> control.behavior().slides())
        .ifPresent(control -> control.behavior().tapped(control.share(pointer.x())));
  }

  void up(Pointer pointer) {
    Grip held = grip;
    if (held == null || held.pointer != pointer.id()) {
      return;
    }
    grip = null;
    if (held.scrolling && held.view != null) {
      held.view.scroller().fling(held.speed);
      router.keepMoving(held.view);
    } else if (idUnder(pointer).equals(held.control)) {
      router
          .sheet()
          .named(held.control)
          .ifPresent(c -> router.use(c, () -> c.behavior().tapped(c.share(pointer.x()))));
    }
  }

  void cancel(Pointer pointer) {
    if (grip != null && grip.pointer == pointer.id()) {
      reset();
    }
  }

  void reset() {
    grip = null;
    hovered = "";
  }

  boolean wheel(Pointer at, double notches) {
    Sheet sheet = router.sheet();
    Optional<Scroller.View> view = sheet.viewAt(at.x(), at.y());
    view.ifPresent(found -> router.glide(found, -notches * NOTCH));
    return view.isPresent() || !sheet.dialog.isEmpty();
  }

  void tick() {
    Grip held = grip;
    if (held != null) {
      held.speed = Ease.mix(held.speed, held.yAtLastTick - held.y, 0.4);
      held.yAtLastTick = held.y;
    }
  }

  Feel feel(String id, Rect bounds) {
    if (grip != null) {
      return grip.inside && grip.control.equals(id) ? Feel.PRESSED : Feel.RESTING;
    }
    return hovered.equals(id) && bounds.contains(hoverX, hoverY) ? Feel.HOVERED : Feel.RESTING;
  }

  private static boolean onButton(Pointer pointer) {
    return pointer.region().filter(region -> region.role().equals("button")).isPresent();
  }

  private static String idUnder(Pointer pointer) {
    return pointer.region().map(Region::id).orElse("");
  }
}
