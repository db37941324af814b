package dev.cartouche.runtime.script;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The names that scripts give to keys and gamepad buttons. */
final class KeyNames {
  private static final List<String> NAMED =
      List.of(
          "up",
          "down",
          "left",
          "right",
          "space",
          "enter",
          "escape",
          "backspace",
          "tab",
          "delete",
          "home",
          "end",
          "pageup",
          "pagedown");
  private static final List<String> PAD_BUTTONS =
      List.of(
          "a", "b", "x", "y", "up", "down", "left", "right", "start", "back", "guide", "lb", "rb",
          "lt", "rt");

  private KeyNames() {}

  /** A key going down, from a name such as {@code ctrl+shift+z}. */
  static Input.Keystroke parse(String chord) {
    String lower = chord.toLowerCase(Locale.ROOT);
    String name = lower.replaceFirst("^((ctrl|shift|alt)\\+)+", "");
    String modifiers = lower.substring(0, lower.length() - name.length());
    if (name.codePointCount(0, name.length()) != 1
        && !NAMED.contains(name)
        && !name.matches("f([1-9]|1[0-2])")) {
      throw new Refusal(
          "There is no key "
              + SafeText.quoted(chord)
              + "; use a character, f1 to f12, "
              + String.join(", ", NAMED)
              + ".");
    }
    return new Input.Keystroke(
        true,
        name,
        name,
        modifiers.contains("shift"),
        modifiers.contains("ctrl"),
        modifiers.contains("alt"),
        false);
  }

  /** The key that would type a character. */
  static Input.Keystroke typing(int character) {
    String name = character == ' ' ? "space" : Character.toString(Character.toLowerCase(character));
    return new Input.Keystroke(
        true, name, name, Character.isUpperCase(character), false, false, false);
  }

  static Input.Keystroke released(Input.Keystroke key) {
    return new Input.Keystroke(
        false, key.name(), key.position(), key.shift(), key.ctrl(), key.alt(), false);
  }

  /** What a real keyboard would type with this key. */
  static Optional<String> textOf(Input.Keystroke key) {
    String text = key.name().equals("space") ? " " : key.name();
    if (key.ctrl() || key.alt() || text.codePointCount(0, text.length()) != 1) {
      return Optional.empty();
    }
    return Optional.of(key.shift() ? text.toUpperCase(Locale.ROOT) : text);
  }

  static String padButton(String given) {
    String name = given.toLowerCase(Locale.ROOT).replaceFirst("^dpad[-_]?", "");
    name =
        switch (name) {
          case "south" -> "a";
          case "east" -> "b";
          case "west" -> "x";
          case "north" -> "y";
          default -> name;
        };
    if (!PAD_BUTTONS.contains(name)) {
      throw new Refusal(
          "There is no gamepad button "
              + SafeText.quoted(given)
              + "; use "
              + String.join(", ", PAD_BUTTONS)
              + ".");
    }
    return name;
  }
}
