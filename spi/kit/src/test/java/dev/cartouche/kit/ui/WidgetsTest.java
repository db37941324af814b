package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Recorder;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class WidgetsTest {
  private static final Rect ROW = Rect.of(20, 100, 330, 50);

  private final Rig rig = new Rig();
  private final Sample game = rig.start(Sample::new);
  private double level = 0.5;
  private String choice = "one";
  private boolean on;

  @Test
  void aSliderFollowsThePointerAndTheArrows() {
    game.screen = ui -> Slider.of("volume", "Volume", level, value -> level = value).draw(ui, ROW);
    rig.move(110, 120).press();
    assertThat(rig.region("volume").value()).isEqualTo("25");
    rig.move(900, 500);
    rig.move(900, 500).release();
    assertThat(level).isEqualTo(1);
    rig.keys("tab", "left", "left");
    assertThat(level).isEqualTo(0.8);
  }

  @Test
  void segmentsPickWhatIsTappedAndStepOnEnter() {
    game.screen = ui -> twoSegments().option("three", "Three").draw(ui, ROW);
    rig.move(340, 120).press();
    rig.move(340, 120).release();
    assertThat(rig.region("pick").value()).isEqualTo("three");
    rig.keys("enter");
    assertThat(choice).isEqualTo("one");
  }

  @Test
  void twoSegmentsAndAToggleFlipAtEachTap() {
    game.screen =
        ui -> {
          twoSegments().draw(ui, ROW);
          Toggle.of("lives", "Lives", on, value -> on = value).draw(ui, ROW.translate(0, 60));
        };
    rig.tap("pick");
    rig.tap("lives");
    assertThat(choice + " " + rig.region("lives").value()).isEqualTo("two on");
    rig.tap("pick");
    rig.tap("lives");
    assertThat(choice + " " + rig.region("lives").value()).isEqualTo("one off");
  }

  @Test
  void aToastComesAndGoes() {
    game.toast(Toast.of("Well done").seconds(2));
    rig.pass(1.9);
    assertThat(rig.region("toast").label()).isEqualTo("Well done");
    rig.pass(0.2);
    assertThat(rig.find("toast")).isEmpty();
  }

  @Test
  void aThemeReplacesTheLook() {
    Color green = Color.rgb(0x008800);
    rig.theme(Map.of("ui.on-button", green), Map.of("ui.label-size", 30.0));
    game.screen = ui -> game.button("go").draw(ui, Rect.of(0, 0, 200, 57));
    assertThat(rig.draw().marks())
        .anyMatch(
            mark ->
                mark instanceof Mark.Text text
                    && text.style().color().equals(green)
                    && text.style().size() == 30);
  }

  @Test
  void aTinyButtonGrowsToBeTouchable() {
    game.screen = ui -> game.button("dot").draw(ui, Rect.around(100, 100, 10, 10));
    assertThat(rig.region("dot").bounds()).isEqualTo(Rect.around(100, 100, 48, 48));
  }

  @Test
  void aPassageShrinksUntilAllOfItShows() {
    String text = "Runs come in order, with at least one gap between.";
    Rect room = Rect.of(0, 0, 200, 50);
    game.screen =
        ui ->
            Passage.fit(ui.canvas(), text, TextStyle.of(40, Color.BLACK), room)
                .draw(ui.canvas(), room);

    assertThat(String.join(" ", rig.texts())).isEqualTo(text);
  }

  @Test
  void aMistakeInAnIconIsNamed() {
    assertThatThrownBy(() -> Icon.of("M 1 1 Q 2 2", "")).hasMessageContaining("no command Q");
    assertThatThrownBy(() -> Icon.of("M 1 1 2", "")).hasMessageContaining("where a number");
  }

  @Property(seed = "1", tries = 150)
  void textNeverLeavesItsSpace(
      @ForAll @StringLength(max = 400) String text,
      @ForAll @IntRange(min = 40, max = 500) int width) {
    Canvas canvas = new Recorder(rig.console().window()).canvas();
    TextStyle style = TextStyle.of(17, Color.BLACK);
    assertThat(canvas.measure(Text.ellipsized(canvas, text, style, width), style))
        .isLessThan(width + 0.1);
    assertThat(Text.lines(canvas, text, style, width, 3))
        .hasSizeLessThanOrEqualTo(3)
        .allMatch(line -> canvas.measure(line, style) < width + 0.1);
  }

  private Segments twoSegments() {
    return Segments.of("pick", "Pick", choice, value -> choice = value)
        .option("one", "One")
        .option("two", "Two");
  }
}
