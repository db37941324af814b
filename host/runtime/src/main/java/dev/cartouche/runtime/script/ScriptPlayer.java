package dev.cartouche.runtime.script;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Request;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.text.TextInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Plays a script on a machine in lockstep. */
public final class ScriptPlayer {
  private static final double FARTHEST = 100_000;
  private static final int LONGEST_WAIT = 86_400;
  private static final Set<String> HEADER =
      Set.of("seed", "level", "size", "save", "part", "choices", "start");

  /** What a script needs from whoever runs it. */
  public interface Stage {
    /** Prints a line of results, and flushes it. */
    void print(String line);

    /** Saves a picture of this many pixels. */
    void shoot(List<Drawing> layers, int width, int height, Path file) throws IOException;

    /** A sixtieth of a second has passed. */
    default void ticked() {}
  }

  /** Reads a line's arguments, and returns what to do once all of them have proved sound. */
  private record Command(String form, Function<Line, Runnable> parse) {}

  private final Machine machine;
  private final SoundLog soundLog;
  private final Stage stage;
  private final PlayerActions actions;
  private final Map<String, Command> commands = new LinkedHashMap<>();

  /** Whether the game that the run began with is still in the slot; its death ends the run. */
  private boolean onFirstGame;

  private boolean awaitingStart;

  /** Make it once any game given by id has been started. The log must be the machine's own. */
  public ScriptPlayer(Machine machine, SoundLog soundLog, Stage stage) {
    this.machine = machine;
    this.soundLog = soundLog;
    this.stage = stage;
    this.actions = new PlayerActions(machine, this::afterTick);
    this.onFirstGame = machine.host().playing().isPresent() || machine.failure().isPresent();
    definePointing();
    defineKeys();
    defineTheRest();
    defineReplay();
  }

  public PlayerActions actions() {
    return actions;
  }

  /**
   * Carries out each line before reading the next, and at the end waits for saves.
   *
   * @throws Refusal naming the line that failed
   */
  public void play(InputStream script) {
    requireLiveGame();
    try {
      BufferedReader lines = TextInput.open(script);
      int number = 1;
      for (String line = lines.readLine();
          line != null;
          line = machine.isQuitting() ? null : lines.readLine()) {
        playLine(number++, line);
      }
    } catch (IOException e) {
      throw new FileRefusal("Could not read the script", e);
    } finally {
      machine.flush();
    }
  }

  /**
   * Checks on the game that the run began with.
   *
   * @throws Refusal if it has died
   */
  public void requireLiveGame() {
    if (onFirstGame && machine.host().playing().isEmpty()) {
      machine
          .failure()
          .ifPresent(
              cause -> {
                throw new Refusal(cause);
              });
      onFirstGame = false;
    }
  }

  private void playLine(int number, String text) {
    Line line = new Line(text);
    if (line.isDone()) {
      return;
    }
    try {
      String name = line.word();
      Command command = commands.get(name.toLowerCase(Locale.ROOT));
      if (command == null) {
        throw new Refusal(
            "There is no command "
                + SafeText.quoted(name)
                + "; use "
                + String.join(", ", commands.keySet())
                + ".");
      }
      if (awaitingStart && !HEADER.contains(name.toLowerCase(Locale.ROOT))) {
        throw new Refusal(
            "The header before it has no effect without \"start ID\"; for a game that is named on the command line, use --seed, --level and --size.");
      }
      line.expectForm(command.form());
      Runnable action = command.parse().apply(line);
      line.end();
      action.run();
      requireLiveGame();
    } catch (Refusal refusal) {
      String cause =
          onFirstGame ? machine.failure().orElse(refusal.getMessage()) : refusal.getMessage();
      throw new Refusal(
          "Script line " + number + " (" + SafeText.line(text.strip(), 80) + "): " + cause);
    }
  }

