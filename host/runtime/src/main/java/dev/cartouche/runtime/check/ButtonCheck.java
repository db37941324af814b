package dev.cartouche.runtime.check;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Watches for a button that is too small or off screen. */
final class ButtonCheck {
  private static final double LEAST = 48;
  private static final double SLACK = 0.5;

  private final Set<String> seen = new HashSet<>();
  private @Nullable CheckResult fault;

  void look(List<Region> regions, Rect window) {
    List<Region> buttons =
        regions.stream().filter(region -> region.role().equals("button")).toList();
    for (Region button : buttons) {
      seen.add(button.id());
      Rect bounds = button.bounds();
      String which = SafeText.quoted(button.id()) + " is ";
      String where = " in a window of " + (int) window.width() + "x" + (int) window.height() + ".";
      if (fault == null && !isLargeEnough(bounds) && !isScrolledPartlyAway(button, buttons)) {
        fault =
            new CheckResult(
                "buttons",
                which
                    + Math.round(bounds.width())
                    + "x"
                    + Math.round(bounds.height())
                    + " dp"
                    + where,
                "Make every button at least 48 dp each way.");
      } else if (fault == null && !isInside(bounds, window.inset(-SLACK))) {
        fault =
            new CheckResult(
                "buttons",
                which + "off screen" + where,
                "Lay buttons out from frame.window() in each draw; in a scrolling list, declare only what is in view.");
      }
    }
  }

  CheckResult finding() {
    return fault != null
        ? fault
        : CheckResult.passed("buttons", seen.size() + " seen, all large enough and on screen.");
  }

  private static boolean isLargeEnough(Rect bounds) {
    return Math.min(bounds.width(), bounds.height()) > LEAST - SLACK;
  }

  private static boolean isInside(Rect bounds, Rect window) {
    return window.contains(bounds.x(), bounds.y())
        && window.contains(bounds.right(), bounds.bottom());
  }

  /** A list declares only the visible part of its last row, whose other rows show the true size. */
  private static boolean isScrolledPartlyAway(Region button, List<Region> buttons) {
    String family = button.id().replaceAll("[0-9]+", "");
    return buttons.stream()
        .anyMatch(
            other ->
                other.id().replaceAll("[0-9]+", "").equals(family)
                    && isLargeEnough(other.bounds())
                    && Math.abs(other.bounds().width() - button.bounds().width()) < SLACK);
  }
}
