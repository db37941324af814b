package dev.cartouche.runtime.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionTest {
  private static final List<String> ASCENDING =
      List.of(
          "0.9.9",
          "1.0.0-2",
          "1.0.0-10",
          "1.0.0-alpha",
          "1.0.0-alpha.1",
          "1.0.0-alpha.beta",
          "1.0.0-beta.2",
          "1.0.0-beta.11",
          "1.0.0-rc.1",
          "1.0.0",
          "1.2.0",
          "1.10.0",
          "99999999999999999999.0.0");

  @Property(seed = "3", tries = 30)
  void anyOrderSortsIntoTheSemanticOne(@ForAll long seed) {
    List<String> shuffled = new ArrayList<>(ASCENDING);
    Collections.shuffle(shuffled, new Random(seed));

    assertThat(
            shuffled.stream()
                .map(text -> Version.parse(text).orElseThrow())
                .sorted()
                .map(Version::text))
        .isEqualTo(ASCENDING);
  }

  @Test
  void buildMetadataDoesNotCount() {
    assertThat(Version.parse("1.0.0+7").orElseThrow())
        .isEqualByComparingTo(Version.parse("1.0.0+8").orElseThrow());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "1", "1.0", "v1.0.0", "01.0.0", "1.0.0-", "1.0.0-a..b", "1.0.0.0", "١.٠.٠"})
  void refusesWhatIsNotSemantic(String text) {
    assertThat(Version.parse(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [1.0,2.0)      | false | false
      [1, 1]         | false | false
      1.0.0          | false | false
      0.5            | false | false
      [1.1,2.0)      | false | false
      [1.0,1.1)      | false | false
      1.2            | true  | false
      (1.1,2.0)      | true  | false
      [0.1,1.0)      | false | true
      """)
  void aRangeIsHeldAgainstThisSpi(String text, boolean needsNewer, boolean needsOlder) {
    assertThat(SpiRange.parse(text)).contains(new SpiRange(text, needsNewer, needsOlder));
  }
}
