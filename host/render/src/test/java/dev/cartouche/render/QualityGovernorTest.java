package dev.cartouche.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QualityGovernorTest {
  private final QualityGovernor governor = new QualityGovernor("Apple GPU");

  @Test
  void thirtyFramesASecondWithPausesNowAndThenAreLeftAlone() {
    IntStream.range(0, 10_000).forEach(frame -> governor.count(frame % 60 == 0 ? 2000 : 33.4));

    assertThat(governor.tier()).isEqualTo(Quality.HIGH);
    assertThat(governor.density(3)).isEqualTo(3);
  }

  @Test
  void slowFramesLowerTheTierAndThenThePixelsButNotUnderOneForEachDp() {
    Set<String> steps = new LinkedHashSet<>();
    for (int frame = 0; frame < 1000; frame++) {
      steps.add(governor.tier() + " " + governor.density(2));
      governor.count(80);
    }

    assertThat(steps)
        .containsExactly("HIGH 2.0", "MEDIUM 2.0", "LOW 2.0", "LOW 1.5", "LOW 1.125", "LOW 1.0");
  }
}
