package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLJoystick.SDL_AttachVirtualJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_DetachVirtualJoystick;
import static org.lwjgl.sdl.SDLJoystick.SDL_GetJoystickFromID;
import static org.lwjgl.sdl.SDLJoystick.SDL_INIT_INTERFACE;
import static org.lwjgl.sdl.SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualAxis;
import static org.lwjgl.sdl.SDLJoystick.SDL_SetJoystickVirtualButton;

import dev.cartouche.core.input.Pad;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.PadButton;
import dev.cartouche.core.wire.Input.PadStick;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryUtil;

/** Plays SDL's virtual gamepad, which is plugged in after the start. */
class GamepadEventsTest {
  private final Queue queue = new Queue();
  private final SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc();
  private final List<Long> rumbledAt = new ArrayList<>();
  private final ByteBuffer name = MemoryUtil.memUTF8("Test pad");
  private int id;

  @BeforeEach
  void plugIn() {
    SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    queue.events.startGamepads();
    SDL_INIT_INTERFACE(description);
    description
        .name(name)
        .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
        .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT)
        .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
        .Rumble((data, heavy, light) -> heavy == 0 || rumbledAt.add(queue.millis));
    id = SDL_AttachVirtualJoystick(description);
    queue.poll();
    assertThat(queue.poll()).isEmpty();
  }

  @AfterEach
  void unplug() {
    SDL_DetachVirtualJoystick(id);
    queue.close();
    description.Rumble().free();
    description.free();
    MemoryUtil.memFree(name);
  }

  @Test
  void buttonsAndTriggersHaveTheirNames() {
    assertThat(button(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true))
        .containsExactly(new PadButton(true, "a"));
    assertThat(button(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, false))
        .containsExactly(new PadButton(false, "a"));
    assertThat(button(SDLGamepad.SDL_GAMEPAD_BUTTON_GUIDE, true))
        .containsExactly(new PadButton(true, "guide"));
    assertThat(axis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1))
        .containsExactly(new PadButton(true, "rt"));
    assertThat(after(1_000)).isEmpty();
  }

  @Test
  void theLeftStickIsADirectionThatRepeats() {
    assertThat(axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 0.1)).isEmpty();
    assertThat(axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 1))
        .containsExactly(new PadStick("left", 1, 0), new PadButton(true, "right"));

    assertThat(after(Pad.FIRST_REPEAT_MILLIS - 1)).isEmpty();
    assertThat(after(1)).containsExactly(new PadButton(true, "right"));
    assertThat(after(Pad.NEXT_REPEAT_MILLIS)).containsExactly(new PadButton(true, "right"));

    assertThat(axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 0.5)).hasOnlyElementsOfType(PadStick.class);
    assertThat(axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 0))
        .containsExactly(new PadStick("left", 0, 0), new PadButton(false, "right"));
    assertThat(after(1_000)).isEmpty();
  }

  @Test
  void pullingThePadOutLetsGoOfEverything() {
    button(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, true);
    axis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, 1);

    SDL_DetachVirtualJoystick(id);

    assertThat(queue.poll())
        .containsExactlyInAnyOrder(new PadButton(false, "up"), new PadStick("right", 0, 0));
    assertThat(after(1_000)).isEmpty();
  }

  @Test
  void aPatternPlaysOnThePadInUse() throws InterruptedException {
    button(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);

    queue.events.vibrate(List.of(5, 50, 0, 20, 5), 0);
    after(0);
    // SDL ends a pulse by its own clock.
    Thread.sleep(20);
    after(74);
    after(1);

    assertThat(rumbledAt).containsExactly(0L, 75L);
  }

  private List<Input> button(int button, boolean down) {
    SDL_SetJoystickVirtualButton(SDL_GetJoystickFromID(id), button, down);
    return queue.poll();
  }

  private List<Input> axis(int axis, double value) {
    SDL_SetJoystickVirtualAxis(SDL_GetJoystickFromID(id), axis, (short) (value * Short.MAX_VALUE));
    return queue.poll();
  }

  private List<Input> after(long millis) {
    queue.millis += millis;
    return queue.poll();
  }
}
