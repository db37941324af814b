package dev.cartouche.sort.tool;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SortToolTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void printsALineADeal() {
    assertThat(run("solve", " aaab / bbba/- ", "ABBA/ABBA/-", "AAAA/-", "AAA", "/", "A")).isZero();
    assertThat(out.toString().lines())
        .hasSize(4)
        .element(0)
        .asString()
        .matches("3( [0-2]>[0-2]){3}");
    assertThat(out.toString().lines().skip(1))
        .startsWith("unsolvable", "0")
        .last()
        .asString()
        .isEqualTo("1 1>0");
  }

  @ParameterizedTest
  @CsvSource({
    "AAAAB/BBB/-, tube 0 has 5 balls",
    "AAAB/BBBB/-, colour A has 3 balls and colour B has 5 balls",
    "AAAA//BBBB, tube 1 is blank",
    "AAAA/BB3B/-, tube 1 has the character '3'",
    "AAAA/BB-B/-, tube 1 has the character '-'",
    "'ÄÄÄÄ/-', U+00C4",
    "' ', no tubes",
    "A/B/C/D/E/F/G/H/I/J/K/L/M/N/O, 15 colours"
  })
  void namesWhatIsWrongWithADeal(String deal, String fault) {
    assertThat(run("solve", deal)).isEqualTo(1);
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString()).contains(fault).hasLineCount(1);
  }

  @Test
  void tallTubesHoldFiveOfUpToSevenColours() {
    assertThat(run("solve", "--tall", "AAAAB/BBBBA/-", "A/B/C/D/E/F/G/H")).isEqualTo(1);
    assertThat(out.toString()).startsWith("3 ").hasLineCount(1);
    assertThat(err.toString()).contains("8 colours, and the most is 7");
  }

  @Test
  void wrongUsageGetsTheUsage() {
    assertThat(List.of(run(), run("solve"), run("shuffle", "AAAA/-"))).containsOnly(2);
    assertThat(err.toString()).startsWith("Usage:");
    assertThat(out.toString()).isEmpty();
  }

  private int run(String... arguments) {
    return new SortTool().run(new PrintWriter(out), new PrintWriter(err), arguments);
  }
}
