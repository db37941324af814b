package dev.cartouche.kit.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
  @ParameterizedTest
  @CsvSource({"A4, 440", "C4, 261.63", "Bb2, 116.54", "F#5, 739.99", "Cb4, 246.94", "B3, 246.94"})
  void namesAreEqualTempered(String name, double hertz) {
    assertEquals(hertz, Pitch.hertz(name), 0.01);
  }

  @Test
  void readsHoldsRestsChordsAndAccentsAcrossBars() {
    Phrase phrase = Phrase.of(0.5, "C4 - . E4+G4! |\r\n - D4? . .\r\n");
    assertThat(phrase.beats()).isEqualTo(4);
    assertThat(phrase.notes())
        .containsExactly(
            new Note(0, 1, 60, 1),
            new Note(1.5, 1, 64, 1.35),
            new Note(1.5, 1, 67, 1.35),
            new Note(2.5, 0.5, 62, 0.6));
  }

  @Test
  void phrasesJoinSwingAndStrum() {
    Phrase quavers = Phrase.of(0.5, "C5 D5").times(2).swung(0.75);
    assertThat(keys(quavers)).isEqualTo(keys("C5 D5 C5 D5"));
    assertThat(quavers.notes()).extracting(Note::start).containsExactly(0.0, 0.75, 1.0, 1.75);
    assertThat(quavers.notes()).extracting(Note::length).containsExactly(0.75, 0.25, 0.75, 0.25);
    assertThat(Phrase.of(1, "C4+E4+G4 C4+E4").strummed(0.125).notes())
        .extracting(Note::start)
        .containsExactly(0.0, 0.125, 0.25, 1.0, 1.125);
  }

  @Test
  void chordsAreVoicedCloseAboveTheLowestNote() {
    assertThat(keys(Chords.of(4, "C | G7 Dm9").voiced("G3", 2, "*")))
        .isEqualTo(keys("G3 C4 E4 G3 C4 E4 G3 B3 D4 F4 A3 C4 E4 F4"));
    assertThat(keys(Chords.of(1, "F | Bbm | C").voiced("A3", 1.0 / 3, "1 3 4")))
        .isEqualTo(keys("A3 F4 A4 Bb3 F4 Bb4 C4 G4 C5"));
  }

  @Test
  void theBassFollowsDegreesAndSlashes() {
    assertThat(keys(Chords.of(4, "Am7 | C/E").bass("E2", 1, "1 3 5 7 | 1 5 8 .")))
        .isEqualTo(keys("A2 C3 E3 G3 E2 G2 E3"));
  }

  @Test
  void slipsAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Phrase.of(1, "C4 D4 | E4"))
        .withMessage("bar 2 has 1 steps, but bar 1 has 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Phrase.of(1, "C4 H4"))
        .withMessageContaining("'H4'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Chords.of(4, "C | Fmaj8"))
        .withMessageContaining("'Fmaj8'");
  }

  @Property(seed = "7", tries = 2000)
  void anyTextIsMusicOrIsRefused(
      @ForAll
          @StringLength(max = 6)
          @Chars({'C', 'b', '#', '4', '7', 'm', '/', '+', '!', '-', '.', '|', ' '})
          String text) {
    for (Runnable reader : List.<Runnable>of(() -> Phrase.of(1, text), () -> Chords.of(4, text))) {
      try {
        reader.run();
      } catch (IllegalArgumentException refusal) {
        assertThat(refusal.getMessage()).containsAnyOf("is not a", "steps, but", "no music");
      }
    }
  }

  private static List<Integer> keys(Phrase phrase) {
    return phrase.notes().stream().map(Note::key).toList();
  }

  private static List<Integer> keys(String names) {
    return Stream.of(names.split(" ", -1)).map(Pitch::key).toList();
  }
}
