package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Direction;
import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.play.Stroke;
import dev.cartouche.nonogram.play.Tool;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns pointers, keys and the gamepad into strokes, and into zooming and panning. */
final class Hand implements PointerHandler {
  private static final double ZOOM_STEP = 1.5;
  private static final double STICK_SPEED = 14;
  private static final double STICK_REST = 0.15;
  private static final double EDGE_SPEED = 9;

  /** In dp. A press on the clues that strays further is a pan, not a tap. */
  private static final double TAP_SLACK = 8;

  private final Round round;
  private final Viewport view;

  /** The pointers that are down, each as it was last seen. */
  private final Map<Integer, Pointer> held = new LinkedHashMap<>();

  private @Nullable Pointer drawing;
  private @Nullable Pointer tapping;
  private @Nullable Pointer hovering;
  private @Nullable Pointer pinching;
  private @Nullable Order keyHeld;
  private Place cursor = new Place(0, 0);
  private boolean cursorShows;
  private boolean keyReleased;

  /** Whether the last thing heard of the fingers is that a pinch took them. */
  private boolean fingersTaken;

  private boolean panMode;
  private Tool tool = Tool.FILL;
  private int ink;
  private double stickX;
  private double stickY;

  Hand(Round round, Viewport view) {
    this.round = round;
    this.view = view;
  }

  Tool tool() {
    return tool;
  }

  void switchTool() {
    tool = tool.other();
    panMode = false;
  }

  int ink() {
    return ink;
  }

  /** Picks an ink to fill with. Numbers past either end go round. */
  void pick(int number) {
    ink = Math.floorMod(number, round.attempt().puzzle().clues().inks());
    tool = Tool.FILL;
    panMode = false;
  }

  void switchPencil() {
    tool = tool == Tool.PENCIL ? Tool.FILL : Tool.PENCIL;
    panMode = false;
  }

  /** Ticks the next number in the clue of the cursor's row, or column. */
  void tickNext(boolean inRow) {
    takeCursor();
    round.tickNext(cursor.lines().get(inRow ? 0 : 1));
  }

  /** Whether a drag on the grid slides it instead of drawing. */
  boolean pans() {
    return panMode && view.isZoomed();
  }

  void switchPan() {
    panMode = !pans();
  }

  Optional<Place> cursor() {
    return cursorShows ? Optional.of(cursor) : Optional.empty();
  }

  /** The cell whose row and column are highlighted. */
  Optional<Place> pointed() {
    return round
        .stroke()
        .map(Stroke::end)
        .or(this::cursor)
        .or(() -> Optional.ofNullable(hovering).flatMap(at -> view.placeAt(at.x(), at.y())));
  }

  /** A second finger, the middle button or a press beside the cells pans. */
  @Override
  public void pointerDown(Pointer pointer) {
    if (!settle()) {
      return;
    }
    putBack();
    held.put(pointer.id(), pointer);
    tapping = held.size() == 1 && !pointer.isMiddle() ? pointer : null;
    pinching = null;
    fingersTaken = false;
    hovering = pointer;
    cursorShows = false;
    if (held.size() == 1 && !pointer.isMiddle() && !pans()) {
      view.placeAt(pointer.x(), pointer.y())
          .ifPresent(
              place -> {
                drawing = pointer;
                cursor = place;
                round.begin(place, pointer.isSecondary() ? Tool.CROSS : tool, ink);
              });
    }
  }

  @Override
  public void pointerMove(Pointer pointer) {
    if (!settle()) {
      return;
    }
    if (tapping != null
        && Math.abs(pointer.x() - tapping.x()) + Math.abs(pointer.y() - tapping.y()) > TAP_SLACK) {
      tapping = null;
    }
    Pointer last = held.replace(pointer.id(), pointer);
    if (drawing != null && drawing.id() == pointer.id()) {
      drawing = pointer;
      hovering = pointer;
      round.extend(view.nearest(pointer.x(), pointer.y()));
    } else if (last != null) {
      view.pan((pointer.x() - last.x()) / held.size(), (pointer.y() - last.y()) / held.size());
    } else if (keyHeld == null) {
      pinching = null;
      fingersTaken = false;
      hovering = pointer;
      cursorShows = false;
    }
  }

