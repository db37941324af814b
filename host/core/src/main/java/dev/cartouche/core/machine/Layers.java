package dev.cartouche.core.machine;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Screens;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Request.Want;
import dev.cartouche.spi.Region;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is on screen, and who gets the input: the game or else the shelf, under the overlay. */
final class Layers {
  private final Slot slot;
  private final @Nullable Screens screens;
  private final Host host;

  private final Outputs outputs;
  private final @Nullable HostScreen overlay;
  private @Nullable HostScreen shelf;
  private Viewport viewport;
  private Choices choices;
  private boolean windowFocused = true;

  Layers(@Nullable Screens given, Viewport viewport, Slot slot, Outputs outputs, Host host) {
    this.slot = slot;
    this.host = host;
    this.outputs = outputs;
    this.viewport = viewport;

    choices = outputs.choices();

    screens = given;
    overlay =
        given == null
            ? null
            : new HostScreen(console -> given.overlay(console, host), viewport.gameSize(), outputs);
  }

  Viewport viewport() {
    return viewport;
  }

  /** Passes on whatever has changed in the settings and the theme. */
  void follow(double scale) {
    if (viewport.scale() != scale) {
      resize(new Viewport(viewport.width(), viewport.height(), scale));
    }
    if (!choices.equals(outputs.choices())) {
      choices = outputs.choices();
      every().forEach(layer -> layer.inbox.choose(choices));
    }
  }

  void input(Input input) {
    if (input instanceof Input.Resize size) {
      if (size.width() >= 1 && size.height() >= 1) {
        resize(new Viewport(size.width(), size.height(), viewport.scale()));
      }
    } else if (input instanceof Input.Focus focus) {
      windowFocused = focus.focused();
    } else if (HostKeys.togglesMenu(input) && slot.game() == null) {
      Optional.ofNullable(base()).ifPresent(screen -> HostKeys.press(screen.inbox));
    } else if (HostKeys.togglesMenu(input)) {
      cover(slot.isCovered() ? Host.Activity.PLAYING : Host.Activity.MENU);
    } else if (!HostKeys.isReserved(input)) {
      Optional.ofNullable(listener()).ifPresent(layer -> layer.inbox.add(viewport.toGame(input)));
    }
    shareFocus();
  }

  /** Lays the menu or the settings over the game, unless there is no overlay to show them. */
  void cover(Host.Activity with) {
    slot.showing = overlay != null && slot.question().isEmpty() ? with : Host.Activity.PLAYING;
  }

  void forgetShelfPicture() {
    if (shelf != null) {
      shelf.forget();
    }
  }

  void step(int ticks, Want want) {
    shown().forEach(layer -> layer.step(ticks, want));
  }

  void askForRegions() {
    shown().forEach(layer -> layer.inbox.askForRegions());
  }

  /** Bottom first. */
  List<Drawing> drawings() {
    return shown().stream().map(Layer::drawing).filter(Objects::nonNull).toList();
  }

  /** In the window's dp. */
  Regions regions() {
    // Where the overlay and a game use the same id, the overlay's is the one that can be reached.
    Map<String, Region> byId = new LinkedHashMap<>();
    for (Layer layer : shown()) {
      for (Region region : layer.regions().all()) {
        byId.remove(region.id());
        byId.put(region.id(), region);
      }
    }
    return viewport.toWindow(new Regions(List.copyOf(byId.values())));
  }

  void shareFocus() {
    RunningGame game = slot.game();
    boolean covered = game != null && (slot.isCovered() || game.isStalled());
    if (game != null) {
      game.inbox.focus(windowFocused && !covered);
    }
    if (shelf != null) {
      shelf.inbox.focus(windowFocused && game == null);
    }
    if (overlay != null) {
      overlay.inbox.focus(windowFocused && (covered || slot.question().isPresent()));
    }
  }

  private void resize(Viewport changed) {
    viewport = changed;
    every().forEach(layer -> layer.inbox.add(changed.gameSize()));
  }

  private @Nullable Layer listener() {
    RunningGame game = slot.game();
    return game != null && overlay != null && slot.activityOf(game) != Host.Activity.PLAYING
        ? overlay
        : base();
  }

  /** The game, or else the shelf, which is not made until it is needed. */
  private @Nullable Layer base() {
    Screens given = screens;
    if (slot.game() != null || given == null) {
      return slot.game();
    }
    if (shelf == null) {
      shelf = new HostScreen(console -> given.shelf(console, host), viewport.gameSize(), outputs);
    }
    return shelf;
  }

  private List<Layer> shown() {
    return present(base(), overlay);
  }

  private List<Layer> every() {
    return present(shelf, slot.game(), overlay);
  }

  private static List<Layer> present(@Nullable Layer... layers) {
    List<Layer> found = new ArrayList<>();
    for (Layer layer : layers) {
      if (layer != null) {
        found.add(layer);
      }
    }
    return found;
  }
}
