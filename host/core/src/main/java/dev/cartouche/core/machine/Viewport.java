package dev.cartouche.core.machine;

import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.wire.Input;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;

/**
 * The window's size, and the magnification that keeps the size a game sees within the range that
 * the SPI promises. Input, scripts and dumps are in the window's dp; games are in magnified ones.
 *
 * @param scale the further magnification that the player asks for, and gets as far as it fits
 */
record Viewport(double width, double height, double scale) {
  double zoom() {
    return Math.min(zoomTo(360, 640), usualZoom() * scale);
  }

  double largestScale() {
    return Math.max(1, zoomTo(360, 640) / usualZoom());
  }

  private double usualZoom() {
    return Math.max(1, zoomTo(720, 1280));
  }

  private double zoomTo(double shortSide, double longSide) {
    return Math.min(Math.min(width, height) / shortSide, Math.max(width, height) / longSide);
  }

  Input.Resize gameSize() {
    return new Input.Resize(width / zoom(), height / zoom());
  }

  Input toGame(Input input) {
    double zoom = zoom();
    if (input instanceof Input.Point point) {
      return new Input.Point(
          point.phase(), point.tip(), point.id(), point.x() / zoom, point.y() / zoom);
    } else if (input instanceof Input.Wheel wheel) {
      return new Input.Wheel(wheel.x() / zoom, wheel.y() / zoom, wheel.notches());
    } else if (input instanceof Input.Pinch pinch) {
      return new Input.Pinch(pinch.x() / zoom, pinch.y() / zoom, pinch.factor());
    }
    return input;
  }

  Regions toWindow(Regions regions) {
    return zoom() == 1
        ? regions
        : new Regions(regions.all().stream().map(this::magnified).toList());
  }

  private Region magnified(Region region) {
    Rect small = region.bounds();
    Rect bounds =
        Rect.of(
            magnified(small.x()),
            magnified(small.y()),
            magnified(small.width()),
            magnified(small.height()));
    return Regions.withRole(region.role(), region.id(), region.label(), bounds)
        .value(region.value())
        .enabled(region.enabled())
        .pickAt(magnified(region.pickX()), magnified(region.pickY()));
  }

  private double magnified(double length) {
    return Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, length * zoom()));
  }
}
