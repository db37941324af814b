package dev.cartouche.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QualityTest {
  @Test
  void autoIsLowOnlyWhereOpenGlRunsOnTheProcessor() {
    for (String device :
        List.of(
            "llvmpipe (LLVM 15.0.6, 256 bits)",
            "softpipe",
            "Google SwiftShader",
            "GDI Generic",
            "Apple Software Renderer")) {
      assertThat(Quality.AUTO.on(device)).isEqualTo(Quality.LOW);
      assertThat(Quality.MEDIUM.on(device)).isEqualTo(Quality.MEDIUM);
    }
    assertThat(Quality.AUTO.on("Mesa Intel(R) UHD Graphics 620")).isEqualTo(Quality.HIGH);
  }

  @Test
  void largeFramesTakeHalfTheSamplesButNeverUnderTwo() {
    assertThat(samples(1920 * 1080)).containsExactly(2, 4, 8);
    assertThat(samples(2560 * 1440)).containsExactly(2, 4, 4);
    assertThat(samples(3840 * 2160)).containsExactly(2, 2, 4);
    assertThat(samples(7680 * 4320)).containsExactly(2, 2, 4);
  }

  private static List<Integer> samples(int pixels) {
    return Stream.of(Quality.LOW, Quality.MEDIUM, Quality.HIGH)
        .map(quality -> quality.tier("A GPU").samplesFor(pixels))
        .toList();
  }
}
