package dev.cartouche.runtime.machine;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Request.Want;
import dev.cartouche.runtime.Host;
import dev.cartouche.runtime.Launch;
import dev.cartouche.runtime.Manager;
import dev.cartouche.runtime.Motors;
import dev.cartouche.runtime.Pace;
import dev.cartouche.runtime.Screens;
import dev.cartouche.runtime.Setting;
import dev.cartouche.runtime.Speaker;
import dev.cartouche.runtime.Tuner;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.store.BackgroundWriter;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Rect;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The console without its devices: the shelf or a game, with the host's overlay on top. A window, a
 * script or a test feeds it input and time, all from one thread.
 */
public final class Machine implements AutoCloseable {
  /**
   * What a machine is made from.
   *
   * @param screens null for a machine that only ever runs a game
   * @param width the window's, in dp
   * @param overrides settings for this run alone, by {@link Setting#key}
   */
  public record Setup(
      Library library,
      Pace pace,
      double width,
      double height,
      @Nullable Screens screens,
      Speaker speaker,
      Motors motors,
      Data overrides) {
    /** With the settings as they are stored. */
    public Setup(
        Library library,
        Pace pace,
        double width,
        double height,
        @Nullable Screens screens,
        Speaker speaker,
        Motors motors) {
      this(library, pace, width, height, screens, speaker, motors, Data.empty());
    }
  }

  /** Long enough for the shelf to be on screen before a spare JVM competes with it. */
  private static final int TICKS_BEFORE_WARMING = 6;

  /** One before the window opens and one for its first frame, which decoding would hold up. */
  private static final int ADVANCES_BEFORE_COVERS = 2;

  private final Setup setup;
  private final BackgroundWriter scribe = new BackgroundWriter();
  private final Dials dials;
  private final Outputs outputs;
  private final Slot slot;
  private final Librarian librarian;
  private final Host host = new HostView();
  private final Queue<Runnable> requests = new ArrayDeque<>();
  private final Layers layers;
  private final Notice notice = new Notice();
  private @Nullable String failure;
  private OptionalLong shelfSeed = OptionalLong.empty();
  private boolean quitting;
  private int ticksOnShelf;
  private long advances;

