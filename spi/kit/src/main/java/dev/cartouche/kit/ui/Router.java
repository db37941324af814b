package dev.cartouche.kit.ui;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Decides which input is the interface's, and keeps the focus. */
final class Router {
  private static final int FLASH_TICKS = 7;
  private static final double SCROLL_STEP = 70;

  final Touches touches = new Touches(this);
  final Scroller cardScroller = new Scroller();

  private final Console console;
  private final Consumer<String> onUse;
  private final Map<Scroller, Scroller.View> moving = new LinkedHashMap<>();

  /** By dialog, so that closing a card returns the focus to where it was. */
  private final Map<String, String> focusByDialog = new HashMap<>();

  private Sheet sheet = new Sheet();
  private boolean keysInUse;
  private boolean offBoard;
  private String flashing = "";
  private int flashTicks;

  Router(Console console, Consumer<String> onUse) {
    this.console = console;
    this.onUse = onUse;
  }

  void drawn(Sheet latest) {
    sheet = latest;
  }

  /** The latest sheet, less what a dialog that the game declared by itself has covered. */
  Sheet sheet() {
    List<Region> regions = console.regions();
    for (int i = regions.size() - 1; i >= 0; i--) {
      Region region = regions.get(i);
      if (region.role().equals("dialog")) {
        if (!region.id().equals(sheet.dialog)) {
          List<String> above = regions.subList(i, regions.size()).stream().map(Region::id).toList();
          sheet.controls.removeIf(control -> !above.contains(control.id()));
          sheet.dialog = region.id();
        }
        break;
      }
    }
    return sheet;
  }

  void tick() {
    touches.tick();
    flashTicks = Math.max(0, flashTicks - 1);
    boolean reducedMotion = console.preferences().reducedMotion();
    moving.values().removeIf(view -> !view.scroller().tick(view, reducedMotion));
  }

  Feel feel(String id, Rect bounds) {
    return flashTicks > 0 && flashing.equals(id) ? Feel.PRESSED : touches.feel(id, bounds);
  }

  void pointerUsed() {
    keysInUse = false;
    offBoard = false;
  }

  void keysUsed() {
    keysInUse = true;
  }

  boolean isOffBoard() {
    return offBoard;
  }

  void focus(String id) {
    focusByDialog.put("", id);
  }

  /** Forgets the focus and scrolling within cards, so that the next one starts afresh. */
  void resetCards() {
    focusByDialog.keySet().removeIf(dialog -> !dialog.isEmpty());
    cardScroller.jumpTo(0);
  }

  /** The control that should wear the focus ring. */
  Optional<Control> ringed(boolean boardKeepsKeys) {
    return keysInUse && !onBoard(boardKeepsKeys) ? focused() : Optional.empty();
  }

  void use(Control control, Runnable action) {
    focusByDialog.put(sheet.dialog, control.id());
    offBoard = false;
    onUse.accept(control.id());
    action.run();
  }

  void glide(Scroller.View view, double distance) {
    view.scroller().glideBy(view, distance);
    keepMoving(view);
  }

  void keepMoving(Scroller.View view) {
    moving.put(view.scroller(), view);
  }

  /** Carries out a key or a gamepad button, and returns whether the interface took it. */
  boolean obey(Command command, boolean boardKeepsKeys) {
    Sheet now = sheet();
    if (now.ignoresKeys) {
      return true;
    }
    if (command == Command.NEXT || command == Command.PREVIOUS) {
      return cycle(command == Command.NEXT ? 1 : -1, boardKeepsKeys);
    }
    if (onBoard(boardKeepsKeys)) {
      return false;
    }
    switch (command) {
      case LEFT -> step(-1, 0);
      case RIGHT -> step(1, 0);
      case UP -> step(0, -1);
      case DOWN -> step(0, 1);
      case PAGE_UP, PAGE_DOWN -> page(command == Command.PAGE_UP ? -1 : 1);
      case ACCEPT -> focused().ifPresent(this::press);
      case BACK -> {
        if (now.dialog.isEmpty()) {
          offBoard = false;
          return boardKeepsKeys;
        }
        if (now.back != null) {
          now.back.run();
        }
      }
      default -> {
        return false;
      }
    }
    return !now.controls.isEmpty() || !now.dialog.isEmpty();
  }

  private boolean onBoard(boolean boardKeepsKeys) {
    return boardKeepsKeys && !offBoard && sheet.dialog.isEmpty();
  }

  private Optional<Control> focused() {
    return sheet.named(focusByDialog.getOrDefault(sheet.dialog, "")).or(sheet::preferred);
  }

  private void press(Control control) {
    flashing = control.id();
    flashTicks = FLASH_TICKS;
    use(control, control.behavior()::activate);
  }

  /** Tab order is drawing order, with the board as one more stop if it keeps the keys. */
  private boolean cycle(int direction, boolean boardKeepsKeys) {
    List<Control> controls = sheet.controls;
    if (controls.isEmpty()) {
      return false;
    }
    boolean boardIsStop = boardKeepsKeys && sheet.dialog.isEmpty();
    int index = controls.size();
    int stride = direction;
    if (!onBoard(boardKeepsKeys)) {
      index = controls.indexOf(focused().orElseThrow());
      stride = keysInUse ? direction : 0;
    }
    int next = Math.floorMod(index + stride, controls.size() + (boardIsStop ? 1 : 0));
    offBoard = boardIsStop && next < controls.size();
    if (next < controls.size()) {
      moveTo(controls.get(next));
    }
    return true;
  }

  private void step(int dx, int dy) {
    Control from = focused().orElse(null);
    if (from != null && !keysInUse) {
      // The first press only shows where the focus is.
      moveTo(from);
    } else if (from == null || dx == 0 || !from.behavior().nudge(dx)) {
      Optional<Control> to = from == null ? Optional.empty() : sheet.beside(from, dx, dy);
      to.ifPresent(this::moveTo);
      if (to.map(Control::view).isEmpty()) {
        // Text that has no controls of its own must be readable by keys too.
        sheet.views.forEach(view -> glide(view, dy * SCROLL_STEP));
      }
    }
  }

  private void page(int direction) {
    sheet.views.forEach(view -> glide(view, direction * view.port().height() * 0.9));
  }

  private void moveTo(Control control) {
    focusByDialog.put(sheet.dialog, control.id());
    Scroller.View view = control.view();
    if (view != null) {
      view.scroller().reveal(view, control.bounds());
      keepMoving(view);
    }
  }
}
