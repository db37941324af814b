package dev.cartouche.desktop.window;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.machine.TickClock;
import dev.cartouche.core.wire.Input;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.render.Renderer;
import dev.cartouche.runtime.store.DiskFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** One frame after another: read the input, let time pass, and draw if anything has changed. */
final class FrameLoop implements EventPump.Listener, AutoCloseable {

  /** After this many frames with no input and no change, the loop wakes less often. */
  private static final int FRAMES_BEFORE_REST = 30;

  private static final int FRAMES_BEFORE_WARMING = 10;
  private static final int TICKS_A_NAP = TickClock.MOST_AT_ONCE - 2;
  private static final int UNSEEN_NAP_MILLIS = 500;
  private static final int SHELF_NAP_MILLIS = 400;

  private final Machine machine;
  private final GlSurface surface;
  private final Renderer renderer;
  private final FrameStatistics statistics;
  private final ScreenshotSaver screenshots;
  private final EventPump events;
  private final WindowSettings settings;
  private final QualityControl quality;
  private final TextEntry text;
  private final RefreshPacer pacer = new RefreshPacer();
  private final GameStartTracker gameStart;
  private final RendererWarmUp warmUp;
  private final MemoryTrimmer trimmer;
  private final TickClock clock = new TickClock(System.nanoTime());
  private List<Drawing> shown = List.of();
  private boolean exposed = true;
  private boolean closeRequested;
  private boolean focused = true;
  private boolean inputWaiting;
  private boolean stepping;
  private int stillFrames;

  FrameLoop(
      Machine machine,
      GlSurface surface,
      Renderer renderer,
      FrameStatistics statistics,
      ScreenshotSaver screenshots) {
    this.machine = machine;
    this.surface = surface;
    this.renderer = renderer;
    this.statistics = statistics;
    this.screenshots = screenshots;
    gameStart = new GameStartTracker(machine.host());
    // Wayland keeps a buffer's size from its first drawing until it is swapped.
    warmUp = new RendererWarmUp(renderer, this::exposed);
    trimmer = new MemoryTrimmer(machine, renderer, warmUp);
    settings = new WindowSettings(machine.host().settings(), surface.window());
    quality = new QualityControl(machine.host().settings(), renderer);
    text = TextEntry.in(surface.window());
    Trackpad trackpad = new Trackpad(VideoDrivers.current());
    events = new EventPump(this, () -> Metrics.of(surface.window()), trackpad, text);
    displayChanged();
    var size = new Input.Resize(events.metrics().dpWidth(), events.metrics().dpHeight());
    if (size.width() != machine.window().width() || size.height() != machine.window().height()) {
      machine.input(size);
    }
  }

  boolean isVisible() {
    return events.visible();
  }

  boolean isOver() {
    return closeRequested || machine.isQuitting();
  }

  void rememberSize() {
    settings.rememberSize();
  }

  void startGamepads() {
    events.startGamepads();
  }

  void vibrate(List<Integer> pattern) {
    events.vibrate(pattern, NANOSECONDS.toMillis(System.nanoTime()));
  }

  /** Returns whether anything was drawn. */
  boolean frame() {
    long began = System.nanoTime();
    events.poll(NANOSECONDS.toMillis(began));
    return step(began);
  }

  /** A frame from inside SDL, while a drag of the window keeps its events from being read. */
  boolean frameWhileDragged() {
    // Going full screen can count as a drag, and begins inside a frame.
    if (stepping) {
      return false;
    }
    events.resized();
    return step(System.nanoTime());
  }

  private boolean step(long began) {
    stepping = true;
    int ticks = clock.take(pacer.begin(began));
    boolean betweenTicks = pacer.isPacing() && ticks == 0 && !inputWaiting && !exposed;
    boolean drawn = !betweenTicks && advanceAndDraw(ticks, began);
    if (!drawn && pacer.isPacing() && events.visible() && renderer.repeat()) {
      surface.swap();
    }
    pacer.end(drawn);
    stepping = false;
    return drawn;
  }

