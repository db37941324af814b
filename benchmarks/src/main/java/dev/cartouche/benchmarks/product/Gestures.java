package dev.cartouche.benchmarks.product;

import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.script.PlayerActions;
import dev.cartouche.spi.Region;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntConsumer;

/** A player who never lets a game rest. */
final class Gestures {
  static final String BIG_STROKE = "nonogram 100x100 stroke";
  static final String BIG_PAN = "nonogram 100x100 pan";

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
          case BIG_STROKE -> player.touchBigGrid(false);
          case BIG_PAN -> player.touchBigGrid(true);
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
    return outAndBack(actions.find("cell-9-0"), actions.find("cell-9-" + last), Input.Tip.LEFT);
  }

  /** Zooms into a 100x100, fills every other row in view, and moves a finger along another. */
  private IntConsumer touchBigGrid(boolean pans) {
    StringBuilder picture = new StringBuilder("P1 100 100\n");
    for (int cell = 0; cell < 100 * 100; cell++) {
      picture.append(cell % 100 % 13 > cell / 100 % 13 ? '0' : '1');
    }
    machine.input(new Input.File("a.pbm", picture.toString().getBytes(StandardCharsets.UTF_8)));
    actions.waitSeconds(1);
    actions.useFinger(true);
    actions.pinch(6);
    List<String> rows = wholeInView("row");
    List<String> columns = wholeInView("column");
    String first = "-" + columns.get(0);
    String last = "-" + columns.get(columns.size() - 1);
    for (int i = 0; i < rows.size(); i += 2) {
      actions.drag("cell-" + rows.get(i) + first, "cell-" + rows.get(i) + last);
    }
    actions.expect("cell-" + rows.get(0) + last, "filled");
    if (pans) {
      actions.tap("pan", false);
    }
    String row = "cell-" + rows.get(1);
    return outAndBack(actions.find(row + first), actions.find(row + last), Input.Tip.FINGER);
  }

  private List<String> wholeInView(String line) {
    List<String> numbers =
        machine.regions().all().stream()
            .filter(region -> region.id().startsWith(line + "-"))
            .map(region -> region.id().substring(line.length() + 1))
            .toList();
    return numbers.subList(1, numbers.size() - 1);
  }

  private IntConsumer outAndBack(Region from, Region to, Input.Tip tip) {
    double length = to.pickX() - from.pickX();
    int id = tip == Input.Tip.FINGER ? 1 : 0;
    actions.press(from.pickX(), from.pickY(), false);
    return frame -> {
      double share = 1 - Math.abs(2.0 * (frame % FRAMES_A_ROUND) / FRAMES_A_ROUND - 1);
      machine.input(
          new Input.Point(Input.Phase.MOVE, tip, id, from.pickX() + share * length, from.pickY()));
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
