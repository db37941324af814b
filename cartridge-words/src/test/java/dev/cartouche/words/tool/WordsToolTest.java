package dev.cartouche.words.tool;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class WordsToolTest {
  private record Result(int status, List<String> out, List<String> err) {}

  @Test
  void printsALineForEachSetOfLetters() {
    assertThat(run("anagrams", "opst", "zzzq", "GHLOPU", "Befir"))
        .isEqualTo(
            new Result(
                0,
                List.of("opts post pots spot stop tops", "", "plough", "brief fiber fibre"),
                List.of()));
  }

  @Test
  void isTheSameInTurkey() {
    Result elsewhere = run("anagrams", "decimal");
    Result targets = run("targets");
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertThat(run("anagrams", "DECIMAL", "DECİMAL").out())
          .hasSize(2)
          .containsOnly(elsewhere.out().get(0))
          .allMatch(line -> line.contains("medical"));
      assertThat(run("targets")).isEqualTo(targets);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void printsEachTargetWithItsHint() {
    Result result = run("targets");
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .hasSizeGreaterThanOrEqualTo(3000)
        .allMatch(line -> line.matches("[a-z]+\t[^\t]+"))
        .anyMatch(line -> line.startsWith("plough\ta farm tool"));
  }

  @Test
  void refusesWhatIsNotLettersBeforePrintingAnything() {
    assertThat(run("anagrams", "aet", "a1\nb"))
        .isEqualTo(
            new Result(1, List.of(), List.of("\"a1?b\" is not a set of letters from A to Z.")));
    assertThat(run("anagrams", "").status()).isEqualTo(1);
  }

  @Test
  void explainsItsUsage() {
    for (Result wrong : List.of(run(), run("anagrams"), run("targets", "x"), run("solve"))) {
      assertThat(wrong).isEqualTo(new Result(2, List.of(), run("--help").out()));
      assertThat(wrong.err().get(0)).startsWith("Usage:");
    }
    assertThat(run("--help").status()).isZero();
  }

  private static Result run(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = new WordsTool().run(new PrintWriter(out), new PrintWriter(err), args);
    return new Result(status, out.toString().lines().toList(), err.toString().lines().toList());
  }
}
