package dev.cartouche.guest;

import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.api.Test;

class SpareWarmUpTest {
  /** A spare that dies is quietly replaced by a cold guest, so nothing else would show it. */
  @Test
  void aSpareGuestSurvivesItsRehearsal() {
    assertThatNoException().isThrownBy(() -> SpareWarmUp.run(() -> false));
  }
}
