package dev.cartouche.runtime.script;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game's raw input as the words after {@code event}. Free text is percent-encoded, after a colon.
 */
final class EventCodec {
  private static final double FARTHEST = 1e9;

  private EventCodec() {}

  static String write(Input input) {
    if (input instanceof Input.Point point) {
      return words(
          "pointer", lower(point.phase()), lower(point.tip()), point.id(), point.x(), point.y());
    } else if (input instanceof Input.Wheel wheel) {
      return words("wheel", wheel.x(), wheel.y(), wheel.notches());
    } else if (input instanceof Input.Pinch pinch) {
      return words("pinch", pinch.x(), pinch.y(), pinch.factor());
    } else if (input instanceof Input.Keystroke key) {
      String flags =
          (key.shift() ? " shift" : "")
              + (key.ctrl() ? " ctrl" : "")
              + (key.alt() ? " alt" : "")
              + (key.repeat() ? " repeat" : "");
      return words("key", key.down() ? "down" : "up", encoded(key.name()), encoded(key.position()))
          + flags;
    } else if (input instanceof Input.Typed typed) {
      return words("text", encoded(typed.text()));
    } else if (input instanceof Input.PadButton button) {
      return words("pad", button.down() ? "down" : "up", button.button());
    } else if (input instanceof Input.PadStick stick) {
      return words("stick", stick.stick(), stick.x(), stick.y());
    } else if (input instanceof Input.Resize size) {
      return words("size", size.width(), size.height());
    } else if (input instanceof Input.Focus focus) {
      return words("focus", focus.focused() ? "on" : "off");
    }
    Input.File file = (Input.File) input;
    return words(
        "file", encoded(file.name()), ":" + Base64.getEncoder().encodeToString(file.bytes()));
  }

  static Input read(Line line) {
    String kind = line.word();
    try {
      return switch (kind.toLowerCase(Locale.ROOT)) {
        case "pointer" ->
            new Input.Point(
                Input.Phase.valueOf(upper(line)),
                Input.Tip.valueOf(upper(line)),
                (int) number(line),
                number(line),
                number(line));
        case "wheel" -> new Input.Wheel(number(line), number(line), number(line));
        case "pinch" -> new Input.Pinch(number(line), number(line), number(line));
        case "key" ->
            new Input.Keystroke(
                line.either("down", "up"),
                decoded(line),
                decoded(line),
                line.takes("shift"),
                line.takes("ctrl"),
                line.takes("alt"),
                line.takes("repeat"));
        case "text" -> new Input.Typed(decoded(line));
        case "pad" ->
            new Input.PadButton(line.either("down", "up"), KeyNames.padButton(line.word()));
        case "stick" ->
            new Input.PadStick(
                line.either("left", "right") ? "left" : "right", number(line), number(line));
        case "size" -> size(line);
        case "focus" -> new Input.Focus(line.either("on", "off"));
        case "file" ->
            new Input.File(decoded(line), Base64.getDecoder().decode(line.word().substring(1)));
        default ->
            throw new Refusal(
                "There is no event "
                    + SafeText.quoted(kind)
                    + "; a recording has pointer, wheel, pinch, key, text, pad, stick, size, focus and file.");
      };
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          "This " + SafeText.quoted(kind) + " event is not as play --record writes it.");
    }
  }

  static Input.Resize size(Line line) {
    return new Input.Resize(line.number(1, 100_000), line.number(1, 100_000));
  }

  private static double number(Line line) {
    return line.number(-FARTHEST, FARTHEST);
  }

  private static String words(Object... words) {
    return Stream.of(words).map(String::valueOf).collect(Collectors.joining(" "));
  }

  private static String lower(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  private static String upper(Line line) {
    return line.word().toUpperCase(Locale.ROOT);
  }

  private static String encoded(String text) {
    return ":" + URLEncoder.encode(text, StandardCharsets.UTF_8);
  }

  private static String decoded(Line line) {
    return URLDecoder.decode(line.word().replaceFirst("^:", ""), StandardCharsets.UTF_8);
  }
}