  private boolean advanceAndDraw(int ticks, long began) {
    inputWaiting = false;
    // Time stands still in a window that cannot be seen.
    machine.advance(events.visible() ? ticks : 0);
    settings.follow(events.metrics(), began);
    exposed |= quality.follow();
    if (gameStart.isImminent(began) && !exposed) {
      return false;
    }
    List<Drawing> layers = machine.picture();
    // With F3 on every frame is drawn, so that the figures say what the machine can do.
    if (events.visible() && (exposed || statistics.shown() || !layers.equals(shown))) {
      draw(layers, began);
      return true;
    }
    stillFrames = Math.min(stillFrames + 1, FRAMES_BEFORE_REST);
    if (stillFrames > FRAMES_BEFORE_WARMING && awaitsPick() && warmUp.step(events.metrics())) {
      stillFrames = FRAMES_BEFORE_WARMING;
    }
    return false;
  }

  private void draw(List<Drawing> layers, long frameBegan) {
    long began = System.nanoTime();
    renderer.draw(layers, events.metrics().pixelWidth(), events.metrics().pixelHeight());
    surface.swap();
    long ended = System.nanoTime();
    // A desktop may hold back a window that is behind others, and a resized one makes new buffers.
    if (focused && !exposed) {
      quality.count(ended - began, pacer.period());
    }
    shown = layers;
    exposed = false;
    stillFrames = 0;
    statistics.count(frameBegan, ended, renderer::statistics);
    gameStart.shown();
  }

  private boolean awaitsPick() {
    return events.visible()
        && machine.host().playing().isEmpty()
        && !machine.host().cartridges().isEmpty();
  }

  /** Sleeps until the next refresh or tick; at rest for several, unless an event comes first. */
  void awaitNext() {
    Host.Playing game = machine.host().playing().orElse(null);
    text.follow(game != null && game.activity() == Host.Activity.PLAYING);
    trimmer.look(System.nanoTime());
    if (!events.visible() && events.idle()) {
      events.await(UNSEEN_NAP_MILLIS);
      clock.take(System.nanoTime());
      return;
    }
    if (stillFrames == FRAMES_BEFORE_REST && events.idle()) {
      long nap = Math.max(0, NANOSECONDS.toMillis(clock.until(TICKS_A_NAP, System.nanoTime())));
      // A game may be counting the time, but a still shelf is not.
      if (events.await(machine.host().playing().isEmpty() ? SHELF_NAP_MILLIS : (int) nap + 1)) {
        // The time slept came before the event, and must not eat into the animation it starts.
        machine.advance(clock.take(System.nanoTime()));
        stillFrames = 0;
      }
      return;
    }
    long now = System.nanoTime();
    long due = pacer.isPacing() ? pacer.due() : now + clock.until(1, now);
    while (due - System.nanoTime() > 0) {
      LockSupport.parkNanos(due - System.nanoTime());
    }
  }

  @Override
  public void input(Input input) {
    stillFrames = 0;
    inputWaiting = true;
    if (input instanceof Input.Focus focus) {
      focused = focus.focused();
    } else if (input instanceof Input.Keystroke key && key.down() && !key.repeat()) {
      switch (key.name()) {
        case "f3" -> statistics.toggle(System.nanoTime());
        case "f11" -> settings.toggleFullScreen();
        case "f12" -> photograph();
        default -> {}
      }
    }
    machine.input(input);
  }

  @Override
  public void dropped(String file) {
    try {
      machine.drop(new DiskFile(Path.of(file)));
    } catch (InvalidPathException e) {
      machine.notice().tell("That file's name cannot be used here: " + e.getReason() + ".");
    }
  }

  @Override
  public void exposed() {
    exposed = true;
  }

  /** A software renderer has no time to spare for showing a picture twice. */
  @Override
  public void displayChanged() {
    pacer.period(renderer.isSoftware() ? 0 : RefreshPacer.periodOf(surface.window()));
  }

  @Override
  public void closeRequested() {
    closeRequested = true;
  }

  @Override
  public void close() {
    settings.keepSize();
    events.close();
  }

  private void photograph() {
    Metrics size = events.metrics();
    screenshots.add(
        machine
            .host()
            .playing()
            .map(Host.Playing::cartridge)
            .map(CartridgeInfo::id)
            .orElse("shelf"),
        renderer.capture(shown, size.pixelWidth(), size.pixelHeight()));
  }
}