  @Override
  public void pointerUp(Pointer pointer) {
    held.remove(pointer.id());
    if (drawing != null && drawing.id() == pointer.id()) {
      drawing = null;
      round.extend(view.nearest(pointer.x(), pointer.y()));
      round.finish();
    } else if (tapping != null) {
      round.tickAt(pointer.x(), pointer.y());
    }
    tapping = null;
  }

  @Override
  public void pointerCancel(Pointer pointer) {
    tapping = null;
    held.remove(pointer.id());
    hovering = null;
    fingersTaken = pointer.isTouch();
    if (drawing != null && drawing.id() == pointer.id()) {
      putBack();
    }
  }

  /** Drops any stroke, and returns whether there was one. */
  boolean putBack() {
    drawing = null;
    keyHeld = null;
    keyReleased = false;
    return round.putBack();
  }

  /** Zooms about a point. Two fingers also carry the grid with them as they spread. */
  void zoom(Pointer at, double factor) {
    if (pinching != null) {
      view.pan(at.x() - pinching.x(), at.y() - pinching.y());
    }
    pinching = fingersTaken ? at : null;
    view.zoom(factor, at.x(), at.y());
  }

  /** One button's worth of zoom: a step closer, or from the closest back to the whole grid. */
  void nextZoom() {
    if (view.canZoomIn()) {
      zoom(1);
    } else {
      view.showAll();
    }
  }

  /** Zooms in (1) or out (-1), about the cursor if it shows. */
  void zoom(int direction) {
    Rect about = cursor().map(view::bounds).orElse(view.port());
    view.zoom(Math.pow(ZOOM_STEP, direction), about.centerX(), about.centerY());
    cursor().ifPresent(view::reveal);
  }

  void stick(double x, double y) {
    boolean resting = Math.hypot(x, y) < STICK_REST;
    stickX = resting ? 0 : x;
    stickY = resting ? 0 : y;
  }

  void step(Direction way) {
    if (drawing == null) {
      takeCursor();
      cursor =
          new Place(cursor.row() + way.dy(), cursor.column() + way.dx())
              .within(round.attempt().board());
      round.extend(cursor);
      cursor = round.stroke().map(Stroke::end).orElse(cursor);
      view.reveal(cursor);
    }
  }

  /** Starts a stroke at the cursor, which lasts until the same key or button is let go. */
  void hold(Order order) {
    if (drawing == null && keyHeld == null) {
      takeCursor();
      keyHeld = order;
      round.begin(cursor, order == Order.CROSS ? Tool.CROSS : tool, ink);
    }
  }

  /**
   * Keys are also let go just before the focus is lost, so the stroke waits for {@link #settle}.
   */
  void letGo(Order order) {
    keyReleased |= order == keyHeld;
  }

  /**
   * Finishes a stroke whose key was let go, and returns whether play goes on: it may have won. Call
   * it before each tick and each input.
   */
  boolean settle() {
    if (keyReleased) {
      keyReleased = false;
      keyHeld = null;
      round.finish();
    }
    return !round.attempt().isWon();
  }

  /** The right stick pans, and so does a stroke that is dragged past the edge of the view. */
  void tick() {
    if (stickX != 0 || stickY != 0) {
      view.pan(-STICK_SPEED * stickX, -STICK_SPEED * stickY);
    }
    Stroke stroke = round.stroke().orElse(null);
    if (drawing != null && stroke != null && view.isZoomed()) {
      Rect port = view.port();
      boolean alongRow = stroke.end().row() == stroke.start().row();
      view.pan(
          alongRow ? pull(drawing.x(), port.x(), port.right()) : 0,
          alongRow ? 0 : pull(drawing.y(), port.y(), port.bottom()));
      round.extend(view.nearest(drawing.x(), drawing.y()));
    }
  }

  private static double pull(double at, double from, double to) {
    double past = Math.max(0, from - at) - Math.max(0, at - to);
    return Math.max(-EDGE_SPEED, Math.min(EDGE_SPEED, past / 3));
  }

  /** A cursor that was panned out of sight comes back in at the nearest cell. */
  private void takeCursor() {
    cursorShows = true;
    if (keyHeld == null) {
      Rect bounds = view.bounds(cursor);
      cursor = view.nearest(bounds.centerX(), bounds.centerY());
    }
  }
}
