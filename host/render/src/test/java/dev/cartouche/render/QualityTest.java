package dev.cartouche.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
}
