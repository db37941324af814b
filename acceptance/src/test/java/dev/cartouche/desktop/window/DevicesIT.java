package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.desktop.window.Device.Kind;
import dev.cartouche.desktop.window.Steering.Move;
import dev.cartouche.spi.Region;
import dev.cartouche.words.rules.lexicon.Lexicon;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each device goes from the shelf to a win in each game, and works the host's own screens. */
class DevicesIT {
  private static final Lexicon LEXICON = Lexicon.load();
  private static final List<String> HEART = List.of(".#.#.", "#####", "#####", ".###.", "..#..");

  @TempDir private Path folder;
  @AutoClose private Desk desk;
  private Device device;

  /** Each game and each device once. */
  @ParameterizedTest
  @CsvSource({"knot, GAMEPAD", "sort, MOUSE", "nonogram, TOUCH", "words, KEYBOARD"})
  void aWin(String game, Kind kind) throws IOException {
    switch (game) {
      case "knot" -> knot(kind);
      case "sort" -> sort(kind);
      case "nonogram" -> nonogram(kind);
      default -> words(kind);
    }
  }

  @Tag("soak")
  @ParameterizedTest
  @MethodSource
  void everyPairing(String game, Kind kind) throws IOException {
    aWin(game, kind);
  }

  static Stream<Arguments> everyPairing() {
    return Stream.of("knot", "sort", "nonogram", "words")
        .flatMap(game -> Stream.of(Kind.values()).map(kind -> Arguments.of(game, kind)));
  }

  private void knot(Kind kind) throws IOException {
    start("knot", kind);
    press("level-1");
    device.askForHint();
    String[] move = desk.value("hint").split(" ", 2);
    String from = desk.value(move[0]);
    String end = device instanceof Pointing ? move[0] : "peg-" + from;
    device.carry(end, from, move[1], move[1].substring("peg-".length()));

    assertThat(desk.await("result").value()).isEqualTo("3");
    assertThat(desk.pad.rumbles() > 0).isEqualTo(kind == Kind.GAMEPAD);

    // Only the keyboard and the gamepad can open the host's menu.
    (device instanceof Steering own ? own : new Steering.Keyboard(desk)).make(Move.MENU);
    desk.pass(0.5);
    press("host-resume");
    assertThat(desk.sees("host-menu")).isFalse();
    (device instanceof Steering own ? own : new Steering.Keyboard(desk)).make(Move.MENU);
    desk.pass(0.5);
    press("host-shelf");
    assertThat(desk.sees("cartridge-knot")).isTrue();
  }

  private void sort(Kind kind) throws IOException {
    start("sort", kind);
    zoomAndReturn("tube-0", 0.6f);
    for (int left = Integer.parseInt(desk.value("par")); left > 0; left--) {
      device.askForHint();
      desk.tick();
      String[] tubes = desk.value("hint").split(" ", 2);
      device.carry(tubes[0], tubes[0], tubes[1], tubes[1]);
    }

    assertThat(desk.await("result").value()).isIn("2", "3");
    assertThat(desk.pad.rumbles() > 0).isEqualTo(kind == Kind.GAMEPAD);
  }

  private void nonogram(Kind kind) throws IOException {
    start("nonogram", kind);
    zoomAndReturn("cell-2-2", 1.6f);
    for (int row = 0; row < HEART.size(); row++) {
      for (int column = 0; column < HEART.size(); column++) {
        if (HEART.get(row).charAt(column) == '#') {
          device.use("cell-" + row + "-" + column, row + "-" + column);
        }
      }
    }

    assertThat(desk.await("result").label()).isEqualTo("Heart");
    assertThat(desk.pad.rumbles() > 0).isEqualTo(kind == Kind.GAMEPAD);
  }

  private void words(Kind kind) throws IOException {
    start("words", kind);
    List<Region> pool =
        new ArrayList<>(desk.regions().stream().filter(r -> r.id().startsWith("tile-")).toList());
    String letters = pool.stream().map(Region::label).collect(Collectors.joining());
    String word = LEXICON.anagrams(letters).get(0).toUpperCase(Locale.ROOT);
    for (String letter : word.split("", word.length())) {
      Region tile = pool.stream().filter(r -> r.label().equals(letter)).findFirst().orElseThrow();
      pool.remove(tile);
      device.use(tile.id(), tile.id());
    }

    assertThat(desk.await("result").label()).isEqualTo(word);
    assertThat(desk.pad.rumbles() > 0).isEqualTo(kind == Kind.GAMEPAD);
  }

  @ParameterizedTest
  @EnumSource
  void theShelfAndTheManageScreen(Kind kind) throws IOException {
    desk = new Desk(folder, "knot", "sort");
    device = kind.on(desk);

    press("manage");
    press("disable-knot");
    assertThat(desk.sees("enable-knot")).isTrue();
    press("remove-sort");
    press("confirm");
    assertThat(folder.resolve("plugins/cartridge-sort.jar")).doesNotExist();
    press("enable-knot");
    press("back");
    assertThat(desk.sees("cartridge-knot")).isTrue();
    assertThat(desk.sees("cartridge-sort")).isFalse();
    press("mute");
    assertThat(desk.value("mute")).isEqualTo("on");
    press("quit");
    assertThat(desk.machine.isQuitting()).isTrue();
  }

  @Test
  void aGamepadPulledOutMidMoveStopsTheCursorAndPlaysOnWhenItIsBack() throws IOException {
    start("nonogram", Kind.GAMEPAD);
    device.use("cell-1-0", "1-0");

    ((Steering) device).hold(Move.RIGHT, true);
    desk.pad.pullOut();
    desk.pass(1);
    assertThat(desk.value("cursor")).isEqualTo("1-1");

    desk.pad.plugIn();
    desk.pass(0.5);
    int rumbles = desk.pad.rumbles();
    device.use("cell-1-3", "1-3");
    desk.pass(0.1);
    assertThat(desk.value("cell-1-3")).isEqualTo("filled");
    assertThat(desk.pad.rumbles()).isGreaterThan(rumbles);
  }

  private void start(String game, Kind kind) throws IOException {
    desk = new Desk(folder, game);
    device = kind.on(desk);
    press("cartridge-" + game);
    press("play");
  }

  /** Then lets the next screen slide into place. */
  private void press(String button) {
    device.press(button);
    desk.pass(0.75);
  }

  private void zoomAndReturn(String piece, float factor) {
    if (device instanceof Pointing.Touch fingers) {
      Region before = desk.region(piece);
      fingers.pinch(factor);
      Region after = desk.region(piece);
      double growth = after.bounds().width() / before.bounds().width();
      assertThat(factor > 1 ? growth : 1 / growth).isGreaterThan(1.1);
      assertThat(after.value()).isEqualTo(before.value());
      fingers.pinch(1 / factor);
    }
  }
}
