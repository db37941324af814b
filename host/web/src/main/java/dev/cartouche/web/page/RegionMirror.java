package dev.cartouche.web.page;

import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;

/** Keeps an element over each region in view, for screen readers and tests. */
final class RegionMirror {
  /** Regions are asked for at one look and read at the next, so they lag by twice this at most. */
  private static final double MILLIS_BETWEEN_LOOKS = 60;

  private final Machine machine;
  private final Glue.Mirror elements;
  private Regions shown = Regions.NONE;
  private double nextLook;

  RegionMirror(Machine machine, Glue.Mirror elements) {
    this.machine = machine;
    this.elements = elements;
  }

  void follow(double now) {
    if (now < nextLook) {
      return;
    }
    nextLook = now + MILLIS_BETWEEN_LOOKS;
    Regions regions = machine.recentRegions();
    if (regions.equals(shown)) {
      return;
    }
    shown = regions;
    int covered = regions.all().size() - regions.inFront().size();
    for (Region region : regions.all()) {
      Rect bounds = region.bounds();
      Rect visible = bounds.intersect(machine.window());
      if (visible.width() > 0 && visible.height() > 0) {
        elements.add(
            region.id(),
            region.role(),
            region.label(),
            region.value(),
            region.enabled(),
            covered > 0);
        elements.place(
            bounds.x(),
            bounds.y(),
            bounds.width(),
            bounds.height(),
            region.pickX(),
            region.pickY());
      }
      covered--;
    }
    elements.finish();
  }
}
