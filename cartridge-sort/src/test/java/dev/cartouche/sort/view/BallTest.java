package dev.cartouche.sort.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.sort.rules.Position;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BallTest {
  private final Rack rack = Rack.filling(Rect.of(0, 0, 378, 640), 14, Position.TALL);

  @Property(seed = "1", tries = 200)
  void landsInItsSlotByWayOfTheMouthWheneverItIsSent(
      @ForAll @IntRange(max = 13) int first,
      @ForAll @IntRange(max = 13) int second,
      @ForAll @IntRange(max = 30) int delay) {
    Ball ball = new Ball('A', rack.slot(0, 0), 0, rack.mouth());
    ball.sendTo(rack.slot(first, 1));
    for (int tick = 0; tick < 70; tick++) {
      if (tick == delay) {
        ball.sendTo(rack.slot(second, 2));
      }
      ball.tick();
      Vec3 place = ball.place();
      boolean inATube =
          rack.tubes().stream()
              .anyMatch(tube -> rack.at(tube, place.y()).minus(place).length() < 1e-6);
      assertThat(inATube || place.y() >= rack.mouth() + Rack.BALL_RADIUS)
          .as("%s at tick %d", place, tick)
          .isTrue();
    }
    assertThat(ball.place()).isEqualTo(rack.slot(second, 2));
    assertThat(ball.trail()).hasSize(1);
  }
}
