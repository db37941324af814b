package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLKeyboard.SDL_GetKeyFromScancode;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StopTextInput;

import dev.cartouche.core.wire.Input;
import java.util.Optional;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDL_KeyboardEvent;

/**
 * Decides where typed text comes from. The desktop's text input joins an accent to its letter, but
 * also lets an input method swallow keys. So it is on only in a game, and only until an input
 * method shows itself. While it is off, keys are looked up in the layout.
 */
final class TextEntry {
  /** What a Japanese input method makes of the space bar, with no composition first. */
  private static final String WIDE_SPACE = "\u3000";

  private final Consumer<Boolean> turn;
  private boolean on;
  private boolean inputMethodSeen;

  /** Given what turns the desktop's text input on and off. */
  TextEntry(Consumer<Boolean> turn) {
    this.turn = turn;
  }

  static TextEntry in(long window) {
    return new TextEntry(
        on -> {
          if (on) {
            SDL_StartTextInput(window);
          } else {
            SDL_StopTextInput(window);
          }
        });
  }

  /** Call it between frames. */
  void follow(boolean playing) {
    if (on != (playing && !inputMethodSeen)) {
      on = !on;
      turn.accept(on);
    }
  }

  /** A dead key composes too, but shows only its accent. */
  void composing(String text) {
    inputMethodSeen |=
        text.codePoints()
            .anyMatch(
                point ->
                    Character.isLetter(point)
                        && Character.getType(point) != Character.MODIFIER_LETTER);
  }

  void typed(String text) {
    inputMethodSeen |= text.equals(WIDE_SPACE);
  }

  /** The text of a key, unless the desktop will send it. */
  Optional<Input.Typed> textOf(SDL_KeyboardEvent event, Input.Keystroke key) {
    if (on || !key.down() || key.ctrl()) {
      return Optional.empty();
    }
    int character = SDL_GetKeyFromScancode(event.scancode(), event.mod(), false);
    if (Character.isValidCodePoint(character) && !Character.isISOControl(character)) {
      return Optional.of(new Input.Typed(Character.toString(character)));
    }
    // The keypad's keys have codes of their own, and are named by what they type.
    return key.name().length() == 1 ? Optional.of(new Input.Typed(key.name())) : Optional.empty();
  }
}
