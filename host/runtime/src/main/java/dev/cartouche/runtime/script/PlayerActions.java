package dev.cartouche.runtime.script;

import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.input.StickDirection;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Phase;
import dev.cartouche.core.wire.Input.Tip;
import dev.cartouche.runtime.store.DiskFile;
import dev.cartouche.spi.Region;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A player's actions on a machine in lockstep, as real events that each take a few ticks. An action
 * that a player could not take throws a {@link Refusal}.
 */
public final class PlayerActions {
  private static final int TICKS_AN_EVENT = 2;
  private static final int DRAG_STEPS = 6;

  /** Drawing now and then, as a window would, finds a draw that throws mid-animation. */
  private static final int TICKS_BETWEEN_DRAWS = 15;

  private final Machine machine;
  private final Runnable afterTick;
  private boolean finger;
  private Tip held = Tip.HOVER;
  private String leaning = "";
  private double x;
  private double y;

  /** {@code afterTick} runs after each tick, and may throw to end the action. */
  public PlayerActions(Machine machine, Runnable afterTick) {
    this.machine = machine;
    this.afterTick = afterTick;
    x = machine.window().centerX();
    y = machine.window().centerY();
  }

  /** Whether to point with a finger from now on, instead of the mouse. */
  public void useFinger(boolean touch) {
    requireFreePointer();
    finger = touch;
  }

  public void tap(String id, boolean right) {
    Region region = reachable(id);
    press(region.pickX(), region.pickY(), right);
    release();
  }

  public void drag(String fromId, String toId) {
    Region from = reachable(fromId);
    Region to = reachable(toId);
    press(from.pickX(), from.pickY(), false);
    for (int left = DRAG_STEPS; left > 0; left--) {
      point(Phase.MOVE, x + (to.pickX() - x) / left, y + (to.pickY() - y) / left);
      ticks(1);
    }
    release();
  }

  public void press(double atX, double atY, boolean right) {
    requireFreePointer();
    point(Phase.MOVE, atX, atY);
    held = right ? Tip.RIGHT : finger ? Tip.FINGER : Tip.LEFT;
    point(Phase.DOWN, atX, atY);
    ticks(TICKS_AN_EVENT);
  }

  public void move(double toX, double toY) {
    point(Phase.MOVE, toX, toY);
    ticks(TICKS_AN_EVENT);
  }

  public void release() {
    if (held == Tip.HOVER) {
      throw new Refusal("Nothing is pressed, so there is nothing to release.");
    }
    point(Phase.UP, x, y);
    held = Tip.HOVER;
    ticks(TICKS_AN_EVENT);
  }

  /** About the middle of the window. As with real fingers, a drag in progress is cancelled. */
  public void pinch(double factor) {
    if (held != Tip.HOVER) {
      point(Phase.CANCEL, x, y);
    }
    send(new Input.Pinch(machine.window().centerX(), machine.window().centerY(), factor));
  }

  /** Where the pointer last was. */
  public void wheel(double notches) {
    send(new Input.Wheel(x, y, notches));
  }

  public void key(String chord) {
    keyDown(chord);
    keyUp(chord);
  }

  public void keyDown(String chord) {
    Input.Keystroke key = KeyNames.parse(chord);
    machine.input(key);
    KeyNames.textOf(key).ifPresent(text -> machine.input(new Input.Typed(text)));
    ticks(TICKS_AN_EVENT);
  }

  public void keyUp(String chord) {
    send(KeyNames.released(KeyNames.parse(chord)));
  }

  public void type(String text) {
    for (int character : text.codePoints().toArray()) {
      Input.Keystroke key = KeyNames.typing(character);
      machine.input(key);
      send(new Input.Typed(Character.toString(character)));
      send(KeyNames.released(key));
    }
  }

  public void pad(String button) {
    padButton(button, true);
    padButton(button, false);
  }

  public void padButton(String button, boolean down) {
    send(new Input.PadButton(down, KeyNames.padButton(button)));
  }

  /** Tilts a stick and leaves it there. As on a real pad, the left one also holds a direction. */
  public void stick(String stick, double toX, double toY) {
    if (!stick.equals("left") && !stick.equals("right")) {
      throw new Refusal("There is no stick " + SafeText.quoted(stick) + "; use left or right.");
    }
    if (!(Math.abs(toX) <= 1 && Math.abs(toY) <= 1)) {
      throw new Refusal("A stick's axes run from -1 to 1, not to " + toX + " and " + toY + ".");
    }
    // A stick moves within a circle.
    double tilt = Math.max(1, Math.hypot(toX, toY));
    machine.input(new Input.PadStick(stick, toX / tilt, toY / tilt));
    if (stick.equals("left")) {
      lean(StickDirection.after(leaning, toX, toY));
    }
    ticks(TICKS_AN_EVENT);
  }

