package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Spring;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Where a rack appears in the window, at the present zoom and pan. There is no perspective, so the
 * back row is as large as the front one.
 */
final class Viewpoint {
  private static final double LEAST_ZOOM = 0.6;
  private static final double MOST_ZOOM = 3;

  /** Up to this zoom every tube is still in the area. */
  private static final double NEARLY_WHOLE = 1.02;

  /** A tube that shows less of its height than this, in dp, is too little to aim at. */
  private static final double LEAST_SEEN = 40;

  final Rack rack;
  final Rect window;
  private final Rect area;
  private final Overview overview;
  private final Spring zoom = spring(1);
  private final Spring panX = spring(0);
  private final Spring panY = spring(0);
  private double wantedZoom = 1;

  /** From the area's middle to the rack's, in dp. */
  private double wantedX;

  private double wantedY;
  private Lens lens;

  Viewpoint(int tubes, int capacity, Rect area, Rect window) {
    this.area = area;
    this.window = window;
    rack = Rack.filling(area, tubes, capacity);
    overview = Overview.atFootOf(area, tubes, capacity);
    lens = resting();
  }

  Lens lens() {
    return lens;
  }

  /** The lens with no zoom or pan. */
  Lens resting() {
    return lensAt(1, 0, 0);
  }

  /** The dp that a ball covers. */
  double scale() {
    return rack.scale() * zoom.value();
  }

  /** Whether it is so close that some tubes may be out of sight. */
  boolean zoomed() {
    return zoom.value() > NEARLY_WHOLE;
  }

  Optional<Overview> overview() {
    return zoomed() ? Optional.of(overview) : Optional.empty();
  }

  /** Takes the zoom of the viewpoint that it replaces, and looks at the same part of the rack. */
  void carryOn(Viewpoint old) {
    aim(
        old.wantedZoom,
        old.wantedX * rack.width() * rack.scale() / (old.rack.width() * old.rack.scale()),
        old.wantedY * rack.height() * rack.scale() / (old.rack.height() * old.rack.scale()));
    zoom.set(wantedZoom);
    panX.set(wantedX);
    panY.set(wantedY);
    lens = lensAt(wantedZoom, wantedX, wantedY);
  }

  /** Keeps what is under a point there. Zooming out pauses where the whole rack just fits. */
  void zoomBy(double factor, double x, double y) {
    double least = wantedZoom > NEARLY_WHOLE ? 1 : LEAST_ZOOM;
    double next = Math.max(least, Math.min(MOST_ZOOM, wantedZoom * factor));
    aim(
        next,
        Ease.mix(x - area.centerX(), wantedX, next / wantedZoom),
        Ease.mix(y - area.centerY(), wantedY, next / wantedZoom));
  }

  void zoomBy(double factor) {
    zoomBy(factor, area.centerX(), area.centerY());
  }

  void pan(double dx, double dy) {
    aim(wantedZoom, wantedX + dx, wantedY + dy);
  }

  void showAll() {
    aim(Math.min(1, wantedZoom), 0, 0);
  }

  /** Pans no more than it takes to show a tube, or its top if it is too tall to show. */
  void reveal(int tube) {
    Rect box = rack.bounds(tube, lensAt(wantedZoom, wantedX, wantedY));
    Rect clear = clear();
    double margin = 0.3 * box.width();
    Rect wanted =
        Layout.trim(box, -margin, -Math.min(box.width(), clear.height() / 4), -margin, -margin);
    pan(
        Math.max(clear.x() - wanted.x(), Math.min(0, clear.right() - wanted.right())),
        Math.max(clear.y() - wanted.y(), Math.min(0, clear.bottom() - wanted.bottom())));
  }

  /** Eases towards the zoom and pan that are wanted, and says whether the lens has changed. */
  boolean tick() {
    if (zoom.done() && panX.done() && panY.done()) {
      return false;
    }
    zoom.tick();
    panX.tick();
    panY.tick();
    lens = lensAt(zoom.value(), panX.value(), panY.value());
    return true;
  }

  /** Each tube is as wide as a finger expects. Up close, table is left between them to pan by. */
  OptionalInt tubeAt(double x, double y) {
    if (!zoomed()) {
      return rack.pick(lens.ray(x, y), rack.spacing());
    } else if (overview.area().contains(x, y)) {
      return overview.tubeAt(x, y);
    }
    return area.contains(x, y)
        ? rack.pick(lens.ray(x, y), 2 * Rack.TUBE_RADIUS)
        : OptionalInt.empty();
  }

  /** Where a tube can be tapped: on the table or, if it is out of sight, in the overview. */
  Rect bounds(int tube) {
    Rect whole = rack.bounds(tube, lens);
    if (!zoomed()) {
      return whole;
    }
    Rect seen = whole.intersect(clear());
    return seen.width() < whole.width() / 2 || seen.height() < LEAST_SEEN
        ? overview.cell(tube)
        : seen;
  }

  private Rect clear() {
    return Layout.trim(area, 0, 0, 0, overview.area().height());
  }

  /** An edge of the rack comes no farther in than it is at rest, or than clears the overview. */
  private void aim(double closeness, double x, double y) {
    double growth = Math.max(0, closeness - 1) * rack.scale() / 2;
    double across = growth * rack.width();
    double down = growth * rack.height();
    double lift = closeness > NEARLY_WHOLE ? overview.area().height() : 0;
    wantedZoom = closeness;
    wantedX = Math.max(-across, Math.min(across, x));
    wantedY = Math.max(-down - lift, Math.min(down, y));
    zoom.to(wantedZoom);
    panX.to(wantedX);
    panY.to(wantedY);
  }

  private Lens lensAt(double closeness, double x, double y) {
    // Far enough back that the table at the window's foot is still in front of the eye.
    Vec3 eye = rack.middle().plus(Rack.TO_EYE.times(40 + 3 * window.height() / rack.scale()));
    Rect port =
        Rect.around(area.centerX() + x, area.centerY() + y, window.width(), window.height());
    return Lens.of(
        Camera.orthographic(eye, rack.middle(), window.height() / (rack.scale() * closeness))
            .viewport(port),
        window);
  }

  private static Spring spring(double value) {
    return new Spring(value, 7, 1);
  }
}
