package dev.cartouche.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Data;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PartQuotaTest {
  private final PartQuota quota = new PartQuota();

  @Test
  void aThousandPartsFitAndRemovingOneMakesRoom() {
    Data small = Data.empty().with("n", 1);

    assertThat(IntStream.range(0, 1001).filter(i -> quota.admit("p" + i, small))).hasSize(1000);
    assertThat(quota.admit("p0", small)).isTrue();
    assertThat(quota.admit("p0", Data.empty())).isTrue();
    assertThat(quota.admit("more", small)).isTrue();
  }

  @Test
  void aRewrittenPartCountsOnce() {
    Data large = Data.empty().with("text", "x".repeat(15 << 20));

    assertThat(IntStream.range(0, 5).filter(i -> quota.admit("p" + i, large))).hasSize(4);
    assertThat(quota.admit("p0", large)).isTrue();
  }
}
