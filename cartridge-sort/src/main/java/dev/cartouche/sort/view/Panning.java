package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.spi.Pointer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes the pointers that move a zoomed view, and leaves the rest to the hand. A drag pans if it
 * starts on the bare table, or is made with two fingers or the other mouse button.
 */
final class Panning implements PointerHandler {
  private final Stage stage;
  private final Hand hand;
  private final Map<Integer, Pointer> held = new LinkedHashMap<>();
  private boolean panning;

  /** Fingers are cancelled as they begin to pinch, which tells a pinch from the wheel. */
  private boolean pinching;

  private @Nullable Pointer lastZoom;

  Panning(Stage stage, Hand hand) {
    this.stage = stage;
    this.hand = hand;
  }

  /** Zooms about a point, and follows the middle of a pinch. */
  void zoom(Pointer at, double factor) {
    if (pinching && lastZoom != null) {
      stage.view().pan(at.x() - lastZoom.x(), at.y() - lastZoom.y());
    }
    lastZoom = at;
    stage.view().zoomBy(factor, at.x(), at.y());
  }

  @Override
  public void pointerDown(Pointer at) {
    pinching = false;
    Viewpoint view = stage.view();
    panning =
        view.zoomed()
            && (!held.isEmpty() || !at.isPrimary() || view.tubeAt(at.x(), at.y()).isEmpty());
    if (panning) {
      held.values().forEach(hand::pointerCancel);
    } else {
      hand.pointerDown(at);
    }
    held.put(at.id(), at);
  }

  @Override
  public void pointerMove(Pointer at) {
    pinching = false;
    Pointer last = held.replace(at.id(), at);
    if (panning && last != null) {
      stage.view().pan((at.x() - last.x()) / held.size(), (at.y() - last.y()) / held.size());
    } else {
      hand.pointerMove(at);
    }
  }

  @Override
  public void pointerUp(Pointer at) {
    held.remove(at.id());
    hand.pointerUp(at);
  }

  @Override
  public void pointerCancel(Pointer at) {
    held.remove(at.id());
    hand.pointerCancel(at);
    pinching = at.isTouch();
    lastZoom = null;
  }
}