  private void definePointing() {
    define(
        "tap ID [right]",
        line -> {
          String id = line.word();
          boolean right = line.takes("right");
          return () -> actions.tap(id, right);
        });
    define(
        "drag ID ID",
        line -> {
          String from = line.word();
          String to = line.word();
          return () -> actions.drag(from, to);
        });
    define(
        "press X Y [right]",
        line -> {
          double x = line.number(-FARTHEST, FARTHEST);
          double y = line.number(-FARTHEST, FARTHEST);
          boolean right = line.takes("right");
          return () -> actions.press(x, y, right);
        });
    define(
        "move X Y",
        line -> {
          double x = line.number(-FARTHEST, FARTHEST);
          double y = line.number(-FARTHEST, FARTHEST);
          return () -> actions.move(x, y);
        });
    define("release", line -> actions::release);
    define("pinch FACTOR", line -> line.number(0.01, 100), actions::pinch);
    define("wheel NOTCHES", line -> line.number(-1000, 1000), actions::wheel);
    define("pointer finger|mouse", line -> line.either("finger", "mouse"), actions::useFinger);
  }

  private void defineKeys() {
    define("key NAME", Line::word, actions::key);
    define("keydown NAME", Line::word, actions::keyDown);
    define("keyup NAME", Line::word, actions::keyUp);
    define("type TEXT", Line::someText, actions::type);
    define("pad BUTTON", Line::word, actions::pad);
    define("paddown BUTTON", Line::word, button -> actions.padButton(button, true));
    define("padup BUTTON", Line::word, button -> actions.padButton(button, false));
    define(
        "stick left|right X Y",
        line -> {
          String stick = line.either("left", "right") ? "left" : "right";
          double x = line.number(-1, 1);
          double y = line.number(-1, 1);
          return () -> actions.stick(stick, x, y);
        });
  }

  private void defineTheRest() {
    define("drop FILE", Line::file, actions::drop);
    define("pick FILE", Line::file, actions::pick);
    define(
        "resize WxH", Line::size, size -> actions.resize((int) size.width(), (int) size.height()));
    define("focus on|off", line -> line.either("on", "off"), actions::focus);
    define("wait SECONDS", line -> line.number(0, LONGEST_WAIT), actions::waitSeconds);
    define(
        "expect ID [TEXT]",
        line -> {
          String id = line.word();
          String text = line.text();
          return () -> actions.expect(id, text);
        });
    define(
        "exact ID TEXT",
        line -> {
          String id = line.word();
          String text = line.someText();
          return () -> actions.exact(id, text);
        });
    define("absent ID", Line::word, actions::absent);
    define("shot FILE.png", Line::file, this::shoot);
    define("dump", line -> this::dump);
  }

  private void defineReplay() {
    RecordingHeader header = new RecordingHeader();
    note("seed S", header::readSeed);
    note("level N", header::readLevel);
    note("size W H", header::readSize);
    note("save SCHEMA JSON", header::readSave);
    note("part NAME SCHEMA JSON", header::readPart);
    define("choices JSON", header::readChoices, machine.replayer()::choices);
    define("start ID", Line::word, id -> startReplay(id, header.start()));
    define(
        "event KIND ...",
        EventCodec::read,
        input -> {
          machine.replayer().event(input);
          machine.advance(0);
        });
    define("ticks N", line -> line.whole(0, LONGEST_WAIT * 60), actions::ticks);
  }

  private void startReplay(String id, Request.Start start) {
    machine.input(start.window());
    machine.start(Launch.of(id).through((cartridge, link) -> new ReplayTap(link, start)));
    machine.replayer().choices(start.choices());
    onFirstGame = true;
    awaitingStart = false;
  }

  /** A line that is only read, and has its effect later. */
  private void note(String form, Consumer<Line> read) {
    define(
        form,
        line -> {
          read.accept(line);
          return () -> awaitingStart = true;
        });
  }

  private void define(String form, Function<Line, Runnable> parse) {
    commands.put(form.split(" ", 2)[0], new Command(form, parse));
  }

  private <T> void define(String form, Function<Line, T> argument, Consumer<T> action) {
    define(
        form,
        line -> {
          T value = argument.apply(line);
          return () -> action.accept(value);
        });
  }

  private void shoot(Path file) {
    List<Drawing> layers = machine.picture();
    requireLiveGame();
    try {
      stage.shoot(layers, (int) machine.window().width(), (int) machine.window().height(), file);
    } catch (IOException e) {
      throw new FileRefusal("Could not write " + SafeText.line(file.toString(), 300), e);
    }
  }

  private void dump() {
    // First, so that a notice about a save that failed is in this dump.
    machine.flush();
    String dump = Dump.of(machine.regions(), soundLog);
    requireLiveGame();
    stage.print(dump);
  }

  private void afterTick() {
    stage.ticked();
    requireLiveGame();
  }
}
