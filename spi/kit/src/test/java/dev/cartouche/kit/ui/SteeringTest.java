package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Key;
import org.junit.jupiter.api.Test;

class SteeringTest {
  private record Stroke(
      String name, String position, boolean shift, boolean ctrl, boolean alt, boolean repeat)
      implements Key {}

  private final Steering steering = new Steering();

  @Test
  void aWayIsHeldUntilEveryKeyForItIsUp() {
    steering.key(new Stroke("q", "a", false, false, false, false), true);
    steering.pad("left", true);
    steering.pad("left", false);
    assertThat(steering.x()).isEqualTo(-1);

    steering.key(new Stroke("q", "a", false, true, false, false), false);
    assertThat(steering.x()).isZero();
  }

  @Test
  void theLeftStickSaysHowFar() {
    steering.pad("down", true);
    steering.stick("left", 0, 0.6);
    steering.stick("right", 1, 1);
    assertThat(steering.y()).isEqualTo(0.6);
  }

  @Test
  void aStepStopsAtTheEdgeOfAGrid() {
    assertThat(Direction.DOWN.step(2, 3, 2)).isEqualTo(5);
    assertThat(Direction.DOWN.step(5, 3, 2)).isEqualTo(5);
    assertThat(Direction.RIGHT.step(2, 3, 2)).isEqualTo(2);
  }
}
