package dev.cartouche.web.page;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.machine.TickClock;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.wire.Input;
import java.util.Optional;
import java.util.function.Consumer;

/** One frame of the page after another: let time pass, then bring the page into line. */
final class PageLoop {
  /** After this many frames with no input and no change, the page wakes less often. */
  private static final int FRAMES_BEFORE_REST = 30;

  private static final int GAME_NAP_MILLIS = 80;
  private static final int SHELF_NAP_MILLIS = 400;

  /** A splash for less than this would only flicker, and take the processor from the game. */
  private static final double SPLASH_DELAY_MILLIS = 300;

  /** A page that opens on a game has shown its progress bar, and has no shelf to take away. */
  private static final double FIRST_SPLASH_DELAY_MILLIS = 1500;

  final Machine machine;
  final CanvasView view;
  Consumer<PickedFile> asker = file -> {};
  private final Glue glue;
  private final RegionMirror mirror;
  private final TickClock clock = new TickClock(0);
  private String playing = "";
  private double pickedAt;
  private boolean fullScreen;
  private int stillFrames;

  PageLoop(Machine machine, Glue glue) {
    this.machine = machine;
    this.glue = glue;
    view = new CanvasView(glue.getDisplay(), machine.host().settings());
    mirror = new RegionMirror(machine, glue.getMirror());
  }

  void input(Input input) {
    stillFrames = 0;
    machine.input(input);
  }

  /** Returns how many milliseconds may pass before the next frame, unless something happens. */
  int frame(double now) {
    mirror.follow(now);
    machine.advance(clock.take((long) (now * 1e6)));
    Optional<Host.Playing> game = machine.host().playing();
    followGame(game.map(Host.Playing::cartridge), now);
    followFullScreen();
    machine.takeFileRequest().ifPresent(this::askForFile);
    boolean starting =
        game.filter(running -> running.activity() == Host.Activity.STARTING).isPresent();
    double delay = view.hasDrawn() ? SPLASH_DELAY_MILLIS : FIRST_SPLASH_DELAY_MILLIS;
    if (starting && now - pickedAt < delay) {
      return 0;
    }
    stillFrames =
        view.show(machine.picture(), now) || starting
            ? 0
            : Math.min(stillFrames + 1, FRAMES_BEFORE_REST);
    return stillFrames < FRAMES_BEFORE_REST
        ? 0
        : game.isPresent() ? GAME_NAP_MILLIS : SHELF_NAP_MILLIS;
  }

  /** The browser has gone into or out of full screen, or has refused to. */
  void fullScreenIs(boolean full) {
    fullScreen = full;
    machine.host().settings().set(Setting.FULL_SCREEN, full);
  }

  private void askForFile(Consumer<PickedFile> game) {
    asker = game;
    glue.pickFile(true);
  }

  private void followGame(Optional<CartridgeInfo> game, double now) {
    String id = game.map(CartridgeInfo::id).orElse("");
    if (!id.equals(playing)) {
      playing = id;
      pickedAt = now;
      glue.playing(id, game.map(info -> info.in(machine.language()).name()).orElse(""));
    }
  }

  private void followFullScreen() {
    if (machine.host().settings().get(Setting.FULL_SCREEN) != fullScreen) {
      fullScreen = !fullScreen;
      glue.getDisplay().setFullScreen(fullScreen);
    }
  }
}