  public void drop(Path file) {
    machine.drop(existing(file));
    ticks(TICKS_AN_EVENT);
  }

  /** Answers the dialog that the game has asked for. */
  public void pick(Path file) {
    PickedFile picked = existing(file);
    machine
        .takeFileRequest()
        .orElseThrow(() -> new Refusal("The game has not asked for a file."))
        .accept(picked);
    ticks(TICKS_AN_EVENT);
  }

  public void resize(int width, int height) {
    send(new Input.Resize(width, height));
  }

  public void focus(boolean focused) {
    send(new Input.Focus(focused));
  }

  public void waitSeconds(double seconds) {
    ticks((int) Math.round(seconds * 60));
  }

  /** The region with this id, whether or not it can be reached. */
  public Region find(String id) {
    return find(id, machine.regions());
  }

  /** Checks that a region is there, with some text in its label or value. */
  public void expect(String id, String text) {
    Region region = find(id);
    if (!region.label().contains(text) && !region.value().contains(text)) {
      throw mismatch(SafeText.quoted(text), region);
    }
  }

  /** Checks that a region is there, and that some text is the whole of its label or value. */
  public void exact(String id, String text) {
    Region region = find(id);
    if (!region.label().equals(text) && !region.value().equals(text)) {
      throw mismatch("exactly " + SafeText.quoted(text), region);
    }
  }

  public void absent(String id) {
    if (machine.regions().named(id).isPresent()) {
      throw new Refusal("Expected no region " + SafeText.quoted(id) + ", but it is there.");
    }
  }

  private static Refusal mismatch(String expected, Region region) {
    return new Refusal(
        "Expected "
            + expected
            + " in "
            + SafeText.quoted(region.id())
            + ", but its label is \""
            + SafeText.line(region.label(), 300)
            + "\" and its value is "
            + SafeText.quoted(region.value())
            + ".");
  }

  private static PickedFile existing(Path file) {
    if (!Files.exists(file)) {
      throw new Refusal("There is no file " + SafeText.line(file.toString(), 300) + ".");
    }
    return new DiskFile(file);
  }

  private Region reachable(String id) {
    Regions regions = machine.regions();
    Region region = find(id, regions);
    if (!region.enabled()) {
      throw new Refusal(SafeText.quoted(id) + " is disabled.");
    }
    regions
        .dialogOver(region)
        .ifPresent(
            dialog -> {
              throw new Refusal(
                  SafeText.quoted(id) + " is under the card " + SafeText.quoted(dialog.id()) + ".");
            });
    if (!machine.window().contains(region.pickX(), region.pickY())) {
      throw new Refusal(SafeText.quoted(id) + " is off screen.");
    }
    return region;
  }

  private Region find(String id, Regions regions) {
    return regions
        .named(id)
        .orElseThrow(
            () -> {
              List<String> ids =
                  regions.all().stream()
                      .filter(region -> !region.role().equals("piece"))
                      .map(Region::id)
                      .toList();
              String others =
                  ids.isEmpty()
                      ? ""
                      : "; on screen are " + SafeText.line(String.join(", ", ids), 300);
              return new Refusal("There is no region " + SafeText.quoted(id) + others + ".");
            });
  }

  private void lean(String direction) {
    if (!direction.equals(leaning) && !leaning.isEmpty()) {
      machine.input(new Input.PadButton(false, leaning));
    }
    if (!direction.equals(leaning) && !direction.isEmpty()) {
      machine.input(new Input.PadButton(true, direction));
    }
    leaning = direction;
  }

  private void requireFreePointer() {
    if (held != Tip.HOVER) {
      throw new Refusal("The pointer is still pressed; release it first.");
    }
  }

  private void point(Phase phase, double toX, double toY) {
    x = toX;
    y = toY;
    if (!finger || held != Tip.HOVER) {
      machine.input(new Input.Point(phase, held, held == Tip.FINGER ? 1 : 0, x, y));
    }
  }

  private void send(Input input) {
    machine.input(input);
    ticks(TICKS_AN_EVENT);
  }

  void ticks(int count) {
    for (int tick = 1; tick <= count; tick++) {
      machine.advance(1);
      if (tick % TICKS_BETWEEN_DRAWS == 0) {
        machine.picture();
      }
      afterTick.run();
    }
  }
}
