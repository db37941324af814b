package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_CANCELED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_WHEEL;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_PINCH_UPDATE;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_MOUSE_LEAVE;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_RESIZED;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_RIGHT;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_X1;

import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Phase;
import dev.cartouche.core.wire.Input.Point;
import dev.cartouche.core.wire.Input.Tip;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PointerEventsTest {
  @AutoClose private final Queue queue = new Queue();

  @Test
  void aDragBelongsToTheFirstButtonAndMayLeaveTheWindow() {
    button(SDL_BUTTON_LEFT, true, 10, 20);
    button(SDL_BUTTON_RIGHT, true, 10, 20);
    Queue.push(SDL_EVENT_WINDOW_MOUSE_LEAVE);
    move(-30, 20);
    button(SDL_BUTTON_RIGHT, false, -30, 20);
    button(SDL_BUTTON_LEFT, false, -30, 20);
    button(SDL_BUTTON_X1, true, 5, 5);

    assertThat(queue.poll())
        .containsExactly(
            new Point(Phase.DOWN, Tip.LEFT, 0, 10, 20),
            new Point(Phase.MOVE, Tip.LEFT, 0, -30, 20),
            new Point(Phase.UP, Tip.LEFT, 0, -30, 20));
  }

  @Test
  void aFastMouseHoversOnceAFrameButItsDragsSkipNothing() {
    for (int x = 1; x <= 20; x++) {
      move(x, 0);
    }
    button(SDL_BUTTON_RIGHT, true, 20, 0);
    for (int x = 21; x <= 40; x++) {
      move(x, 0);
    }

    assertThat(queue.poll())
        .containsExactly(
            new Point(Phase.MOVE, Tip.HOVER, 0, 20, 0),
            new Point(Phase.DOWN, Tip.RIGHT, 0, 20, 0),
            new Point(Phase.MOVE, Tip.RIGHT, 0, 28, 0),
            new Point(Phase.MOVE, Tip.RIGHT, 0, 36, 0),
            new Point(Phase.MOVE, Tip.RIGHT, 0, 40, 0));
  }

  @Test
  void leavingTheWindowEndsTheHover() {
    Queue.push(SDL_EVENT_WINDOW_MOUSE_LEAVE);

    assertThat(queue.poll()).containsExactly(new Point(Phase.MOVE, Tip.HOVER, 0, -1, -1));
  }

  @Test
  void whatWasHeldWhenFocusWentIsNotReleasedAgain() {
    button(SDL_BUTTON_LEFT, true, 1, 1);
    finger(SDL_EVENT_FINGER_DOWN, 7, 0.5f, 0.5f);
    queue.poll();

    Queue.push(SDL_EVENT_WINDOW_FOCUS_LOST);
    button(SDL_BUTTON_LEFT, false, 1, 1);
    finger(SDL_EVENT_FINGER_UP, 7, 0.5f, 0.5f);
    move(2, 2);

    assertThat(queue.poll())
        .containsExactly(new Input.Focus(false), new Point(Phase.MOVE, Tip.HOVER, 0, 2, 2));
  }

  @Test
  void thePointerIsInDpWhenTheFramebufferIsLargerThanTheWindow() {
    becomes(new Metrics(540, 960, 1080, 1920, 2));
    move(100, 300);

    assertThat(queue.poll()).containsExactly(new Point(Phase.MOVE, Tip.HOVER, 0, 100, 300));
  }

  @Test
  void thePointerIsInDpWhenOnlyTheContentIsScaled() {
    becomes(new Metrics(810, 1440, 810, 1440, 1.5));
    move(150, 450);
    Queue.push(SDL_EVENT_MOUSE_WHEEL, event -> event.wheel().y(-0.5f).mouse_x(150).mouse_y(450));
    finger(SDL_EVENT_FINGER_DOWN, 7, 0.5f, 0.25f);

    assertThat(queue.poll())
        .containsExactly(
            new Point(Phase.MOVE, Tip.HOVER, 0, 100, 300),
            new Input.Wheel(100, 300, -0.5),
            new Point(Phase.DOWN, Tip.FINGER, 1, 270, 240));
  }

  @Test
  void steadyFingersAreSeparatePointers() {
    finger(SDL_EVENT_FINGER_DOWN, 900, 0.25f, 0.5f);
    finger(SDL_EVENT_FINGER_DOWN, 31, 0.75f, 0.5f);
    finger(SDL_EVENT_FINGER_MOTION, 31, 0.75f, 0.515625f);
    finger(SDL_EVENT_FINGER_UP, 900, 0.25f, 0.5f);
    finger(SDL_EVENT_FINGER_CANCELED, 31, 0.75f, 0.5f);

    assertThat(queue.poll())
        .containsExactly(
            new Point(Phase.DOWN, Tip.FINGER, 1, 135, 480),
            new Point(Phase.DOWN, Tip.FINGER, 2, 405, 480),
            new Point(Phase.MOVE, Tip.FINGER, 2, 405, 495),
            new Point(Phase.UP, Tip.FINGER, 1, 135, 480),
            new Point(Phase.CANCEL, Tip.FINGER, 2, 405, 480));
  }

  @Test
  void spreadingTwoFingersCancelsThemAndPinches() {
    finger(SDL_EVENT_FINGER_DOWN, 1, 0.25f, 0.5f);
    finger(SDL_EVENT_FINGER_DOWN, 2, 0.5f, 0.5f);
    queue.poll();

    finger(SDL_EVENT_FINGER_MOTION, 2, 0.75f, 0.5f);
    Queue.push(SDL_EVENT_PINCH_UPDATE, event -> event.pinch().scale(2));
    finger(SDL_EVENT_FINGER_MOTION, 1, 0, 0.5f);
    finger(SDL_EVENT_FINGER_UP, 2, 0.75f, 0.5f);
    finger(SDL_EVENT_FINGER_MOTION, 1, 0.5f, 0.5f);
    finger(SDL_EVENT_FINGER_UP, 1, 0.5f, 0.5f);

    assertThat(queue.poll())
        .containsExactly(
            new Point(Phase.CANCEL, Tip.FINGER, 1, 135, 480),
            new Point(Phase.CANCEL, Tip.FINGER, 2, 405, 480),
            new Input.Pinch(270, 480, 2),
            new Input.Pinch(202.5, 480, 1.5));
  }

  @Test
  void aTrackpadPinchesAboutThePointer() {
    move(40, 50);
    Queue.push(SDL_EVENT_PINCH_UPDATE, event -> event.pinch().scale(1.25f));
    Queue.push(SDL_EVENT_PINCH_UPDATE, event -> event.pinch().scale(0));

    assertThat(queue.poll()).endsWith(new Input.Pinch(40, 50, 1.25)).hasSize(2);
  }

  private void becomes(Metrics metrics) {
    queue.window = metrics;
    Queue.push(SDL_EVENT_WINDOW_RESIZED);
  }

  private void move(float x, float y) {
    Queue.push(SDL_EVENT_MOUSE_MOTION, event -> event.motion().x(x).y(y));
  }

  private void button(int button, boolean down, float x, float y) {
    Queue.push(
        down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP,
        event -> event.button().button((byte) button).down(down).x(x).y(y));
  }

  private void finger(int type, long id, float x, float y) {
    Queue.push(type, event -> event.tfinger().touchID(1).fingerID(id).x(x).y(y));
  }
}