  /**
   * Begins on the shelf.
   *
   * @throws Refusal if the theme for this run is missing or broken
   */
  public Machine(Setup setup) {
    this.setup = setup;
    try {
      dials = new Dials(setup, scribe, notice, this::viewport);
    } catch (Refusal refusal) {
      scribe.close();
      throw refusal;
    }
    outputs = new Outputs(setup.speaker(), setup.motors(), dials);
    librarian = new Librarian(setup.library(), setup.pace(), this::tell);
    slot = new Slot(setup.library().folders(), setup.pace(), outputs, scribe, librarian, notice);
    layers =
        new Layers(
            setup,
            new Viewport(setup.width(), setup.height(), dials.get(Setting.SCALE)),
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
    Entry entry = librarian.catalog().require(launch.id());
    Input.File file = launch.file() == null ? null : OpenedFiles.read(launch.file());
    RunningGame game = slot.insert(entry, launch, viewport().gameSize());
    if (file != null) {
      game.inbox.add(file);
    }
    failure = null;
    layers.closeMenu();
    if (setup.pace() == Pace.LOCKSTEP) {
      game.step(0, Want.DRAWING);
    }
    settle();
  }

  /** Gives the game an event from a recording, which is already in the game's own units. */
  public void replay(Input input) {
    RunningGame game = slot.game();
    if (input instanceof Input.Resize || input instanceof Input.Focus) {
      input(input);
    }
    if (game != null && !(input instanceof Input.Focus)) {
      game.inbox.replay(input);
    }
  }

  /** Gives the game the choices from a recording. */
  public void replay(Choices recorded) {
    Optional.ofNullable(slot.game()).ifPresent(game -> game.inbox.pin(recorded));
  }

  /** Shows an author what games do. Call it before the first game or {@link #advance}. */
  public void diagnose(Diagnostics diagnostics) {
    slot.diagnose(diagnostics);
  }

  /** Sets the seed of games that are picked on the shelf. */
  public void seed(long seed) {
    shelfSeed = OptionalLong.of(seed);
  }

  /** Queues an event for the next {@link #advance}. Positions and sizes are in the window's dp. */
  public void input(Input input) {
    layers.input(input);
  }

  /**
   * A file was dropped on the window: a jar is installed, and anything else goes to the game that
   * opens it.
   */
  public void drop(Path file) {
    if (OpenedFiles.isCartridge(file, librarian.catalog())) {
      librarian.install(file);
    } else {
      attempt(() -> open(file));
    }
  }

  /** Delivers the queued input, then this many sixtieths of a second, which may be none. */
  public void advance(int ticks) {
    if (setup.pace() == Pace.REAL_TIME) {
      step(ticks, Want.DRAWING);
      advances++;
      boolean choosing = slot.game() == null && !librarian.cards().isEmpty();
      ticksOnShelf = choosing ? ticksOnShelf + Math.min(ticks, 1) : 0;
      if (ticksOnShelf == TICKS_BEFORE_WARMING) {
        attempt(slot::warmUp);
      }
    } else {
      step(Math.min(ticks, 1), Want.NOTHING);
      for (int tick = 1; tick < ticks; tick++) {
        step(1, Want.NOTHING);
      }
    }
  }

  /** What is on screen, bottom layer first. In real time it is as of the last {@link #advance}. */
  public List<Drawing> picture() {
    if (setup.pace() == Pace.LOCKSTEP) {
      step(0, Want.DRAWING);
    }
    return layers.drawings();
  }

  /** What is on screen, in the window's dp. Exact only in lockstep. */
  public Regions regions() {
    step(0, Want.REGIONS);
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

  /** Why the last game stopped, unless it is still running or the player left it. */
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  /** Whether the player has asked to end Cartouche. */
  public boolean isQuitting() {
    return quitting;
  }

  /** Shows the player a message. Safe on any thread. */
  public void tell(String message) {
    notice.tell(message);
  }

  /** Each thing that has gone wrong with the saves or the settings. */
  public List<String> warnings() {
    return notice.warnings();
  }

  /** Lets go of what only the shelf needs, if a game is showing. */
  public void putShelfAway() {
    RunningGame game = slot.game();
    if (game != null && game.hasDrawn()) {
      librarian.putCoversAway();
      layers.forgetShelfPicture();
    }
  }

  /** Waits until every save and setting so far is on the disk. */
  public void flush() {
    scribe.flush();
  }

  /** Ends any game, and waits for its save. */
  @Override
  public void close() {
    slot.close();
    librarian.close();
    dials.close();
    scribe.close();
  }

  private Viewport viewport() {
    return layers.viewport();
  }

  private void applySettings() {
    outputs.applyVolume();
    layers.follow(dials.get(Setting.SCALE));
  }

  private void open(Path file) {
    RunningGame game = slot.game();
    Entry opener =
        OpenedFiles.opener(file, librarian.catalog(), game == null ? null : game.entry());
    if (game != null && game.entry().equals(opener)) {
      game.inbox.add(OpenedFiles.read(file));
      layers.closeMenu();
    } else {
      start(new Launch(opener.cartridge().id(), OptionalInt.empty(), shelfSeed, file));
    }
  }

  private void step(int ticks, Want want) {
    if (want != Want.NOTHING && slot.game() == null) {
      librarian.shelfShows();
    }
    if (want != Want.NOTHING) {
      dials.refresh();
    }
    applySettings();
    RunningGame before = slot.game();
    layers.step(ticks, want);
    settle();
    if (!Objects.equals(before, slot.game()) && want != Want.NOTHING) {
      layers.step(0, want);
      settle();
    }
  }

  /** Carries out what the screens asked for, and clears away a game that is over. */
  private void settle() {
    for (Runnable request = requests.poll(); request != null; request = requests.poll()) {
      attempt(request);
    }
    slot.vouch();
    RunningGame game = slot.game();
    if (game != null && game.isOver()) {
      slot.eject();
      layers.closeMenu();
      failure = game.failure();
    }
    applySettings();
    layers.shareFocus();
  }

  private void attempt(Runnable request) {
    try {
      request.run();
    } catch (Refusal refusal) {
      tell(refusal.getMessage());
    }
  }

  private final class HostView implements Host {
    @Override
    public List<Card> cards() {
      return librarian.cards();
    }

    @Override
    public Manager manager() {
      return librarian;
    }

    @Override
    public Tuner tuner() {
      return dials;
    }

    @Override
    public Optional<Image> cover(String id) {
      // The shelf asks for the covers that are in view.
      librarian.ready(id).map(Entry::jar).ifPresent(slot::expect);
      return advances < ADVANCES_BEFORE_COVERS && setup.pace() == Pace.REAL_TIME
          ? Optional.empty()
          : librarian.cover(id);
    }

    @Override
    public Path pluginsFolder() {
      return setup.library().folders().plugins().get(0);
    }

    @Override
    public Optional<String> notice() {
      return notice.text();
    }

    @Override
    public void tell(String message) {
      Machine.this.tell(message);
    }

    @Override
    public void dismissNotice() {
      notice.dismiss();
    }

    @Override
    public Optional<Playing> playing() {
      return Optional.ofNullable(slot.game())
          .map(game -> new Playing(Cards.card(game.entry()), layers.activityOf(game)));
    }

    @Override
    public void start(String id) {
      dismissNotice();
      requests.add(() -> Machine.this.start(new Launch(id, OptionalInt.empty(), shelfSeed, null)));
    }

    @Override
    public void resume() {
      layers.closeMenu();
      Optional.ofNullable(slot.game()).ifPresent(RunningGame::allowMoreTime);
    }

    @Override
    public void stop() {
      Optional.ofNullable(slot.game()).ifPresent(RunningGame::stop);
    }

    @Override
    public void quit() {
      quitting = true;
    }
  }
}
