package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLKeycode.SDLK_EXTENDED_MASK;
import static org.lwjgl.sdl.SDLKeycode.SDLK_SCANCODE_MASK;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_ALT;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_CTRL;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_GUI;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_NUM;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_SHIFT;

import dev.cartouche.core.wire.Input.Keystroke;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLScancode;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.system.Platform;

/** Gives SDL's keys the names that {@link dev.cartouche.spi.Key} promises. */
final class KeyTranslator {
  private static final boolean MAC = Platform.get() == Platform.MACOSX;
  private static final int CONTROL = MAC ? SDL_KMOD_CTRL | SDL_KMOD_GUI : SDL_KMOD_CTRL;

  // Runs of consecutive scancodes, as labelled on a US keyboard.
  private static final String LETTERS_AND_DIGITS = "abcdefghijklmnopqrstuvwxyz1234567890";
  private static final String PUNCTUATION = "-=[]\\\\;'`,./";
  private static final String KEYPAD_SIGNS = "/*-+";
  private static final String KEYPAD_NUMBERS = "1234567890.";
  private static final List<String> KEYPAD_MOVES =
      List.of(
          "end", "down", "pagedown", "left", "5", "right", "home", "up", "pageup", "0", "delete");

  private KeyTranslator() {}

  /** Empty for a key that has no name, such as Shift by itself. */
  static Optional<Keystroke> translate(SDL_KeyboardEvent event) {
    int modifiers = event.mod();
    boolean numbers = MAC || (modifiers & SDL_KMOD_NUM) != 0;
    String name = meaning(event.key(), numbers);
    if (name == null) {
      return Optional.empty();
    }
    String position = position(event.scancode(), numbers);
    return Optional.of(
        new Keystroke(
            event.down(),
            name,
            position == null ? name : position,
            (modifiers & SDL_KMOD_SHIFT) != 0,
            (modifiers & CONTROL) != 0,
            (modifiers & SDL_KMOD_ALT) != 0,
            event.repeat()));
  }

  private static @Nullable String meaning(int keycode, boolean numbers) {
    if ((keycode & SDLK_SCANCODE_MASK) != 0) {
      return position(keycode & ~SDLK_SCANCODE_MASK, numbers);
    }
    return switch (keycode) {
      case '\r' -> "enter";
      case '\t' -> "tab";
      case '\b' -> "backspace";
      case ' ' -> "space";
      case 0x1b -> "escape";
      case 0x7f -> "delete";
      default ->
          (keycode & SDLK_EXTENDED_MASK) == 0
                  && Character.isValidCodePoint(keycode)
                  && !Character.isISOControl(keycode)
              ? Character.toString(Character.toLowerCase(keycode))
              : null;
    };
  }

  private static @Nullable String position(int scancode, boolean numbers) {
    if (scancode >= SDLScancode.SDL_SCANCODE_A && scancode <= SDLScancode.SDL_SCANCODE_0) {
      return label(LETTERS_AND_DIGITS, scancode - SDLScancode.SDL_SCANCODE_A);
    }
    if (scancode >= SDLScancode.SDL_SCANCODE_MINUS && scancode <= SDLScancode.SDL_SCANCODE_SLASH) {
      return label(PUNCTUATION, scancode - SDLScancode.SDL_SCANCODE_MINUS);
    }
    if (scancode >= SDLScancode.SDL_SCANCODE_F1 && scancode <= SDLScancode.SDL_SCANCODE_F12) {
      return "f" + (scancode - SDLScancode.SDL_SCANCODE_F1 + 1);
    }
    if (scancode >= SDLScancode.SDL_SCANCODE_KP_DIVIDE
        && scancode <= SDLScancode.SDL_SCANCODE_KP_PLUS) {
      return label(KEYPAD_SIGNS, scancode - SDLScancode.SDL_SCANCODE_KP_DIVIDE);
    }
    if (scancode >= SDLScancode.SDL_SCANCODE_KP_1
        && scancode <= SDLScancode.SDL_SCANCODE_KP_PERIOD) {
      int index = scancode - SDLScancode.SDL_SCANCODE_KP_1;
      return numbers ? label(KEYPAD_NUMBERS, index) : KEYPAD_MOVES.get(index);
    }
    return switch (scancode) {
      case SDLScancode.SDL_SCANCODE_RETURN, SDLScancode.SDL_SCANCODE_KP_ENTER -> "enter";
      case SDLScancode.SDL_SCANCODE_ESCAPE -> "escape";
      case SDLScancode.SDL_SCANCODE_BACKSPACE -> "backspace";
      case SDLScancode.SDL_SCANCODE_TAB -> "tab";
      case SDLScancode.SDL_SCANCODE_SPACE -> "space";
      case SDLScancode.SDL_SCANCODE_DELETE -> "delete";
      case SDLScancode.SDL_SCANCODE_HOME -> "home";
      case SDLScancode.SDL_SCANCODE_END -> "end";
      case SDLScancode.SDL_SCANCODE_PAGEUP -> "pageup";
      case SDLScancode.SDL_SCANCODE_PAGEDOWN -> "pagedown";
      case SDLScancode.SDL_SCANCODE_UP -> "up";
      case SDLScancode.SDL_SCANCODE_DOWN -> "down";
      case SDLScancode.SDL_SCANCODE_LEFT -> "left";
      case SDLScancode.SDL_SCANCODE_RIGHT -> "right";
      default -> null;
    };
  }

  private static String label(String run, int index) {
    return run.substring(index, index + 1);
  }
}
