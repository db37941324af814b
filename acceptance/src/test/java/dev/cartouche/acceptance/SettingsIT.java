package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.port.Speaker;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.script.PlayerActions;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.shelf.HostScreens;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Sound;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Settings and themes on the real shelf and over a real game, worked through input events. */
class SettingsIT implements Speaker {
  @TempDir Path data;
  private final SoundLog soundLog = new SoundLog(this);
  private List<Double> gains = List.of();
  private Machine machine;
  private PlayerActions actions;

  @AfterEach
  void close() {
    if (machine != null) {
      machine.close();
      machine = null;
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPointerChangesEachAndAllAreRemembered(boolean finger) throws IOException {
    start(Timing.SCRIPT, Data.empty());
    actions.useFinger(finger);
    tap("settings", "theme-midnight", "setting-quality", "setting-full-screen");
    tap("setting-master-volume", "setting-music-volume");
    assertThat(gains).containsExactly(0.25, 0.0625);
    assertThat(soundLog.takeSounds()).contains("click");
    tap("setting-effects-volume", "setting-vibration", "setting-reduced-motion");
    tap("setting-color-symbols", "setting-mute", "setting-scale");
    assertThat(gains).containsExactly(0.0, 0.0);
    assertThat(machine.picture().get(0).width()).isEqualTo(360);

    start(Timing.SCRIPT, Data.empty());
    assertThat(stored()).isEqualTo(everythingChanged("medium", 1.5, 0.5));
    assertThat(inks()).contains(Color.rgb(0xf0f2ff));
    assertThat(machine.picture().get(0).width()).isEqualTo(360);
  }

  @ParameterizedTest
  @CsvSource({"key, f1, enter, escape, tab", "pad, guide, a, b, rb"})
  void keysOrAPadAloneChangeEachInASmallWindow(
      String device, String open, String accept, String back, String next) throws IOException {
    start(Timing.SCRIPT, Data.empty());
    actions.resize(360, 640);
    String presses =
        "OPEN right right OK down right down right down OK down left down left down left down OK"
            + " NEXT OK NEXT OK NEXT OK BACK";
    Map<String, String> names = Map.of("OPEN", open, "OK", accept, "BACK", back, "NEXT", next);
    Consumer<String> press = device.equals("key") ? actions::key : actions::pad;
    Stream.of(presses.split(" ")).map(word -> names.getOrDefault(word, word)).forEach(press);

    assertThat(machine.regions().all()).noneMatch(region -> region.role().equals("dialog"));
    assertThat(stored()).isEqualTo(everythingChanged("low", 1.25, 0.9));
    assertThat(machine.picture().get(0).width()).as("a game's least width").isEqualTo(360);
  }

  @Test
  void aGameFollowsTheMenusSettingsAtOnce() {
    start(Timing.SCRIPT, Data.empty());
    startKnot();
    tap("hint");
    String[] move = actions.find("hint").value().split(" ", 2);
    actions.key("f1");
    tap("host-settings", "theme-midnight", "setting-vibration", "settings-done", "host-resume");
    assertThat(inks()).contains(Color.rgb(0xf0f2ff));
    actions.drag(move[0], move[1]);
    actions.waitSeconds(3);
    assertThat(soundLog.takeVibrations()).isEmpty();

    machine.host().settings().set(Setting.VIBRATION, true);
    startKnot();
    tap("restart");
    actions.drag(move[0], move[1]);
    actions.waitSeconds(3);
    assertThat(soundLog.takeVibrations()).isNotEmpty();
  }

  @Test
  void nonsenseFallsBackValueByValueAndUnknownKeysSurvive() throws IOException {
    Files.writeString(
        data.resolve("settings.json"),
        """
        {"format": 1, "schema": 1, "data": {"theme": 5, "masterVolume": 40, "musicVolume": 0.5,
          "quality": " HIGH", "scale": -1, "muted": "perhaps", "later": {"kept": true}}}""");
    start(Timing.SCRIPT, Data.empty());
    tap("settings", "setting-reduced-motion");
    assertThat(Stream.of("theme-cosy", "setting-quality", "setting-scale", "setting-mute"))
        .map(id -> actions.find(id).value())
        .containsExactly("on", "high", "100", "off");
    assertThat(gains).containsExactly(1.0, 0.25);
    assertThat(stored())
        .containsEntry("later", Data.of(Map.of("kept", true)))
        .containsKey("reducedMotion");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SCRIPT", "WINDOW"})
  void aPlayersThemeReloadsAndItsLastGoodFormStays(Timing timing) throws Exception {
    start(timing, Data.empty());
    writeTheme("#123");
    await("it is offered", () -> machine.host().settings().themes().size() == 4);
    machine.host().settings().set(Setting.THEME, "mine");
    writeTheme("#445566");
    await("it is reloaded", () -> inks().contains(Color.rgb(0x445566)));

    writeTheme("#nonsense");
    await("it is reported", () -> notice().contains("mine.json, line 2"));
    assertThat(inks()).contains(Color.rgb(0x445566));
    start(timing, Data.empty());
    await("it is recalled", () -> inks().contains(Color.rgb(0x445566)));
    assertThat(notice()).contains("mine.json, line 2");

    writeTheme("#789");
    await("it is mended", () -> inks().contains(Color.rgb(0x778899)) && notice().isEmpty());
  }

  @Test
  void anOptionHoldsForOneRun() throws IOException {
    start(Timing.SCRIPT, Data.of(Map.of("theme", "Midnight", "quality", "HIGH")));
    tap("settings", "setting-mute");
    assertThat(actions.find("theme-midnight").value()).isEqualTo("on");
    assertThat(actions.find("setting-quality").value()).isEqualTo("high");
    assertThat(stored()).isEqualTo(Map.of("muted", true));
  }

  @Test
  void aBrokenThemeOptionEndsAnyCommand() throws Exception {
    var launch = new Launch(data);
    var broken = launch.run("list", "--theme", writeTheme("red"));
    assertThat(broken.exit()).isEqualTo(1);
    assertThat(broken.err()).contains("mine.json, line 2", "\"red\"").hasLineCount(1);
    var unknown = launch.run("--theme", "dawn");
    assertThat(unknown.exit()).isEqualTo(1);
    assertThat(unknown.err()).contains("\"dawn\"", "cosy, midnight, high-contrast");
  }

  private static Map<String, Object> everythingChanged(String quality, double scale, double level) {
    Map<String, Object> all =
        new TreeMap<>(Map.of("theme", "midnight", "quality", quality, "scale", scale));
    Stream.of("master", "music", "effects").forEach(bus -> all.put(bus + "Volume", level));
    Stream.of("muted", "fullScreen", "reducedMotion", "colorSymbols")
        .forEach(on -> all.put(on, true));
    all.put("vibration", false);
    return all;
  }

  private void start(Timing timing, Data overrides) {
    close();
    Library library = Library.only(Launch.KNOT, new Folders(data, List.of()));
    machine =
        new MachineSetup(library, timing, 540, 960, HostScreens.windowless(), soundLog, soundLog)
            .open(overrides, Diagnostics.NONE);
    actions = new PlayerActions(machine, () -> {});
  }

  private void startKnot() {
    machine.start(
        new dev.cartouche.core.machine.Launch("knot", OptionalInt.of(1), OptionalLong.of(1), null));
  }

  private void tap(String... ids) {
    Stream.of(ids).forEach(id -> actions.tap(id, false));
  }

  private void await(String what, BooleanSupplier done) throws Exception {
    Await.until(
        what,
        () -> {
          machine.advance(1);
          machine.regions();
          return done.getAsBoolean();
        });
  }

  private Path writeTheme(String ink) throws IOException {
    return Files.writeString(
        Files.createDirectories(data.resolve("themes")).resolve("mine.json"),
        "{\"palette\": {\n\"ink\": \"" + ink + "\"}}");
  }

  private String notice() {
    return machine.host().notice().text().orElse("");
  }

  /** The colours of the text in the bottom layer. */
  private List<Color> inks() {
    return machine.picture().get(0).marks().stream()
        .filter(Mark.Text.class::isInstance)
        .map(mark -> ((Mark.Text) mark).style().color())
        .toList();
  }

  private Map<String, Object> stored() throws IOException {
    machine.flush();
    try {
      return Data.of(Json.read(Files.readAllBytes(data.resolve("settings.json"))))
          .child("data")
          .values();
    } catch (Json.Malformed e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void volume(double effects, double music) {
    gains = List.of(effects, music);
  }

  @Override
  public void play(Sound sound, double gain, double pitch, double pan) {}

  @Override
  public void music(Sound loop, double gain, double fadeSeconds) {}

  @Override
  public void startQueue(Sound first, double gain, double fadeSeconds) {}

  @Override
  public void queue(Sound next) {}

  @Override
  public double queuedSeconds() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public void stopMusic(double fadeSeconds) {}
}
