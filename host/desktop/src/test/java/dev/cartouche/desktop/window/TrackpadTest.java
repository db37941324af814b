package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_WHEEL;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_PINCH_BEGIN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_PINCH_UPDATE;

import dev.cartouche.core.wire.Input;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The events are those that each of SDL's video drivers sends, going by its source. */
class TrackpadTest {
  @ParameterizedTest
  @CsvSource({"cocoa, 1, 2", "wayland, 1.3125, 0.125"})
  void ninetyPointsOfAFingerAreOneNotchAndAWheelIsLeftAlone(
      String driver, float firstPoints, float wheel) {
    try (Queue queue = new Queue(driver)) {
      double notches = 0;
      for (float points : new float[] {firstPoints, 10, 20, 40, 20 - firstPoints}) {
        notches += scroll(queue, points / 10, 16);
      }

      assertThat(notches).isCloseTo(1, within(1e-6));
      assertThat(scroll(queue, wheel, 1000)).isEqualTo(wheel);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows", "x11"})
  void partsOfANotchAreLeftAloneWhereTheyAreNotPoints(String driver) {
    try (Queue queue = new Queue(driver)) {
      assertThat(scroll(queue, 0.03125f, 16)).isEqualTo(0.03125);
    }
  }

  @ParameterizedTest
  @CsvSource({"wayland, 1.25, 1.5, 3", "x11, 1.25, 1.5, 3", "cocoa, 1.25, 1.2, 2"})
  void spreadingToThreeTimesTheGapZoomsThreeTimes(String driver, float a, float b, float c) {
    try (Queue queue = new Queue(driver)) {
      for (int gesture = 0; gesture < 2; gesture++) {
        Queue.push(SDL_EVENT_PINCH_BEGIN);
        for (float scale : new float[] {a, 0, b, c}) {
          Queue.push(SDL_EVENT_PINCH_UPDATE, event -> event.pinch().scale(scale));
        }

        double zoom = 1;
        for (Input input : queue.poll()) {
          zoom *= ((Input.Pinch) input).factor();
        }
        assertThat(zoom).isCloseTo(3, within(1e-5));
      }
    }
  }

  private static double scroll(Queue queue, float amount, int afterMillis) {
    queue.millis += afterMillis;
    Queue.push(SDL_EVENT_MOUSE_WHEEL, event -> event.wheel().y(amount));
    return ((Input.Wheel) queue.poll().get(0)).notches();
  }
}
