package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Timeline;
import dev.cartouche.kit.motion.Tween;
import dev.cartouche.knot.rules.End;
import dev.cartouche.knot.rules.Grid;
import dev.cartouche.knot.rules.Move;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.Rope;
import dev.cartouche.knot.rules.Side;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The title's tangle, whose ends wander from peg to peg and never come free. */
final class Showpiece {
  private static final List<Rope> ROPES =
      List.of(
          new Rope(0, new Peg(0, 0), new Peg(3, 2)),
          new Rope(1, new Peg(3, 0), new Peg(0, 2)),
          new Rope(2, new Peg(1, 0), new Peg(2, 3)),
          new Rope(3, new Peg(0, 1), new Peg(3, 3)),
          new Rope(4, new Peg(3, 1), new Peg(0, 3)));

  /** It ends where it began, so it can go round for ever. */
  private static final List<Move> DANCE =
      List.of(
          new Move(new End(4, Side.B), new Peg(1, 3)),
          new Move(new End(1, Side.A), new Peg(2, 0)),
          new Move(new End(4, Side.A), new Peg(3, 0)),
          new Move(new End(4, Side.B), new Peg(0, 3)),
          new Move(new End(4, Side.A), new Peg(3, 1)),
          new Move(new End(1, Side.A), new Peg(3, 0)));

  private final Console console;
  private final Stage stage;
  private final List<Rope> ropes = new ArrayList<>(ROPES);
  private final Timeline timeline = new Timeline();
  private final Tween carried = new Tween(0);
  private @Nullable Move moving;
  private int step;

  Showpiece(Console console, Surfaces surfaces, Rect area, Table.Size table) {
    this.console = console;
    stage = new Stage(console, surfaces, new Grid(4, 4), ROPES, area, table);
    timeline.after(1.4, this::lift);
  }

  void fit(Rect area, Table.Size table) {
    stage.fit(area, table);
  }

  void tick() {
    timeline.tick();
    carried.tick();
    if (moving != null) {
      Peg from = ropes.get(moving.end().rope()).peg(moving.end().side());
      stage.hold(moving.end(), above(from).mix(above(moving.to()), carried.value()));
    }
    stage.tick();
  }

  void draw(Frame frame) {
    stage.draw(frame);
  }

  private void lift() {
    if (!console.preferences().reducedMotion()) {
      Move move = DANCE.get(step++ % DANCE.size());
      moving = move;
      carried.set(0);
      carried.to(1, 0.8, Ease::smooth);
      timeline.after(0.9, () -> drop(move));
    }
    timeline.after(2.8, this::lift);
  }

  private void drop(Move move) {
    moving = null;
    int id = move.end().rope();
    ropes.set(id, ropes.get(id).tied(move.end().side(), move.to()));
    stage.tie(move.end(), move.to());
  }

  private Vec3 above(Peg peg) {
    return stage.plan().at(peg, BoardPlan.LIFT_HEIGHT);
  }
}
