package dev.cartouche.runtime.check;

import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.script.PlayerActions;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/** Plays at random with every device, and the same way each time. */
final class Monkey {
  static final List<Input.Resize> SIZES =
      List.of(
          new Input.Resize(360, 640),
          new Input.Resize(640, 360),
          new Input.Resize(1280, 720),
          new Input.Resize(3840, 2160),
          new Input.Resize(540, 960));

  private static final List<String> KEYS =
      List.of(
          "up",
          "down",
          "left",
          "right",
          "space",
          "enter",
          "escape",
          "tab",
          "backspace",
          "ctrl+z",
          "shift+tab",
          "h",
          "r",
          "1");
  private static final List<String> PAD =
      List.of("a", "b", "x", "y", "up", "down", "left", "right", "start", "back", "lb", "rb");

  private final GameUnderTest game;
  private final PlayerActions actions;
  private final Random random = new Random(1);

  /** Each costs a new process, so none is pressed twice. */
  private final Set<String> waysOut = new HashSet<>(List.of("exit"));

  private String doing = "";

  Monkey(GameUnderTest game) {
    this.game = game;
    this.actions = game.actions();
  }

  /** Its latest action, much as a script would have it. */
  String doing() {
    return doing;
  }

  void act() {
    int roll = random.nextInt(20);
    if (roll < 10) {
      point(roll < 7);
    } else if (roll < 12) {
      scribble();
    } else if (roll < 15) {
      press("key", KEYS, actions::key);
    } else if (roll < 17) {
      press("pad", PAD, actions::pad);
    } else {
      disturb();
    }
    if (game.hasLeft()) {
      waysOut.add(doing.replaceFirst("^tap ", ""));
      game.start();
    }
  }

  private void point(boolean tap) {
    List<Region> targets =
        game.inFront().stream()
            .filter(
                region ->
                    region.enabled()
                        && !region.role().equals("label")
                        && !region.role().equals("dialog")
                        && !waysOut.contains(region.id())
                        && game.window().contains(region.pickX(), region.pickY()))
            .toList();
    if (targets.isEmpty()) {
      scribble();
      return;
    }
    String from = pick(targets).id();
    String to = pick(targets).id();
    actions.useFinger(random.nextBoolean());
    doing = tap ? "tap " + from : "drag " + from + " " + to;
    if (tap) {
      actions.tap(from, random.nextInt(10) == 0);
    } else {
      actions.drag(from, to);
    }
  }

  /** A drag from anywhere, which may leave the window or be interrupted. */
  private void scribble() {
    Rect window = game.window();
    int x = random.nextInt((int) window.width());
    int y = random.nextInt((int) window.height());
    doing = "a drag from " + x + ", " + y;
    actions.press(x, y, false);
    actions.move(
        window.width() * (1.4 * random.nextDouble() - 0.2),
        window.height() * (1.4 * random.nextDouble() - 0.2));
    if (random.nextInt(3) == 0) {
      String drag = doing;
      disturb();
      doing += ", during " + drag;
    }
    actions.release();
  }

  private void press(String command, List<String> names, Consumer<String> action) {
    String name = pick(names);
    if (!waysOut.contains(command + " " + name)) {
      doing = command + " " + name;
      action.accept(name);
    }
  }

  private void disturb() {
    switch (random.nextInt(7)) {
      case 0 -> {
        Input.Resize size = pick(SIZES);
        doing = "resize " + (int) size.width() + "x" + (int) size.height();
        actions.resize((int) size.width(), (int) size.height());
      }
      case 1 -> {
        doing = "focus off, focus on";
        actions.focus(false);
        actions.focus(true);
      }
      case 2 -> {
        doing = "pinch";
        actions.pinch(0.5 + 1.5 * random.nextDouble());
      }
      case 3 -> {
        doing = "wheel";
        actions.wheel(random.nextInt(7) - 3);
      }
      case 4 -> press("type", List.of("e", "T", "é", "ß", "中", "🎲"), actions::type);
      case 5 -> press("stick", List.of("left", "right"), this::flick);
      default -> {
        doing = "wait 1";
        actions.waitSeconds(1);
      }
    }
  }

  private void flick(String stick) {
    actions.stick(stick, 2 * random.nextDouble() - 1, 2 * random.nextDouble() - 1);
    actions.waitSeconds(0.1);
    actions.stick(stick, 0, 0);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
