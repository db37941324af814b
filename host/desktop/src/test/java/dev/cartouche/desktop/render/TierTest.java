package dev.cartouche.desktop.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TierTest {
  @Test
  void autoIsLowOnlyWhereOpenGlRunsOnTheProcessor() {
    for (String device :
        List.of(
            "llvmpipe (LLVM 15.0.6, 256 bits)",
            "softpipe",
            "Google SwiftShader",
            "GDI Generic",
            "Apple Software Renderer")) {
      assertThat(Tier.of(Quality.AUTO, device).quality()).isEqualTo(Quality.LOW);
      assertThat(Tier.of(Quality.MEDIUM, device).quality()).isEqualTo(Quality.MEDIUM);
    }
    assertThat(Tier.of(Quality.AUTO, "Mesa Intel(R) UHD Graphics 620").quality())
        .isEqualTo(Quality.HIGH);
  }
}
