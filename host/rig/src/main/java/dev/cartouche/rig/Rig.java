package dev.cartouche.rig;

import static java.util.Objects.requireNonNull;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.play.FileAssets;
import dev.cartouche.core.play.InlineJobRunner;
import dev.cartouche.core.play.Runner;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Phase;
import dev.cartouche.core.wire.Input.Tip;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.core.wire.Request.Want;
import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Region;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game on the guest's real console, in the test's own process, so that a test can reach into it
 * and read what it draws. Unlike a script's, its input takes no time.
 */
public final class Rig {
  private final Assets assets;
  private @Nullable Runner runner;
  private @Nullable Console console;
  private @Nullable Drawing drawing;
  private Choices choices = Choices.DEFAULT;
  private Tip tip = Tip.HOVER;
  private double x;
  private double y;
  private boolean left;

  /** Starts with a game that draws nothing, for tests that need only a console. */
  public Rig() {
    this(Map.of());
  }

  /** The same, with files in its jar. */
  public Rig(Map<String, byte[]> files) {
    assets =
        new FileAssets(
            path -> files.containsKey(path) ? new ByteArrayInputStream(files.get(path)) : null,
            FileAssets.NONE.images(),
            FileAssets.NONE.sounds());
    start(given -> frame -> {});
  }

  /** Starts a game in place of the last, in a window of 540 by 960. */
  public <G extends Game> G start(Function<Console, G> make) {
    List<G> made = new ArrayList<>();
    runner =
        new Runner(
            given -> {
              console = given;
              made.add(make.apply(given));
              return made.get(0);
            },
            new Request.Start(1, 0, Data.empty(), 1, new Input.Resize(540, 960), choices, true),
            assets,
            new InlineJobRunner(),
            this::receive);
    return made.get(0);
  }

  public Console console() {
    return requireNonNull(console);
  }

  public boolean hasLeft() {
    return left;
  }

  public void reducedMotion(boolean on) {
    choose(new Choices(false, on, choices.colorSymbols(), choices.colors(), choices.numbers()));
  }

  public void colorSymbols(boolean on) {
    choose(new Choices(false, choices.reducedMotion(), on, choices.colors(), choices.numbers()));
  }

  public void language(String tag) {
    choose(
        new Choices(
            false,
            choices.reducedMotion(),
            choices.colorSymbols(),
            choices.colors(),
            choices.numbers(),
            tag,
            choices.day()));
  }

  public void theme(Map<String, Color> colors, Map<String, Double> numbers) {
    choose(new Choices(false, choices.reducedMotion(), choices.colorSymbols(), colors, numbers));
  }

  public Drawing draw() {
    step(null, List.of(), 0, Want.DRAWING);
    return requireNonNull(drawing);
  }

  /** What the canvas says. */
  public List<String> texts() {
    return draw().marks().stream()
        .filter(Mark.Text.class::isInstance)
        .map(mark -> ((Mark.Text) mark).text())
        .toList();
  }

  public List<Region> regions() {
    draw();
    return console().regions();
  }

  public Optional<Region> find(String id) {
    return new Regions(regions()).named(id);
  }

  public Region region(String id) {
    return find(id).orElseThrow(() -> new AssertionError("No region " + id + " in " + regions()));
  }

  /** The buttons that no dialog covers. */
  public List<Region> buttons() {
    return new Regions(regions())
        .inFront().stream().filter(region -> region.role().equals("button")).toList();
  }

  /** Moves the mouse, with its button held if it was pressed. */
  public Rig move(double toX, double toY) {
    x = toX;
    y = toY;
    send(new Input.Point(Phase.MOVE, tip, 0, x, y));
    return this;
  }

  public Rig move(String id) {
    return move(region(id).pickX(), region(id).pickY());
  }

  public Rig press() {
    tip = Tip.LEFT;
    send(new Input.Point(Phase.DOWN, tip, 0, x, y));
    return this;
  }

  public void release() {
    letGo(Phase.UP);
  }

  public void cancel() {
    letGo(Phase.CANCEL);
  }

  public void tap(String id) {
    move(id).press().release();
  }

  public void wheel(double notches) {
    send(new Input.Wheel(x, y, notches));
  }

  /** Presses and lets go of keys, whose names may start with {@code shift+}. */
  public void keys(String... names) {
    for (String name : names) {
      String bare = name.replace("shift+", "");
      for (boolean down : List.of(true, false)) {
        send(new Input.Keystroke(down, bare, bare, !bare.equals(name), false, false, false));
      }
    }
  }

  public void pad(String... buttons) {
    for (String button : buttons) {
      send(new Input.PadButton(true, button));
      send(new Input.PadButton(false, button));
    }
  }

  public void resize(double width, double height) {
    send(new Input.Resize(width, height));
  }

  public void send(Input input) {
    // The test may have changed the game behind the runner's back.
    draw();
    step(null, List.of(input), 0, Want.NOTHING);
  }

  public void pass(double seconds) {
    step(null, List.of(), (int) Math.round(seconds * 60), Want.NOTHING);
  }

  private void letGo(Phase phase) {
    tip = Tip.HOVER;
    send(new Input.Point(phase, Tip.LEFT, 0, x, y));
  }

  private void choose(Choices changed) {
    choices = changed.withMuted(console().audio().muted());
    step(choices, List.of(), 0, Want.NOTHING);
  }

  private void step(@Nullable Choices changed, List<Input> inputs, int ticks, Want want) {
    requireNonNull(runner).step(new Request.Step(changed, inputs, ticks, want));
  }

  private void receive(Reply reply) {
    left |= reply instanceof Reply.Leave;
    if (reply instanceof Reply.Stepped stepped) {
      drawing = stepped.drawing();
    }
  }
}
