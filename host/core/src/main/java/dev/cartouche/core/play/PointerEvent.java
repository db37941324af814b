package dev.cartouche.core.play;

import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.wire.Input.Tip;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Region;
import java.util.Optional;

/** A pointer, with the regions that were on screen when it acted. */
record PointerEvent(Tip tip, int id, double x, double y, Regions regions) implements Pointer {
  @Override
  public boolean isPrimary() {
    return tip == Tip.LEFT || tip == Tip.FINGER;
  }

  @Override
  public boolean isSecondary() {
    return tip == Tip.RIGHT;
  }

  @Override
  public boolean isMiddle() {
    return tip == Tip.MIDDLE;
  }

  @Override
  public boolean isTouch() {
    return tip == Tip.FINGER;
  }

  @Override
  public Optional<Region> region() {
    return regions.at(x, y);
  }
}
