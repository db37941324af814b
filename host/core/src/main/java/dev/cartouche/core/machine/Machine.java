package dev.cartouche.core.machine;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Notice;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.host.Screens;
import dev.cartouche.core.port.Ports;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Request.Want;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Rect;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The console without its devices: the shelf or a game, with the host's overlay on top. A window, a
 * script or a test feeds it input and time, all from one thread.
 */
public final class Machine implements AutoCloseable {
  private final Ports ports;
  private final Pace pace;
  private final PlayerSettings settings;
  private final Outputs outputs;
  private final Slot slot;
  private final HostFacade host;
  private final Layers layers;
  private final DoubleClickGuard clicks = new DoubleClickGuard();
  private OptionalLong shelfSeed = OptionalLong.empty();

  /**
   * Begins on the shelf.
   *
   * @param window its size in dp
   * @param screens null for a machine that only ever runs a game
   * @param overrides settings for this run alone, by {@link Setting#key}
   */
  public Machine(
      Ports ports, Pace pace, Input.Resize window, @Nullable Screens screens, Data overrides) {
    this.ports = ports;
    this.pace = pace;
    settings = new PlayerSettings(ports, overrides, this::viewport);
    outputs = new Outputs(ports.speaker(), ports.motors(), settings);
    slot = new Slot(ports, pace, outputs);
    host = new HostFacade(ports, settings, slot);
    layers =
        new Layers(
            screens,
            new Viewport(window.width(), window.height(), settings.get(Setting.SCALE)),
            slot,
            outputs,
            host);
  }

  /**
   * Puts a game in the slot. If it then fails, see {@link #failure}.
   *
   * @throws Refusal if there is no such game, or its file cannot be read
   */
  public void start(Launch launch) {
    RunningGame game = slot.insert(launch, viewport().gameSize());
    pace.catchUp(() -> game.step(0, Want.DRAWING));
    settle();
  }

  /** Sets the seed of games that are picked on the shelf. */
  public void seed(long seed) {
    shelfSeed = OptionalLong.of(seed);
  }

  /** Queues an event for the next {@link #advance}. Positions and sizes are in the window's dp. */
  public void input(Input input) {
    boolean repeat = pace == Pace.REAL_TIME && clicks.isRepeat(input, ports.clock().getAsLong());
    if (!repeat || slot.question().isEmpty()) {
      layers.input(input);
    }
  }

  /** A file was dropped on the window. */
  public void drop(PickedFile file) {
    attempt(() -> new FileRouter(ports, slot, this::startFromShelf).route(file));
  }

  /**
   * If the game has asked for a file since the last call, where to give the one that the player
   * picks. That can be done on any thread, and reaches no other game.
   */
  public Optional<Consumer<PickedFile>> takeFileRequest() {
    return Optional.ofNullable(slot.game()).flatMap(game -> game.requests.takeFileRequest());
  }

  public Replayer replayer() {
    return new Replayer(slot, layers);
  }

  /** Delivers the queued input, then this many sixtieths of a second, which may be none. */
  public void advance(int ticks) {
    pace.advance(ticks, this::step);
  }

  /** What is on screen, bottom layer first. In real time it is as of the last {@link #advance}. */
  public List<Drawing> picture() {
    pace.catchUp(() -> step(Want.DRAWING, 0));
    return layers.drawings();
  }

  /** What is on screen, in the window's dp. Exact only in lockstep. */
  public Regions regions() {
    step(Want.REGIONS, 0);
    return layers.regions();
  }

  /** The regions that came with a picture since an earlier call. It costs the game no step. */
  public Regions recentRegions() {
    layers.askForRegions();
    return layers.regions();
  }

  /** The window, in its own dp. */
  public Rect window() {
    return Rect.of(0, 0, viewport().width(), viewport().height());
  }

  /** What the host's screens see. */
  public Host host() {
    return host;
  }

  /** The tag that games are given: from the settings, or else the system's. */
  public String language() {
    return settings.choices().language();
  }

  /** Why the last game stopped, unless it is still running or the player left it. */
  public Optional<String> failure() {
    return slot.failure();
  }

  /** Whether the player has asked to end Cartouche. */
  public boolean isQuitting() {
    return host.quitting;
  }

  public Notice notice() {
    return ports.notice();
  }

  /** Lets go of what only the shelf needs, if a game is showing. */
  public void putShelfAway() {
    RunningGame game = slot.game();
    if (game != null && game.hasDrawn()) {
      ports.cartridges().releaseCovers();
      layers.forgetShelfPicture();
    }
  }

  /** Waits until every save and setting so far is stored. */
  public void flush() {
    ports.storage().flush();
  }

  /** Ends any game, and waits for its save. */
  @Override
  public void close() {
    slot.eject();
    ports.cartridges().close();
    ports.storage().close();
  }

  private Viewport viewport() {
    return layers.viewport();
  }

  private void startFromShelf(String id, @Nullable PickedFile file) {
    start(new Launch(id, OptionalInt.empty(), shelfSeed, file));
  }

  private void step(Want want, int ticks) {
    RunningGame before = slot.game();
    if (want != Want.NOTHING) {
      ports.cartridges().beforeFrame(before == null);
      settings.refreshThemes();
    }
    applySettings();
    layers.step(ticks, want);
    settle();
    if (!Objects.equals(before, slot.game()) && want != Want.NOTHING) {
      layers.step(0, want);
      settle();
    }
  }

  /** Starts a game that was allowed or picked, and clears away one that is over. */
  private void settle() {
    // First, so that the answer reaches no game but the one that was asked about.
    RunningGame asked = slot.game();
    if (host.takeAllowed() && asked != null && asked.question().isPresent()) {
      slot.uncover();
      asked.allow();
      layers.shareFocus();
      pace.catchUp(() -> asked.step(0, Want.DRAWING));
    }
    host.takeFiles().forEach(this::drop);
    host.takePick().ifPresent(id -> attempt(() -> startFromShelf(id, null)));
    RunningGame game = slot.game();
    if (game != null && game.isOver()) {
      slot.eject();
    } else if (game != null) {
      serve(game);
    }
    applySettings();
    layers.shareFocus();
  }

  private void serve(RunningGame game) {
    if (game.requests.takeSettings()) {
      layers.cover(Host.Activity.SETTINGS);
    }
    game.requests.takePicked().ifPresent(file -> attempt(() -> game.inbox.add(file.read())));
  }

  private void applySettings() {
    outputs.applyVolume();
    layers.follow(settings.get(Setting.SCALE));
  }

  private void attempt(Runnable request) {
    try {
      request.run();
    } catch (Refusal refusal) {
      notice().tell(refusal.getMessage());
    }
  }
}
