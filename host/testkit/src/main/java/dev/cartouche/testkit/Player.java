package dev.cartouche.testkit;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.script.PlayerActions;
import dev.cartouche.runtime.script.ScriptPlayer;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Sound;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Someone playing a cartridge: its real jar, in its own process, through real pointer and key
 * events, on a virtual clock. The actions are those of {@code cartouche run}. One that a player
 * could not take, or during which the game dies, throws an {@link AssertionError} that says why,
 * with what the game last printed and its stack trace.
 *
 * <pre>{@code
 * try (Player player = Player.start(jar, data)) {
 *   player.tap("tile-3");
 *   player.quitAndResume();
 *   assertEquals("1", player.value("moves"));
 * }
 * }</pre>
 */
public final class Player implements AutoCloseable {
  private record Sitting(Machine machine, SoundLog soundLog, ScriptPlayer script) {}

  private static final int LINES_KEPT = 100;

  // Held in fields, since a logger that nobody holds forgets its level.
  private static final Logger HOST_LOG = Logger.getLogger("dev.cartouche");
  private static final Logger GAME_LOG = Logger.getLogger("cartridge");

  static {
    // A test's terminal is for what the game prints, once, and not for the host's comings and
    // goings.
    HOST_LOG.setLevel(Level.WARNING);
    GAME_LOG.setLevel(Level.OFF);
  }

  private final Deque<String> output = new ConcurrentLinkedDeque<>();
  private final Path jar;
  private final Path data;
  private final Options options;
  private Sitting sitting;

  private Player(Path jar, Path data, Options options) {
    this.jar = jar;
    this.data = data;
    this.options = options;
    this.sitting = sitDown(options);
  }

  /** Starts a game on its first screen. Saves and settings go in the folder {@code data}. */
  public static Player start(Path jar, Path data) {
    return start(jar, data, Options.defaults());
  }

  /** The same, with a level, a seed, a theme or a window of your choice. */
  public static Player start(Path jar, Path data, Options options) {
    return new Player(jar, data, options);
  }

  /** Ends the game's process, and starts it again as it was first started. */
  public void quitAndResume() {
    quitAndResume(options);
  }

  /** Ends the game's process, and starts it again in another way. */
  public void quitAndResume(Options next) {
    close();
    sitting = sitDown(next);
  }

  /** Presses and lets go on a region, which must be enabled, on screen and under no card. */
  public void tap(String id) {
    act(actions -> actions.tap(id, false));
  }

  /** As {@link #tap}, with the right button. */
  public void rightClick(String id) {
    act(actions -> actions.tap(id, true));
  }

  /** Presses on one region, moves in a straight line to another, and lets go. */
  public void drag(String fromId, String toId) {
    act(actions -> actions.drag(fromId, toId));
  }

  /** Puts the pointer down at a place in the {@link #window}, until {@link #release}. */
  public void press(double x, double y) {
    act(actions -> actions.press(x, y, false));
  }

  /** Puts the pointer down on a region's pick point, until {@link #release}. */
  public void press(String id) {
    Region region = region(id);
    press(region.pickX(), region.pickY());
  }

  /** Moves the pointer, held or not, to a place in the {@link #window}. */
  public void move(double x, double y) {
    act(actions -> actions.move(x, y));
  }

  /** Moves the pointer, held or not, to a region's pick point. */
  public void move(String id) {
    Region region = region(id);
    move(region.pickX(), region.pickY());
  }

  /** Lets the pointer go where it is. */
  public void release() {
    act(PlayerActions::release);
  }

  /** Points with a finger from now on, or with the mouse again. */
  public void useFinger(boolean finger) {
    act(actions -> actions.useFinger(finger));
  }

  /** Spreads two fingers (above 1) or closes them, about the middle of the window. */
  public void pinch(double factor) {
    act(actions -> actions.pinch(factor));
  }

  /** Turns the wheel where the pointer is. Positive notches are away from the player. */
  public void wheel(double notches) {
    act(actions -> actions.wheel(notches));
  }

  /** Presses and lets go of a key, such as {@code enter} or {@code ctrl+z}. */
  public void key(String name) {
    act(actions -> actions.key(name));
  }

  /** Presses a key and keeps it down, or lets it go. */
  public void holdKey(String name, boolean down) {
    act(down ? actions -> actions.keyDown(name) : actions -> actions.keyUp(name));
  }

  /** Types text, with a key press for each character. */
  public void type(String text) {
    act(actions -> actions.type(text));
  }

  /** Presses and lets go of a gamepad button. */
  public void pad(String button) {
    act(actions -> actions.pad(button));
  }

  /** Presses a gamepad button and keeps it down, or lets it go. */
  public void holdPad(String button, boolean down) {
    act(actions -> actions.padButton(button, down));
  }

  /**
   * Holds the {@code left} or {@code right} stick at a place, from -1 to 1 right and down, until it
   * is moved again. The left one also presses the four directions.
   */
  public void stick(String stick, double x, double y) {
    act(actions -> actions.stick(stick, x, y));
  }

  /** Drops a file on the window. */
  public void drop(Path file) {
    act(actions -> actions.drop(file));
  }

  /**
   * Answers the dialog that the game has asked for with {@code Console.askForFile}.
   *
   * @since 1.1
   */
  public void pick(Path file) {
    act(actions -> actions.pick(file));
  }

