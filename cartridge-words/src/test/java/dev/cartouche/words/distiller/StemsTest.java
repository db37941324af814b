package dev.cartouche.words.distiller;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StemsTest {
  @ParameterizedTest
  @CsvSource({
    "bakes, baker, true",
    "running, runner, true",
    "happy, happiness, true",
    "dying, die, true",
    "sun, sunflower, true",
    "part, art, true",
    "placated, implacable, true",
    "soil, plough, false",
    "the, theory, false",
    "station, ovation, false"
  })
  void seesWhenAWordShowsPartOfAnother(String inHint, String word, boolean expected) {
    assertThat(Stems.givesAway(inHint, word)).isEqualTo(expected);
  }
}
