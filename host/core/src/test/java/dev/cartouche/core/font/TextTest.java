package dev.cartouche.core.font;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  private final Typeface face = Typeface.ofWeight(400);

  @Test
  void everyWeightKernsPairsThatLeaveAGap() {
    for (int weight = 400; weight <= 700; weight += 100) {
      Typeface each = Typeface.ofWeight(weight);
      assertThat(each.width("AV")).isLessThan(each.width("A") + each.width("V") - 0.02);
      assertThat(each.width("To")).isLessThan(each.width("T") + each.width("o") - 0.02);
      assertThat(each.width("HH")).isCloseTo(2 * each.width("H"), within(0.01));
    }
  }

  @Test
  void controlsAreSpacesAndDirectionMarksAreNothing() {
    assertThat(face.width("a\tb\0c\nd")).isEqualTo(face.width("a b c d"));
    assertThat(face.width("A" + Character.toString(0x202e) + "V")).isEqualTo(face.width("AV"));
  }

  @Test
  void aSeparateAccentJoinsItsLetter() {
    assertThat(face.width("cafe" + Character.toString(0x301))).isEqualTo(face.width("café"));
  }

  @Test
  void aMissingCharacterTakesTheRoomOfOneBox() {
    assertThat(face.width(Character.toString(0x1f600))).isPositive().isEqualTo(face.width("한"));
  }

  @Test
  void linesBreakAtLineFeedsThenSpacesThenWithinWords() {
    assertThat(Wrapping.lines("one two three\r\n\nfour", face, face.width("one two")))
        .containsExactly("one two", "three", "", "four");
    assertThat(Wrapping.lines("HHHHH", face, face.width("HH"))).containsExactly("HH", "HH", "H");
    String smile = Character.toString(0x1f600);
    assertThat(Wrapping.lines(smile + smile, face, 0)).containsExactly(smile, smile);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ąćęłńóśźżĄĆĘŁŃŚŹŻ",
        "čďěňřšťůžČĎĚŇŘŤŮ",
        "çğıöşüĞİŞ",
        "őűŐŰ",
        "ăâîșțĂȘȚ",
        "ăđơưếệởữỵẪĐ",
        "αβγδςάώϊΐΞΩΆ",
        "абвёжяЁЖЯґєіїђў",
        "あゔアヴｱ倉庫鬱、。「」！𠮟",
        "→★"
      })
  void everyWeightHasInkFor(String letters) {
    for (int weight = 400; weight <= 700; weight += 100) {
      Typeface.ofWeight(weight)
          .place(
              letters,
              (font, glyph, offset) -> {
                assertThat(glyph).isNotEqualTo(Typeface.MISSING);
                assertThat(font.outline(glyph, 20)).isNotEmpty();
                return true;
              });
    }
  }

  @Test
  void aFallbackKernsAndIsReadOnlyForWhatItHas() {
    assertThat(face.width("ГА")).isLessThan(face.width("Г") + face.width("А") - 0.02);
    assertThat(Typeface.fallbacksFor("Größe “café” … 한😀")).isEmpty();
    assertThat(Typeface.fallbacksFor("żЖ")).hasSize(4).allMatch(name -> name.contains("Nunito"));
    assertThat(Typeface.fallbacksFor("倉Ω★")).hasSize(2).allMatch(name -> name.contains("MPLUS"));
    assertThat(face.missing("a倉한\n")).containsExactly((int) '한');
  }

  @Test
  void japaneseBreaksBetweenCharactersButKeepsItsPunctuationAndLatinWords() {
    assertThat(Wrapping.lines("箱を押す。ちょっと「右」へ", face, 4.1))
        .containsExactly("箱を押", "す。", "ちょっと", "「右」へ");
    assertThat(Wrapping.lines("つぎはLevelです", face, 4.1)).startsWith("つぎは");
    assertThat(Wrapping.lines("A 箱を押して", face, 4.1)).containsExactly("A 箱を押", "して");
  }

  @Property(seed = "12", tries = 300)
  void noJapaneseLineStartsWithAClosingMarkOrEndsWithAnOpeningOne(
      @ForAll long seed, @ForAll @DoubleRange(min = 6, max = 20) double width) {
    List<String> pieces = List.of("箱", "ちょっ", "ゴー", "す。", "「右」、", "𠮟", "Go！");
    String text =
        new Random(seed).ints(30, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
    List<String> lines = Wrapping.lines(text, face, width);
    assertThat(String.join("", lines)).isEqualTo(text);
    assertThat(lines)
        .allMatch(line -> face.width(line) <= width)
        .noneMatch(line -> line.matches("[ょっー。」、！o].*|.*「"));
  }

  @Test
  void aMillionCharactersWrap() {
    assertThat(Wrapping.lines("H".repeat(1_000_000), face, face.width("H".repeat(100))))
        .hasSize(10_000);
    assertThat(Wrapping.lines("H ".repeat(500_000), face, 1e9)).hasSize(1);
  }

  @Property(seed = "11", tries = 300)
  void wrappingLosesNoLetterAndOverrunsNoLine(
      @ForAll @Chars({'A', 'V', 'i', 'W', '.', ' ', '\n'}) @StringLength(max = 120) String text,
      @ForAll @DoubleRange(min = 0, max = 20) double width) {
    List<String> lines = Wrapping.lines(text, face, width);
    assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replaceAll("\\s", ""));
    assertThat(lines).allMatch(line -> line.length() <= 1 || face.width(line) <= width);
  }
}
