package dev.cartouche.acceptance;

import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.script.PlayerActions;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.shelf.HostScreens;
import dev.cartouche.spi.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A visit to every screen of the host and the four games, through real input. */
final class Walk implements AutoCloseable {
  static final List<String> THEMES = List.of("cosy", "midnight", "high-contrast");
  static final List<String> PLACES = List.of("host", "knot", "sort", "nonogram", "words");
  private static final Path ROOT = Path.of(System.getProperty("cartouche.root"));

  final Machine machine;
  final PlayerActions actions;
  private final Path folder;
  private Consumer<String> visitor = screen -> {};

  Walk(Path folder, int width, int height) throws IOException {
    this.folder = folder;
    Path plugins = Files.createDirectories(folder.resolve("plugins"));
    for (String game : PLACES.subList(1, PLACES.size())) {
      String jar = "cartridge-" + game + ".jar";
      Files.copy(ROOT.resolve("cartridge-" + game + "/target/" + jar), plugins.resolve(jar));
    }
    Files.writeString(plugins.resolve("broken.jar"), "not a jar");
    Library library =
        Library.open(new Folders(folder.resolve("data"), List.of(plugins)), message -> {});
    SoundLog soundLog = new SoundLog(null);
    HostScreens screens = HostScreens.windowless();
    machine =
        new MachineSetup(library, Timing.SCRIPT, width, height, screens, soundLog, soundLog, true)
            .open();
    machine.seed(1);
    actions = new PlayerActions(machine, () -> {});
  }

  <T> void set(Setting<T> setting, T value) {
    machine.host().settings().set(setting, value);
  }

  /** Calls the visitor with each screen's name, while that screen shows. */
  void through(String place, Consumer<String> atEachScreen) throws IOException {
    visitor = screen -> atEachScreen.accept(place + "-" + screen);
    switch (place) {
      case "knot" -> knot();
      case "sort" -> sort();
      case "nonogram" -> nonogram();
      case "words" -> words();
      default -> host();
    }
  }

  private void host() throws IOException {
    see("shelf");
    see("settings", "settings");
    actions.tap("settings-done", false);
    machine.notice().tell("Knot Master 3D 1.0.0 is installed.");
    see("manage", "manage");
    see("removal", "notice", first("remove-"));
    see("online", "cancel", "online");
    tap("back", "back", "cartridge-knot");
    actions.key("f1");
    machine.notice().tell("A picture was saved.");
    see("menu");
    actions.tap("host-shelf", false);
    machine.host().notice().dismiss();
    deleteJars();
    see("empty");

    Probe.write(folder.resolve("plugins"));
    see("question", "cartridge-probe");
    tap("trust-allow");
    actions.key("f1");
    see("permission", "host-shelf", "manage");
  }

  private void deleteJars() throws IOException {
    try (Stream<Path> jars = Files.list(folder.resolve("plugins"))) {
      for (Path jar : jars.toList()) {
        Files.delete(jar);
      }
    }
  }

  private void knot() {
    open("knot");
    see("levels", "play");
    see("play", "level-3");
    see("pause", "pause");
    tap("resume");
    for (int move = 0; move < 12 && !named("end-").isEmpty(); move++) {
      tap("hint");
      String[] hint = actions.find("hint").value().split(" ", 2);
      actions.drag(hint[0], hint[1]);
    }
    actions.waitSeconds(6);
    see("result");
  }

  private void sort() {
    open("sort");
    see("streak", "streak");
    see("daily", "close", "daily");
    see("levels", "home", "levels");
    see("play", "level-1");
    for (int move = 0; move < 40 && !isSorted(); move++) {
      tap("hint");
      tap(actions.find("hint").value().split(" ", 2));
    }
    actions.waitSeconds(1);
    see("result");
    start("sort", 40);
    see("busy", "hint");
  }

  private boolean isSorted() {
    return named("tube-").stream()
        .allMatch(tube -> actions.find(tube).value().matches("-|(.)\\1{3}"));
  }

  private void nonogram() {
    open("nonogram");
    see("endless", "endless");
    tap("close", "play");
    tap("cell-0-1", "cell-0-3");
    actions.tap("cell-0-0", true);
    actions.drag("cell-1-0", "cell-1-4");
    see("play", "hint");
    see("menu", "menu");
    see("options", "options");
    tap("close");
    for (String cell : "2-0 2-1 2-2 2-3 2-4 3-1 3-2 3-3 4-2".split(" ", -1)) {
      if (named("result").isEmpty() && !actions.find("cell-" + cell).value().equals("filled")) {
        tap("cell-" + cell);
      }
    }
    actions.waitSeconds(3);
    see("victory");
    see("gallery", "gallery");
    start("nonogram", 38);
    actions.drag("cell-3-3", "cell-3-8");
    see("busy");
    start("nonogram", 60);
    see("color", "hint");
  }

  private void words() {
    open("words");
    see("streak", "streak");
    see("relaxed", "close", "relaxed", "skip", "reveal");
    see("daily", "pause", "home", "daily");
    start("words", 14);
    tap("tile-0", "tile-1");
    see("play", "hint", "submit");
    see("pause", "pause");
    tap("resume");
    for (int wait = 0; wait < 40 && named("game-over").isEmpty(); wait++) {
      actions.waitSeconds(5);
    }
    see("game-over");
  }

  private void open(String game) {
    machine.start(new Launch(game, OptionalInt.empty(), OptionalLong.of(1), null));
    see("title");
    see("help", "how-to-play");
    tap("close");
  }

  private void start(String game, int level) {
    machine.start(new Launch(game, OptionalInt.of(level), OptionalLong.of(1), null));
    actions.waitSeconds(2);
  }

  private void see(String screen, String... taps) {
    tap(taps);
    actions.waitSeconds(1.5);
    visitor.accept(screen);
  }

  private void tap(String... ids) {
    for (String id : ids) {
      actions.tap(id, false);
    }
  }

  private String first(String prefix) {
    return named(prefix).get(0);
  }

  private List<String> named(String prefix) {
    return machine.regions().all().stream()
        .map(Region::id)
        .filter(id -> id.startsWith(prefix))
        .toList();
  }

  @Override
  public void close() {
    machine.close();
  }
}
