package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Recorder;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Font;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class TextTest {
  private static final Rect ROOM = Rect.of(0, 0, 200, 200);
  private static final TextStyle STYLE = TextStyle.of(20, Color.BLACK);
  private static final String JAPANESE = "箱を押して、ゴールに運ぶ";

  private final Canvas canvas = new Recorder(ROOM).canvas();

  @Test
  void aJapanesePassageWrapsAtFullSizeButALongWordShrinks() {
    assertThat(Passage.fit(canvas, JAPANESE, STYLE, ROOM).height())
        .isEqualTo(2 * 20 * Text.leading());
    assertThat(Passage.fit(canvas, "Kistenschiebermeisterschaft", STYLE, ROOM).height())
        .isLessThan(20 * Text.leading());
  }

  @Test
  void centredJapaneseLinesAreAlikeInLength() {
    assertThat(Text.lines(canvas, JAPANESE, STYLE.centered(), 200, 3))
        .containsExactly("箱を押して、", "ゴールに運ぶ");
  }

  @Test
  void widgetsUseTheLooksFont() throws IOException {
    Font font;
    try (InputStream in = Typeface.class.getResourceAsStream("Fredoka_400Regular.ttf")) {
      font = Font.of(in.readAllBytes());
    }
    Look look = Look.COSY.with(font).with(Tone.INK, Color.BLACK).with(Measure.DEPTH, 0);
    Rig rig = new Rig();
    rig.start(
        console ->
            new UiGame(console, look) {
              @Override
              protected void draw(Frame frame, Ui ui) {
                Button.secondary("go", "Go", () -> {}).draw(ui, Rect.of(0, 0, 200, 60));
                LevelTile.draw(ui, Rect.of(0, 100, 80, 80), 7, 1, false, () -> {});
              }
            });

    assertThat(rig.draw().marks())
        .filteredOn(Mark.Text.class::isInstance)
        .hasSizeGreaterThan(1)
        .allSatisfy(mark -> assertThat(((Mark.Text) mark).style().font()).containsSame(font));
  }
}
