package dev.cartouche.knot.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.Recorder;
import dev.cartouche.core.frame.World;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.knot.rules.End;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.Move;
import dev.cartouche.knot.rules.Outcome;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.Rope;
import dev.cartouche.knot.rules.Solver;
import dev.cartouche.knot.rules.State;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two ropes, with their loops, share pixels in the picture just when the rules say they cross. */
class LooksCrossedTest {
  private static final Rect PHONE = Rect.of(0, 0, 360, 640);

  private final Rig rig = new Rig();
  private final Surfaces surfaces = new Surfaces(rig.console());

  @ParameterizedTest
  @CsvSource({"360, 640", "844, 390", "1280, 720"})
  void throughoutTheLastLevel(int width, int height) {
    play(10, Rect.of(0, 0, width, height), 9, state -> Solver.hint(state).orElseThrow());
  }

  @Test
  void atTheStartOfEveryOtherLevel() {
    for (int level = 1; level < Levels.COUNT; level++) {
      play(level, PHONE, 0, state -> Solver.hint(state).orElseThrow());
    }
  }

  @Test
  void afterAimlessMovesOnTheLastLevel() {
    Random random = new Random(1);
    play(
        10,
        PHONE,
        12,
        state -> {
          List<End> ends = state.ends();
          List<Peg> pegs = state.emptyPegs();
          return new Move(
              ends.get(random.nextInt(ends.size())), pegs.get(random.nextInt(pegs.size())));
        });
  }

  private void play(int level, Rect window, int moves, Function<State, Move> choose) {
    State state = Levels.get(level).start();
    Rect area = PlayLayout.of(window).board();
    Stage stage =
        new Stage(
            rig.console(), surfaces, state.level().grid(), state.ropes(), area, Table.Size.LARGE);
    assertLooksAsItIs(state, stage, window);
    while (state.moves() < moves && !state.won()) {
      Move move = choose.apply(state);
      Outcome outcome = state.apply(move);
      stage.tie(move.end(), move.to());
      outcome.chain().forEach(stage::release);
      state = outcome.state();
      assertLooksAsItIs(state, stage, window);
    }
  }

  private void assertLooksAsItIs(State state, Stage stage, Rect window) {
    for (int tick = 0; tick < 90; tick++) {
      stage.tick();
    }
    Recorder recorder = new Recorder(window);
    stage.draw(recorder);
    World world = recorder.finish().world();
    List<Rope> ropes = state.ropes();
    List<BitSet> pixels = ropes.stream().map(r -> pixels(r, world, stage.lens(), window)).toList();
    for (int i = 0; i < ropes.size(); i++) {
      for (int j = 0; j < i; j++) {
        assertThat(pixels.get(i).intersects(pixels.get(j)))
            .as(
                "%s meets %s at level %d, move %d",
                ropes.get(i), ropes.get(j), state.level().number(), state.moves())
            .isEqualTo(ropes.get(i).crosses(ropes.get(j)));
      }
    }
  }

  /** Those that a rope's triangles touch, whether or not something hides them. */
  private BitSet pixels(Rope rope, World world, Lens lens, Rect window) {
    List<Material> own = List.of(surfaces.rope(rope.id()), surfaces.whipping(rope.id()));
    BitSet pixels = new BitSet();
    for (var model : world.models()) {
      if (own.contains(model.material())) {
        Mesh mesh = model.mesh();
        List<Lens.Point> points = new ArrayList<>();
        for (FloatBuffer xyz = mesh.positions(); xyz.hasRemaining(); ) {
          points.add(
              lens.project(model.transform().apply(Vec3.of(xyz.get(), xyz.get(), xyz.get()))));
        }
        for (IntBuffer corners = mesh.triangles(); corners.hasRemaining(); ) {
          fill(
              pixels,
              (int) window.width(),
              points.get(corners.get()),
              points.get(corners.get()),
              points.get(corners.get()));
        }
      }
    }
    assertThat(pixels.cardinality()).as("the pixels of %s", rope).isGreaterThan(100);
    return pixels;
  }

  private static void fill(BitSet pixels, int width, Lens.Point a, Lens.Point b, Lens.Point c) {
    int towardsB = 1 + (int) (2 * Math.hypot(b.x() - a.x(), b.y() - a.y()));
    int towardsC = 1 + (int) (2 * Math.hypot(c.x() - a.x(), c.y() - a.y()));
    for (int i = 0; i <= towardsB; i++) {
      for (int j = 0; j * towardsB <= (towardsB - i) * towardsC; j++) {
        double x = a.x() + (b.x() - a.x()) * i / towardsB + (c.x() - a.x()) * j / towardsC;
        double y = a.y() + (b.y() - a.y()) * i / towardsB + (c.y() - a.y()) * j / towardsC;
        pixels.set(((int) y) * width + (int) x);
      }
    }
  }
}
