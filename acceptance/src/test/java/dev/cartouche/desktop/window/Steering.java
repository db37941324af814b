package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_UP;
import static org.lwjgl.sdl.SDLKeyboard.SDL_GetKeyFromScancode;

import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLScancode;
import org.lwjgl.sdl.SDLTimer;

/** A device that moves a focus ring or a cursor, going only by where it sees them. */
abstract class Steering implements Device {
  private static final int MOST_STEPS = 40;

  enum Move {
    LEFT(SDLScancode.SDL_SCANCODE_LEFT, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT),
    RIGHT(SDLScancode.SDL_SCANCODE_RIGHT, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT),
    UP(SDLScancode.SDL_SCANCODE_UP, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP),
    DOWN(SDLScancode.SDL_SCANCODE_DOWN, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN),
    NEXT(SDLScancode.SDL_SCANCODE_TAB, SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER),
    USE(SDLScancode.SDL_SCANCODE_SPACE, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH),
    HINT(SDLScancode.SDL_SCANCODE_H, SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH),
    MENU(SDLScancode.SDL_SCANCODE_F1, SDLGamepad.SDL_GAMEPAD_BUTTON_GUIDE);

    final int scancode;
    final int button;

    Move(int scancode, int button) {
      this.scancode = scancode;
      this.button = button;
    }
  }

  final Desk desk;

  Steering(Desk desk) {
    this.desk = desk;
  }

  abstract void hold(Move move, boolean down);

  final void make(Move move) {
    hold(move, true);
    hold(move, false);
  }

  @Override
  public final void press(String button) {
    for (int step = 0; step < MOST_STEPS && !ringed().equals(button); step++) {
      make(Move.NEXT);
    }
    assertThat(ringed()).as("the button with the focus ring").isEqualTo(button);
    make(Move.USE);
  }

  @Override
  public final void use(String piece, String cursor) {
    if (!desk.sees("cursor")) {
      make(Move.RIGHT);
    }
    for (int step = 0; step < MOST_STEPS && !desk.value("cursor").equals(cursor); step++) {
      make(towards(desk.region("cursor").bounds(), desk.region(piece).bounds()));
    }
    assertThat(desk.value("cursor")).isEqualTo(cursor);
    Rect shown = desk.region("cursor").bounds();
    assertThat(desk.region(piece).bounds().contains(shown.centerX(), shown.centerY()))
        .as("the cursor is on " + piece)
        .isTrue();
    make(Move.USE);
  }

  @Override
  public final void carry(String from, String fromCursor, String to, String toCursor) {
    use(from, fromCursor);
    use(to, toCursor);
  }

  @Override
  public final void askForHint() {
    make(Move.HINT);
  }

  private String ringed() {
    return desk.ringed().map(Region::id).orElse("");
  }

  /** To the right row, then along it. */
  private static Move towards(Rect from, Rect to) {
    double down = to.centerY() - from.centerY();
    if (Math.abs(down) > to.height() / 2) {
      return down < 0 ? Move.UP : Move.DOWN;
    }
    return to.centerX() < from.centerX() ? Move.LEFT : Move.RIGHT;
  }

  static final class Keyboard extends Steering {
    Keyboard(Desk desk) {
      super(desk);
    }

    @Override
    void hold(Move move, boolean down) {
      int key = SDL_GetKeyFromScancode(move.scancode, (short) 0, true);
      desk.push(
          down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP,
          event -> event.key().key(key).scancode(move.scancode).down(down));
    }
  }

  static final class Gamepad extends Steering {
    Gamepad(Desk desk) {
      super(desk);
    }

    @Override
    void hold(Move move, boolean down) {
      desk.pad.hold(move.button, down);
      desk.tick();
      // SDL keeps the guide button down for a quarter of a second, by its own clock.
      if (move == Move.MENU && down) {
        SDLTimer.SDL_Delay(260);
      }
    }
  }
}
