package dev.cartouche.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.render.Screenshot;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CanvasTest extends GlTestBase {
  private static final Rect ALL = Rect.of(0, 0, SIZE, SIZE);
  private static final Rect MIDDLE = Rect.of(50, 50, 100, 100);
  private static final TextStyle LARGE = TextStyle.of(40, Color.WHITE);

  @Test
  void aFadeRunsFromTopToBottom() {
    Screenshot shot = frame(frame -> frame.backdrop(RED, BLUE));
    assertPixel(shot, 10, 0, RED);
    assertPixel(shot, 10, 100, RED.mix(BLUE, 0.5));
    assertPixel(shot, 10, 199, BLUE);
  }

  @Test
  void aGentleFadeIsDitheredButAPlainOneIsExact() {
    Screenshot gentle = frame(frame -> frame.backdrop(Color.rgb(0x100000), Color.rgb(0x110000)));
    assertThat(count(gentle, 100, red -> red == 0x10)).isBetween(60, 140);
    assertThat(count(frame(frame -> frame.backdrop(GRAY, GRAY)), 100, red -> red == 0x80))
        .isEqualTo(SIZE);
  }

  @Test
  void aWallpaperIsCroppedAboutItsMiddle() {
    int[] stripes = new int[300 * 100];
    for (int i = 0; i < stripes.length; i++) {
      stripes[i] = (i % 300 / 100 == 1 ? GREEN : RED).argb();
    }
    Screenshot shot = frame(frame -> frame.backdrop(Image.of(300, 100, stripes)));
    assertPixel(shot, 3, 3, GREEN);
    assertPixel(shot, 196, 196, GREEN);
  }

  @Test
  void raysTurnClockwise() {
    Screenshot level = frame(frame -> frame.rays(100, 100, 1, 0, Color.WHITE));
    Screenshot turned = frame(frame -> frame.rays(100, 100, 1, Math.PI / 2, Color.WHITE));
    assertThat(red(level, 140, 100)).isGreaterThan(150);
    assertThat(red(level, 60, 100)).isLessThan(5);
    assertThat(red(turned, 100, 140)).isGreaterThan(150);
    assertThat(red(turned, 100, 60)).isLessThan(5);
  }

  @Test
  void aBoxHasCrispSidesAndRoundCorners() {
    Screenshot shot = canvas(canvas -> canvas.box(MIDDLE, 30, RED));
    assertThat(count(shot, 100, red -> red == 255)).isEqualTo(100);
    assertThat(count(shot, 100, red -> red == 0)).isEqualTo(100);
    assertThat(count(shot, 53, red -> red > 0 && red < 255)).isPositive();
    assertPixel(shot, 53, 53, Color.BLACK);
  }

  @Test
  void aLargeTranslucentBoxHasNoSeams() {
    Screenshot shot = canvas(canvas -> canvas.box(ALL.inset(2), 21, RED.alpha(0.5)));
    for (int y = 25; y < 175; y++) {
      assertThat(count(shot, y, red -> red == 128)).isEqualTo(196);
    }
  }

  @Test
  void aBorderLiesJustInsideItsBox() {
    Screenshot shot = canvas(canvas -> canvas.border(MIDDLE, 10, 5, RED));
    assertThat(ink(shot)).isEqualTo(MIDDLE);
    assertThat(count(shot, 100, red -> red > 127)).isEqualTo(10);
  }

  @Test
  void aShadowFadesOverItsBlurEachWay() {
    Screenshot shot = canvas(canvas -> canvas.shadow(MIDDLE, 0, 20, RED));
    assertThat(red(shot, 29, 100)).isLessThan(2);
    assertThat(red(shot, 50, 100)).isCloseTo(128, within(8));
    assertThat(red(shot, 71, 100)).isGreaterThan(253);
  }

  @Test
  void gradientsPaintBoxesAndPathsAlike() {
    Path2D square = Path2D.from(0, 0).lineTo(200, 0).lineTo(200, 200).lineTo(0, 200).close();
    for (Gradient fade :
        List.of(
            Gradient.linear(100, 0, 180, 0, RED, BLUE), Gradient.radial(100, 100, 80, RED, BLUE))) {
      for (Screenshot shot :
          List.of(
              canvas(canvas -> canvas.box(ALL, 0, fade)),
              canvas(canvas -> canvas.fill(square, fade)))) {
        assertPixel(shot, 140, 100, RED.mix(BLUE, 0.5));
        assertPixel(shot, 190, 100, BLUE);
        assertPixel(shot, 10, 100, fade.isRadial() ? BLUE : RED);
      }
    }
  }

  @Test
  void aConcavePathLeavesItsNotchEmpty() {
    Path2D arrow = Path2D.from(20, 20).lineTo(180, 100).lineTo(20, 180).lineTo(100, 100).close();
    Screenshot shot = canvas(canvas -> canvas.fill(arrow, RED));
    assertPixel(shot, 130, 100, RED);
    assertPixel(shot, 70, 100, Color.BLACK);
  }

  @Test
  void aStrokeHasRoundEndsAndDoesNotDarkenWhereItCrossesItself() {
    Path2D cross = Path2D.from(50, 100).lineTo(150, 100).moveTo(100, 50).lineTo(100, 150);
    Screenshot shot = canvas(canvas -> canvas.stroke(cross, 20, RED.alpha(0.6)));
    assertThat(ink(shot).width()).isCloseTo(120, within(2.0));
    assertPixel(shot, 41, 91, Color.BLACK);
    assertThat(red(shot, 100, 100)).isEqualTo(red(shot, 70, 100));
  }

  @Test
  void aStrokeOfNoLengthIsADot() {
    assertPixel(
        canvas(canvas -> canvas.stroke(Path2D.from(100, 100).lineTo(100, 100), 20, RED)),
        105,
        100,
        RED);
  }

  @Test
  void anImageIsStretchedUpright() {
    Screenshot shot =
        canvas(canvas -> canvas.image(quarters(RED, GREEN, BLUE, Color.CLEAR), MIDDLE, 0));
    assertPixel(shot, 50, 50, RED);
    assertPixel(shot, 149, 50, GREEN);
    assertPixel(shot, 50, 149, BLUE);
    assertPixel(shot, 149, 149, Color.BLACK);
  }

  @Test
  void aViewMovesTurnsScalesAndFades() {
    Screenshot shot =
        canvas(
            canvas ->
                canvas
                    .translate(100, 100)
                    .rotate(Math.PI / 2)
                    .scale(2)
                    .fade(0.8)
                    .box(Rect.of(0, 0, 30, 10), 0, RED));
    assertThat(ink(shot)).isEqualTo(Rect.of(80, 100, 20, 60));
    assertPixel(shot, 90, 130, Color.rgb(0xcc0000));
  }

  @Test
  void aClipHoldsEveryKindOfMarkAndThenEnds() {
    Screenshot shot =
        canvas(
            canvas -> {
              Canvas clipped = canvas.clip(MIDDLE);
              clipped.box(ALL, 0, RED);
              clipped.stroke(Path2D.from(0, 100).lineTo(200, 100), 30, RED);
              clipped.text("WWWWWWW", 0, 100, LARGE);
              canvas.box(Rect.of(0, 0, 9, 9), 0, BLUE);
            });
    assertThat(ink(shot)).isEqualTo(MIDDLE);
    assertPixel(shot, 4, 4, BLUE);
  }

  @Test
  void laterMarksCoverEarlierOnesOfAnyKind() {
    Screenshot shot =
        canvas(
            canvas -> {
              canvas.box(ALL, 0, RED);
              canvas.stroke(Path2D.from(0, 100).lineTo(200, 100), 30, GREEN);
              canvas.box(MIDDLE, 0, BLUE);
            });
    assertPixel(shot, 20, 100, GREEN);
    assertPixel(shot, 100, 100, BLUE);
  }

  @Test
  void textIsWhereItWasMeasuredToBe() {
    Rect ink = ink(canvas(canvas -> canvas.text("TATAT", 100, 100, LARGE.centered())));
    assertThat(ink.width()).isCloseTo(40 * Typeface.ofWeight(400).width("TATAT"), within(4.0));
    assertThat(ink.centerX()).isCloseTo(100, within(1.0));
    assertThat(ink.centerY()).isCloseTo(100, within(1.0));
    assertThat(ink.height()).isCloseTo(28, within(1.0));
  }

  @Test
  void magnifiedTextStaysSharp() {
    Screenshot shot =
        canvas(canvas -> canvas.translate(100, 100).scale(20).text("I", 0, 0, LARGE.centered()));
    assertThat(count(shot, 100, red -> red == 255)).isGreaterThan(40);
    assertThat(count(shot, 100, red -> red > 0 && red < 255)).isLessThanOrEqualTo(2);
  }

  @Test
  void aMissingGlyphIsAHollowBox() {
    Screenshot shot = canvas(canvas -> canvas.text("한", 100, 100, LARGE.centered()));
    assertThat(ink(shot).height()).isEqualTo(28);
    assertPixel(shot, 100, 100, Color.BLACK);
  }

  @Tag("soak")
  @Test
  void afterMoreKanjiThanTheAtlasHoldsNewTextIsStillDrawn() {
    StringBuilder kanji = new StringBuilder();
    for (char letter = 0x4e00; letter < 0xa000; letter++) {
      kanji.append(letter);
    }
    scene(scene -> scene.text(kanji.toString(), LARGE.size(0.01), Transform.IDENTITY));

    assertPixel(
        canvas(canvas -> canvas.text("█", 100, 100, LARGE.centered())), 100, 100, Color.WHITE);
  }

  @Test
  void everyLatinGreekAndCyrillicGlyphOfEveryWeightFitsInTheAtlas() {
    StringBuilder all = new StringBuilder();
    for (char letter = ' '; letter < 0x530; letter++) {
      String alone = String.valueOf(letter);
      Typeface.ofWeight(400)
          .place(
              alone,
              (font, glyph, offset) -> {
                all.append(glyph == Typeface.MISSING ? "" : alone);
                return true;
              });
    }
    Screenshot shot =
        scene(
            scene -> {
              for (int weight = 400; weight <= 700; weight += 100) {
                scene.text(
                    all.toString(), LARGE.size(4).weight(weight).centered(), Transform.IDENTITY);
              }
            });
    assertThat(renderer.statistics().triangles()).isGreaterThan(4 * 2 * 200);
    assertThat(ink(shot).width()).isGreaterThan(150);
  }
}
