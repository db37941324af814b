package dev.cartouche.kit.ui;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Something drawn that can be pressed.
 *
 * @param bounds in the window, including any part that is scrolled out of view
 * @param claim how strongly it asks to be the default: the first of the strongest is
 */
record Control(String id, Rect bounds, int claim, Behavior behavior, Scroller.@Nullable View view) {
  double share(double x) {
    return Ease.clamp((x - bounds.x()) / bounds.width());
  }
}