  /** Resizes the {@link #window}. */
  public void resize(int width, int height) {
    act(actions -> actions.resize(width, height));
  }

  /** Takes the window's focus away, or gives it back. */
  public void focus(boolean focused) {
    act(actions -> actions.focus(focused));
  }

  /** Lets this much of the game's time pass, as fast as it can be computed. */
  public void waitSeconds(double seconds) {
    act(actions -> actions.waitSeconds(seconds));
  }

  /** Plays lines of the script language, apart from {@code shot}. */
  public void run(String script) {
    act(
        actions ->
            sitting
                .script()
                .play(new ByteArrayInputStream(script.getBytes(StandardCharsets.UTF_8))));
  }

  /** Everything named on screen, bottom to top. */
  public List<Region> regions() {
    return look(() -> sitting.machine().regions().all());
  }

  /** Those whose ids start this way, such as {@code tile-}. */
  public List<Region> regions(String prefix) {
    return regions().stream().filter(region -> region.id().startsWith(prefix)).toList();
  }

  /** Whether a region is on screen, under a card or not. */
  public boolean sees(String id) {
    return regions().stream().anyMatch(region -> region.id().equals(id));
  }

  /**
   * Asserts that some text is the whole of a region's label or value.
   *
   * @since 1.1
   */
  public void exact(String id, String text) {
    act(actions -> actions.exact(id, text));
  }

  /**
   * Asserts that a region is not on screen.
   *
   * @since 1.1
   */
  public void absent(String id) {
    act(actions -> actions.absent(id));
  }

  /**
   * The line that the shelf would show for the game, or nothing.
   *
   * @since 1.1
   */
  public String status() {
    Host host = sitting.machine().host();
    return host.status(host.cartridges().get(0));
  }

  /** A region that must be on screen. */
  public Region region(String id) {
    return look(() -> sitting.script().actions().find(id));
  }

  /** The value of a region that must be on screen. */
  public String value(String id) {
    return region(id).value();
  }

  /** The label of a region that must be on screen. */
  public String label(String id) {
    return region(id).label();
  }

  /**
   * The window, in the units of every size, place and region here. They are the game's own dp
   * unless the host magnifies or shrinks it, which it does not at 540x960.
   */
  public Rect window() {
    return sitting.machine().window();
  }

  /** The names of the sounds heard since the last call. Muted ones are not heard. */
  public List<String> sounds() {
    return sitting.soundLog().takeSounds();
  }

  /** The vibration patterns since the last call. */
  public List<List<Integer>> vibrations() {
    return sitting.soundLog().takeVibrations();
  }

  /**
   * The loop that is playing. For queued music it is the first minute, as one sound, which is
   * composed now and takes none of the game's time. While muted no more is composed.
   */
  public Optional<Sound> music() {
    return look(() -> sitting.soundLog().music(() -> sitting.machine().advance(0)));
  }

  /** What the host would be telling the player, such as that a save was damaged. */
  public Optional<String> notice() {
    sitting.machine().flush();
    return sitting.machine().host().notice().text();
  }

  /** Whether the game has gone back to the shelf. */
  public boolean hasLeft() {
    return sitting.machine().host().playing().isEmpty();
  }

  /** Ends the game's process, and waits for its save. */
  @Override
  public void close() {
    sitting.machine().close();
  }

  private Sitting sitDown(Options how) {
    Library library = Library.only(jar, new Folders(data, List.of()));
    Entry entry = library.catalog().entries().get(0);
    if (entry.state() != JarInfo.State.READY) {
      throw new AssertionError(jar + " was refused. " + entry.reason());
    }
    SoundLog soundLog = new SoundLog(null);
    output.clear();
    Machine machine =
        new MachineSetup(library, Timing.SCRIPT, how.width, how.height, null, soundLog, soundLog)
            .open(how.settings, Diagnostics.to(this::keep));
    try {
      machine.start(
          new Launch(entry.cartridge().id(), how.level, OptionalLong.of(how.seed), how.file));
      ScriptPlayer script = new ScriptPlayer(machine, soundLog, new Blind());
      script.requireLiveGame();
      return new Sitting(machine, soundLog, script);
    } catch (Refusal refusal) {
      machine.close();
      throw failure(refusal.getMessage(), refusal);
    }
  }

  private void act(Consumer<PlayerActions> action) {
    look(
        () -> {
          action.accept(sitting.script().actions());
          return this;
        });
  }

  private <T> T look(Supplier<T> question) {
    try {
      T answer = question.get();
      sitting.script().requireLiveGame();
      return answer;
    } catch (Refusal refusal) {
      throw failure(sitting.machine().failure().orElse(refusal.getMessage()), refusal);
    }
  }

  private void keep(String line) {
    System.err.println(line);
    output.add(line);
    if (output.size() > LINES_KEPT) {
      output.remove();
    }
  }

  /** The game runs in another process, so its stack trace can come only as text. */
  private AssertionError failure(String sentence, Refusal cause) {
    String printed = output.isEmpty() ? "" : "\nThe game printed:\n" + String.join("\n", output);
    return new AssertionError(sentence + printed, cause);
  }

  /** A stage with no renderer. */
  private static final class Blind implements ScriptPlayer.Stage {
    @Override
    public void print(String line) {
      System.out.println(line);
    }

    @Override
    public void shoot(List<Drawing> layers, int width, int height, Path file) {
      throw new Refusal("The test kit has no renderer; take pictures with cartouche run.");
    }
  }
}
