package dev.cartouche.kit.ui;

import dev.cartouche.spi.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one draw left within the player's reach. It is a function of the game's state, as the
 * regions are, so keeping the latest changes nothing that a game can observe.
 */
final class Sheet {
  final List<Control> controls = new ArrayList<>();
  final List<Scroller.View> views = new ArrayList<>();

  /** The id of the topmost dialog, or "". */
  String dialog = "";

  @Nullable Runnable back;

  /** Whether that dialog is too new to answer keys and gamepad buttons. */
  boolean ignoresKeys;

  /** Puts everything so far out of reach. */
  void cover(String dialogId, @Nullable Runnable onBack) {
    controls.clear();
    views.clear();
    dialog = dialogId;
    back = onBack;
    ignoresKeys = false;
  }

  Optional<Control> named(String id) {
    return controls.stream().filter(control -> control.id().equals(id)).findFirst();
  }

  Optional<Control> preferred() {
    return controls.stream().reduce((best, next) -> next.claim() > best.claim() ? next : best);
  }

  Optional<Scroller.View> viewAt(double x, double y) {
    return views.stream()
        .filter(view -> view.scrolls() && view.port().contains(x, y))
        .reduce((a, b) -> b);
  }

  /** The nearest control in a direction, favouring those in line with this one. */
  Optional<Control> beside(Control from, int dx, int dy) {
    Rect a = from.bounds();
    Control best = null;
    double bestCost = Double.MAX_VALUE;
    for (Control other : controls) {
      Rect b = other.bounds();
      double apartX = Math.max(b.x() - a.right(), a.x() - b.right());
      double apartY = Math.max(b.y() - a.bottom(), a.y() - b.bottom());
      double offX = b.centerX() - a.centerX();
      double offY = b.centerY() - a.centerY();
      double ahead = dx != 0 ? apartX : apartY;
      double aside = Math.max(0, dx != 0 ? apartY : apartX);
      if (offX * dx + offY * dy <= 0 || ahead < -1) {
        continue;
      }
      // A list is walked to its end before the focus leaves it for a button that it passes under.
      double leaving = Objects.equals(from.view(), other.view()) ? 0 : 10_000;
      double cost = leaving + ahead + 3 * aside + 0.05 * Math.abs(dx != 0 ? offY : offX);
      if (cost < bestCost) {
        best = other;
        bestCost = cost;
      }
    }
    return Optional.ofNullable(best);
  }
}
