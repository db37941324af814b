package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.SDL_PushEvent;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;

import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.wire.Input;
import dev.cartouche.desktop.audio.Mixer;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.store.DiskFile;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.shelf.HostScreens;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDL_Event;

/**
 * SDL's queue and the window's own {@link EventPump}, feeding a machine in lockstep. The display is
 * a dense one whose window units are neither pixels nor dp.
 */
final class Desk implements EventPump.Listener, AutoCloseable {
  static final Metrics WINDOW = new Metrics(810, 1440, 1620, 2880, 3);
  private static final Path ROOT = Path.of(System.getProperty("cartouche.root"));

  /** How far outside its button a focus ring reaches. */
  private static final double RING = 7;

  final Machine machine;
  final VirtualPad pad;
  private final EventPump events;
  private long millis;

  Desk(Path folder, String... games) throws IOException {
    Path plugins = Files.createDirectories(folder.resolve("plugins"));
    for (String game : games) {
      String jar = "cartridge-" + game + ".jar";
      Files.copy(ROOT.resolve("cartridge-" + game + "/target/" + jar), plugins.resolve(jar));
    }
    EventPump.configure();
    SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDLHints.SDL_SetHintWithPriority(
        SDLHints.SDL_HINT_VIDEO_DRIVER, "dummy", SDLHints.SDL_HINT_OVERRIDE);
    assertThat(SDL_InitSubSystem(SDL_INIT_VIDEO)).isTrue();
    TextEntry text = new TextEntry(on -> {});
    text.follow(true);
    events = new EventPump(this, () -> WINDOW, new Trackpad("dummy"), text);
    events.startGamepads();
    pad = new VirtualPad();
    machine =
        new MachineSetup(
                Library.open(new Folders(folder.resolve("data"), List.of(plugins)), said -> {}),
                Timing.SCRIPT,
                WINDOW.dpWidth(),
                WINDOW.dpHeight(),
                HostScreens.windowless(),
                new Mixer(),
                pattern -> events.vibrate(pattern, millis))
            .open();
    machine.seed(1);
    pass(1);
  }

  void push(int type, Consumer<SDL_Event> fill) {
    try (SDL_Event event = SDL_Event.calloc()) {
      fill.accept(event);
      assertThat(SDL_PushEvent(event.type(type))).isTrue();
    }
    tick();
  }

  void tick() {
    events.poll(millis);
    machine.advance(1);
    millis += 17;
    assertThat(machine.failure()).isEmpty();
  }

  void pass(double seconds) {
    for (int tick = 0; tick < seconds * 60; tick++) {
      tick();
    }
  }

  /** Lets time pass until the region is on screen. */
  Region await(String id) {
    for (int wait = 0; wait < 24 && !sees(id); wait++) {
      pass(0.25);
    }
    return region(id);
  }

  List<Region> regions() {
    return machine.regions().all();
  }

  boolean sees(String id) {
    return machine.regions().named(id).isPresent();
  }

  Region region(String id) {
    return machine
        .regions()
        .named(id)
        .orElseThrow(
            () ->
                new AssertionError(
                    "There is no " + id + " among " + regions().stream().map(Region::id).toList()));
  }

  String value(String id) {
    return region(id).value();
  }

  /** The button within reach that the picture shows a ring around. */
  Optional<Region> ringed() {
    List<Rect> borders =
        machine.picture().stream()
            .flatMap(layer -> layer.marks().stream())
            .filter(mark -> mark instanceof Mark.Border && mark.pen().opacity() > 0)
            .map(mark -> ((Mark.Border) mark).box().inset(RING))
            .toList();
    var regions = machine.regions();
    return regions.all().stream()
        .filter(region -> region.role().equals("button") && regions.dialogOver(region).isEmpty())
        .filter(region -> borders.stream().anyMatch(border -> alike(border, region.bounds())))
        .findFirst();
  }

  private static boolean alike(Rect one, Rect other) {
    return Math.hypot(one.x() - other.x(), one.y() - other.y()) < 0.1
        && Math.hypot(one.width() - other.width(), one.height() - other.height()) < 0.1;
  }

  @Override
  public void input(Input input) {
    machine.input(input);
  }

  @Override
  public void dropped(String file) {
    machine.drop(new DiskFile(Path.of(file)));
  }

  @Override
  public void exposed() {}

  @Override
  public void closeRequested() {
    machine.host().quit();
  }

  @Override
  public void close() {
    machine.close();
    pad.close();
    events.close();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
  }
}
