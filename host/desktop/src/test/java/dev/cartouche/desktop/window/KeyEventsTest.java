package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_EDITING;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_INPUT;

import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Keystroke;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.sdl.SDLKeycode;
import org.lwjgl.sdl.SDLScancode;
import org.lwjgl.system.MemoryStack;

class KeyEventsTest {
  @AutoClose private final Queue queue = new Queue();

  @ParameterizedTest
  @CsvSource({
    "A, A, a, a",
    "0, 0, 0, 0",
    "SLASH, SLASH, /, /",
    "SEMICOLON, SEMICOLON, ;, ;",
    "RETURN, RETURN, enter, enter",
    "KP_ENTER, KP_ENTER, enter, enter",
    "KP_8, KP_8, 8, 8",
    "KP_PLUS, KP_PLUS, +, +",
    "SPACE, SPACE, space, space",
    "ESCAPE, ESCAPE, escape, escape",
    "BACKSPACE, BACKSPACE, backspace, backspace",
    "TAB, TAB, tab, tab",
    "DELETE, DELETE, delete, delete",
    "LEFT, LEFT, left, left",
    "PAGEDOWN, PAGEDOWN, pagedown, pagedown",
    "F1, F1, f1, f1",
    "F12, F12, f12, f12",
    // French and German keyboards, and Caps Lock turned into Escape.
    "Z, W, z, w",
    "M, SEMICOLON, m, ;",
    "Y, Z, y, z",
    "LESS, NONUSBACKSLASH, <, <",
    "ESCAPE, CAPSLOCK, escape, escape",
  })
  void aKeyIsNamedByMeaningAndByPosition(String key, String scan, String name, String position)
      throws ReflectiveOperationException {
    press(
        SDLKeycode.class.getField("SDLK_" + key).getInt(null),
        SDLScancode.class.getField("SDL_SCANCODE_" + scan).getInt(null),
        SDLKeycode.SDL_KMOD_NUM);

    assertThat(queue.poll())
        .containsExactly(new Keystroke(true, name, position, false, false, false, false));
  }

  @Test
  void modifiersRideOnOtherKeysAndAreSilentAlone() {
    press(SDLKeycode.SDLK_LSHIFT, SDLScancode.SDL_SCANCODE_LSHIFT, SDLKeycode.SDL_KMOD_LSHIFT);
    press('é', SDLScancode.SDL_SCANCODE_2, SDLKeycode.SDL_KMOD_LSHIFT | SDLKeycode.SDL_KMOD_RCTRL);
    Queue.push(
        SDL_EVENT_KEY_DOWN,
        event ->
            event.key().key('h').down(true).repeat(true).mod((short) SDLKeycode.SDL_KMOD_LALT));
    Queue.push(SDL_EVENT_KEY_UP, event -> event.key().key('h'));

    assertThat(queue.poll())
        .containsExactly(
            new Keystroke(true, "é", "2", true, true, false, false),
            new Keystroke(true, "h", "h", false, false, true, true),
            new Keystroke(false, "h", "h", false, false, false, false));
  }

  @Test
  void typedTextKeepsItsAccents() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      Queue.push(SDL_EVENT_TEXT_INPUT, event -> event.text().text(stack.UTF8("ß😀")));

      assertThat(queue.poll()).containsExactly(new Input.Typed("ß😀"));
    }
  }

  @ParameterizedTest
  @CsvSource({"ｈ, false", "あ, false", "ni, false", "´, true", "ˆ, true", "'', true"})
  void anInputMethodTurnsTextInputOffAndADeadKeyDoesNot(String composed, boolean staysOn) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      Queue.push(SDL_EVENT_TEXT_EDITING, event -> event.edit().text(stack.UTF8(composed)));
      queue.poll();
    }
    queue.text.follow(true);

    assertThat(queue.textInput).isEqualTo(staysOn);
  }

  @Test
  void withTextInputOffKeysStillType() {
    queue.text.follow(false);
    press('h', SDLScancode.SDL_SCANCODE_H, SDLKeycode.SDL_KMOD_LSHIFT);
    press('/', SDLScancode.SDL_SCANCODE_SLASH, SDLKeycode.SDL_KMOD_RSHIFT);
    press(SDLKeycode.SDLK_KP_1, SDLScancode.SDL_SCANCODE_KP_1, SDLKeycode.SDL_KMOD_NUM);
    press('z', SDLScancode.SDL_SCANCODE_Z, SDLKeycode.SDL_KMOD_LCTRL);
    press('\r', SDLScancode.SDL_SCANCODE_RETURN, 0);
    press(SDLKeycode.SDLK_LEFT, SDLScancode.SDL_SCANCODE_LEFT, 0);

    assertThat(queue.textInput).isFalse();
    assertThat(queue.poll())
        .filteredOn(Input.Typed.class::isInstance)
        .containsExactly(new Input.Typed("H"), new Input.Typed("?"), new Input.Typed("1"));
  }

  private void press(int key, int scancode, int modifiers) {
    Queue.push(
        SDL_EVENT_KEY_DOWN,
        event -> event.key().key(key).scancode(scancode).mod((short) modifiers).down(true));
  }
}
