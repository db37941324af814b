package dev.cartouche.knot.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Recorder;
import dev.cartouche.core.frame.World;
import dev.cartouche.knot.rules.End;
import dev.cartouche.knot.rules.Freed;
import dev.cartouche.knot.rules.Level;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.Side;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Vec3;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StageTest {
  private static final Level BIGGEST = Levels.get(10);

  private final Rig rig = new Rig();
  private final Console console = rig.console();
  private final Surfaces surfaces = new Surfaces(console);

  @Test
  void theBiggestBoardIsCheapAndKeepsItsMeshesOnceStill() {
    Stage stage = stage();
    repeat(110, stage::tick);
    World still = picture(stage::draw).world();
    repeat(10, stage::tick);
    assertThat(picture(stage::draw).world()).isEqualTo(still);
    assertThat(
            still.models().stream().mapToInt(model -> model.mesh().triangles().limit() / 3).sum())
        .isLessThan(15_000);
  }

  @Test
  void aHeldLoopStaysInsideTheRim() {
    Stage stage = stage();
    stage.hold(new End(0, Side.A), Vec3.of(90, BoardPlan.LIFT_HEIGHT, 0));
    repeat(40, stage::tick);
    assertThat(picture(stage::draw).world().models())
        .filteredOn(model -> model.material().equals(surfaces.rope(0)))
        .extracting(model -> stage.plan().width() / 2 - model.transform().get(0, 3))
        .anyMatch(gap -> gap > 0.25 && gap < 0.35);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void reducedMotionStopsTheJoltAndTheTitlesDance(boolean reduced) {
    rig.reducedMotion(reduced);
    Stage stage = stage();
    stage.release(new Freed(BIGGEST.ropes().get(0), 1));
    stage.tick();
    assertThat(picture(stage::draw).world().camera().equals(stage.lens().camera()))
        .isEqualTo(reduced);

    Showpiece title = new Showpiece(console, surfaces, console.window(), Table.Size.LARGE);
    repeat(80, title::tick);
    Drawing before = picture(title::draw);
    repeat(40, title::tick);
    assertThat(picture(title::draw).equals(before)).isEqualTo(reduced);
  }

  @Test
  void colorSymbolsPutABadgeAndAShapeOnEveryEnd() {
    Stage stage = stage();
    assertThat(picture(stage::draw).marks()).isEmpty();
    rig.colorSymbols(true);
    assertThat(picture(stage::draw).marks()).hasSize(2 * 18);
  }

  @Test
  void aThemeRecolorsARopeAndItsLoopsAtOnce() {
    Stage stage = stage();
    rig.theme(Map.of("knot.rope.teal", Color.BLACK), Map.of());
    assertThat(picture(stage::draw).world().models())
        .filteredOn(model -> model.material().color().equals(Color.BLACK))
        .hasSize(3);
  }

  private Stage stage() {
    return new Stage(
        console, surfaces, BIGGEST.grid(), BIGGEST.ropes(), console.window(), Table.Size.LARGE);
  }

  private Drawing picture(Consumer<Frame> draw) {
    Recorder recorder = new Recorder(console.window());
    draw.accept(recorder);
    return recorder.finish();
  }

  private static void repeat(int times, Runnable tick) {
    for (int i = 0; i < times; i++) {
      tick.run();
    }
  }
}
