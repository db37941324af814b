package dev.cartouche.benchmarks.product;

import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.script.PlayerActions;
import dev.cartouche.spi.Region;
import java.util.function.IntConsumer;

/** A player who never lets a game rest. */
final class Gestures {
  private static final int FRAMES_A_ROUND = 120;
  private static final int FRAMES_A_FLIGHT = 20;
  private static final int NONOGRAM_SIDE = 20;

  private final Machine machine;
  private final PlayerActions actions;
  private int frames;

  private Gestures(Machine machine) {
    this.machine = machine;
    actions = new PlayerActions(machine, () -> {});
  }

  /** Sets a game's busiest scene going, and returns what gives each frame its input. */
  static Runnable begin(String id, Machine machine) {
    Gestures player = new Gestures(machine);
    player.actions.waitSeconds(2);
    IntConsumer gesture =
        switch (id) {
          case "knot" -> player.circle("end-0-a");
          case "sort" -> player.throwToAndFro();
          case "nonogram" -> player.stroke();
          case "words" -> player.circle("tile-9");
          default -> throw new IllegalArgumentException("No gesture is known for " + id);
        };
    return () -> gesture.accept(player.frames++);
  }

  /** Drags a piece round the middle of the window. */
  private IntConsumer circle(String id) {
    Region piece = actions.find(id);
    actions.press(piece.pickX(), piece.pickY(), false);
    return frame -> {
      double angle = 2 * Math.PI * frame / FRAMES_A_ROUND;
      point(Input.Phase.MOVE, 270 + 160 * Math.cos(angle), 480 + 160 * Math.sin(angle));
    };
  }

  /** Sends a ball from the first of fourteen tubes to the last, and back by undoing that. */
  private IntConsumer throwToAndFro() {
    Region first = actions.find("tube-0");
    Region last = actions.find("tube-13");
    actions.drag(first.id(), last.id());
    actions.expect("moves", "1");
    Region undo = actions.find("undo");
    return frame -> {
      if (frame % (2 * FRAMES_A_FLIGHT) == 0) {
        click(undo);
      } else if (frame % FRAMES_A_FLIGHT == 0) {
        click(first);
        click(last);
      }
    };
  }

  /** Fills every other row, then draws a stroke out and back along one that is left. */
  private IntConsumer stroke() {
    int last = NONOGRAM_SIDE - 1;
    for (int row = 0; row < NONOGRAM_SIDE; row += 2) {
      actions.drag("cell-" + row + "-0", "cell-" + row + "-" + last);
    }
    actions.expect("cell-0-" + last, "filled");
    Region from = actions.find("cell-9-0");
    double length = actions.find("cell-9-" + last).pickX() - from.pickX();
    actions.press(from.pickX(), from.pickY(), false);
    return frame -> {
      double share = 1 - Math.abs(2.0 * (frame % FRAMES_A_ROUND) / FRAMES_A_ROUND - 1);
      point(Input.Phase.MOVE, from.pickX() + share * length, from.pickY());
    };
  }

  private void click(Region region) {
    point(Input.Phase.DOWN, region.pickX(), region.pickY());
    point(Input.Phase.UP, region.pickX(), region.pickY());
  }

  private void point(Input.Phase phase, double x, double y) {
    machine.input(new Input.Point(phase, Input.Tip.LEFT, 0, x, y));
  }
}
