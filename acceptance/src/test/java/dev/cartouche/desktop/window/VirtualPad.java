package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLJoystick.SDL_AttachVirtualJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_DetachVirtualJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_GetJoystickFromID;
import static org.lwjgl.sdl.SDLJoystick.SDL_INIT_INTERFACE;
import static org.lwjgl.sdl.SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualButton;

import java.nio.ByteBuffer;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryUtil;

/** SDL's virtual gamepad, with motors that count their starts. */
final class VirtualPad implements AutoCloseable {
  private final SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc();
  private final ByteBuffer name = MemoryUtil.memUTF8("Test pad");
  private int id;
  private int rumbles;

  VirtualPad() {
    SDL_INIT_INTERFACE(description);
    description
        .name(name)
        .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
        .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT)
        .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
        .Rumble(
            (data, heavy, light) -> {
              rumbles += heavy == 0 ? 0 : 1;
              return true;
            });
    plugIn();
  }

  void plugIn() {
    id = SDL_AttachVirtualJoystick(description);
    assertThat(id).isNotZero();
  }

  void pullOut() {
    SDL_DetachVirtualJoystick(id);
  }

  void hold(int button, boolean down) {
    assertThat(SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id), button, down)).isTrue();
  }

  int rumbles() {
    return rumbles;
  }

  @Override
  public void close() {
    pullOut();
    description.Rumble().free();
    description.free();
    MemoryUtil.memFree(name);
  }
}
