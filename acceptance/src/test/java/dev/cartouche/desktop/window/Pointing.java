package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_MOTION;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;

import dev.cartouche.spi.Region;

/** A device that goes straight to what it wants. Places are shares of the window, from 0 to 1. */
abstract class Pointing implements Device {
  private static final int STEPS = 5;

  final Desk desk;

  Pointing(Desk desk) {
    this.desk = desk;
  }

  abstract void hold(boolean down, float x, float y);

  abstract void move(float x, float y);

  @Override
  public final void press(String button) {
    Region region = desk.region(button);
    assertThat(desk.machine.window().contains(region.pickX(), region.pickY())).as(button).isTrue();
    hold(true, x(region), y(region));
    hold(false, x(region), y(region));
  }

  @Override
  public final void use(String piece, String cursor) {
    press(piece);
  }

  @Override
  public final void carry(String from, String fromCursor, String to, String toCursor) {
    Region start = desk.region(from);
    Region end = desk.region(to);
    hold(true, x(start), y(start));
    for (float step = 1; step <= STEPS; step++) {
      move(
          x(start) + (x(end) - x(start)) * step / STEPS,
          y(start) + (y(end) - y(start)) * step / STEPS);
    }
    hold(false, x(end), y(end));
  }

  @Override
  public final void askForHint() {
    press("hint");
  }

  private static float x(Region region) {
    return (float) (region.pickX() / Desk.WINDOW.dpWidth());
  }

  private static float y(Region region) {
    return (float) (region.pickY() / Desk.WINDOW.dpHeight());
  }

  static final class Mouse extends Pointing {
    private static final float WIDTH = Desk.WINDOW.width();
    private static final float HEIGHT = Desk.WINDOW.height();

    Mouse(Desk desk) {
      super(desk);
    }

    @Override
    void hold(boolean down, float x, float y) {
      move(x, y);
      desk.push(
          down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP,
          event ->
              event.button().button((byte) SDL_BUTTON_LEFT).down(down).x(x * WIDTH).y(y * HEIGHT));
    }

    @Override
    void move(float x, float y) {
      desk.push(SDL_EVENT_MOUSE_MOTION, event -> event.motion().x(x * WIDTH).y(y * HEIGHT));
    }
  }

  static final class Touch extends Pointing {
    private static final float HALF_GAP = 0.15f;

    Touch(Desk desk) {
      super(desk);
    }

    /** Two fingers about the middle of the window, ending this many times as far apart. */
    void pinch(float factor) {
      both(SDL_EVENT_FINGER_DOWN, HALF_GAP);
      for (float step = 1; step <= STEPS; step++) {
        both(SDL_EVENT_FINGER_MOTION, HALF_GAP * (1 + (factor - 1) * step / STEPS));
      }
      both(SDL_EVENT_FINGER_UP, HALF_GAP * factor);
      desk.pass(0.5);
    }

    @Override
    void hold(boolean down, float x, float y) {
      finger(down ? SDL_EVENT_FINGER_DOWN : SDL_EVENT_FINGER_UP, 1, x, y);
    }

    @Override
    void move(float x, float y) {
      finger(SDL_EVENT_FINGER_MOTION, 1, x, y);
    }

    private void both(int type, float halfGap) {
      finger(type, 1, 0.5f - halfGap, 0.5f);
      finger(type, 2, 0.5f + halfGap, 0.5f);
    }

    private void finger(int type, long id, float x, float y) {
      desk.push(type, event -> event.tfinger().touchID(1).fingerID(id).x(x).y(y));
    }
  }
}
