package dev.cartouche.core.play;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.PadStick;
import dev.cartouche.spi.Pointer;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Calls a game in the order that the SPI promises. Whatever the game throws passes through. */
public final class Runner {
  private record ButtonEvent(String name, boolean repeat) implements PadButton {}

  private record StickEvent(String name, double x, double y) implements PadStick {}

  private final Jobs jobs;
  private final Consumer<Reply> host;
  private final boolean lockstep;
  private final GameConsole console;
  private final Game game;
  private final Set<String> buttonsHeld = new HashSet<>();
  private boolean regionsStale = true;
  private boolean answered;

  public Runner(
      Cartridge cartridge,
      Request.Start start,
      Assets assets,
      JobRunner jobRunner,
      Consumer<Reply> host) {
    this.host = host;
    this.lockstep = start.lockstep();
    this.jobs = new Jobs(jobRunner);
    this.console = new GameConsole(start, cartridge.saveSchema(), assets, jobs, host);
    this.game = Objects.requireNonNull(cartridge.start(console), "start() returned null");
  }

  public void step(Request.Step step) {

    // The host asks again only once it has shown the first frame.
    if (answered) {
      jobs.runner.firstFrameShown();
    }
    answered = true;
    Choices choices = step.choices();
    if (choices != null) {
      console.choose(choices);
      regionsStale = true;
    }
    for (Input input : step.inputs()) {
      if (readyForMore()) {
        deliver(input);
      }
    }
    for (int tick = 0; tick < step.ticks() && readyForMore(); tick++) {
      game.tick();
      regionsStale = true;
    }
    if (step.moreMusic()) {
      console.music.composeNext();
    }
    host.accept(readyForMore() ? answer(step.want()) : new Reply.Leave());
  }

  /** Whether any background job's result is still to be delivered. */
  public boolean hasJobs() {
    return !jobs.isEmpty();
  }

  private boolean readyForMore() {
    if (!console.hasLeft()) {
      regionsStale |= lockstep ? jobs.deliverAll(host) : jobs.deliverFinished();
    }
    return !console.hasLeft();
  }

  private Reply answer(Request.Want want) {
    return switch (want) {
      case NOTHING -> new Reply.Stepped(null, null);
      case DRAWING -> new Reply.Stepped(draw(), null);
      case BOTH -> new Reply.Stepped(draw(), console.lastRegions());
      case REGIONS -> {
        refreshRegions();
        yield new Reply.Stepped(null, console.lastRegions());
      }
    };
  }

  private Drawing draw() {
    regionsStale = false;
    return console.draw(game);
  }

  private void refreshRegions() {
    if (regionsStale) {
      draw();
    }
  }

  private void deliver(Input input) {
    // What an event hits must not depend on which frames the host happened to ask for.
    refreshRegions();
    regionsStale = true;
    if (input instanceof Input.Point point) {
      Pointer pointer =
          new PointerEvent(point.tip(), point.id(), point.x(), point.y(), console.lastRegions());
      switch (point.phase()) {
        case DOWN -> game.pointerDown(pointer);
        case MOVE -> game.pointerMove(pointer);
        case UP -> game.pointerUp(pointer);
        case CANCEL -> game.pointerCancel(pointer);
      }
    } else if (input instanceof Input.Wheel wheel) {
      game.wheel(hovering(wheel.x(), wheel.y()), wheel.notches());
    } else if (input instanceof Input.Pinch pinch) {
      game.pinch(hovering(pinch.x(), pinch.y()), pinch.factor());
    } else if (input instanceof Input.Keystroke key) {
      if (key.down()) {
        game.keyDown(key);
      } else {
        game.keyUp(key);
      }
    } else if (input instanceof Input.Typed typed) {
      game.typed(typed.text());
    } else if (input instanceof Input.PadButton button) {
      if (button.down()) {
        game.padDown(new ButtonEvent(button.button(), !buttonsHeld.add(button.button())));
      } else {
        buttonsHeld.remove(button.button());
        game.padUp(new ButtonEvent(button.button(), false));
      }
    } else if (input instanceof Input.PadStick stick) {
      game.padStick(new StickEvent(stick.stick(), stick.x(), stick.y()));
    } else if (input instanceof Input.Resize size) {
      console.resize(size);
      game.resized();
    } else if (input instanceof Input.Focus focus) {
      game.focusChanged(focus.focused());
    } else if (input instanceof Input.File file) {
      game.opened(file);
    }
  }

  private Pointer hovering(double x, double y) {
    return new PointerEvent(Input.Tip.HOVER, 0, x, y, console.lastRegions());
  }
}
