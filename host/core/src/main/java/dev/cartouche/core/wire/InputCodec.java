package dev.cartouche.core.wire;

import java.util.List;

/** Input events on the wire. */
final class InputCodec {
  private enum Kind {
    POINT,
    WHEEL,
    PINCH,
    KEYSTROKE,
    TYPED,
    PAD_BUTTON,
    PAD_STICK,
    RESIZE,
    FOCUS,
    FILE
  }

  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final List<Input.Phase> PHASES = List.of(Input.Phase.values());
  private static final List<Input.Tip> TIPS = List.of(Input.Tip.values());

  private InputCodec() {}

  static void write(PacketWriter out, Input input) {
    if (input instanceof Input.Point point) {
      out.choice(Kind.POINT);
      out.choice(point.phase());
      out.choice(point.tip());
      out.integer(point.id());
      out.numbers(point.x(), point.y());
    } else if (input instanceof Input.Wheel wheel) {
      out.choice(Kind.WHEEL);
      out.numbers(wheel.x(), wheel.y(), wheel.notches());
    } else if (input instanceof Input.Pinch pinch) {
      out.choice(Kind.PINCH);
      out.numbers(pinch.x(), pinch.y(), pinch.factor());
    } else if (input instanceof Input.Keystroke key) {
      out.choice(Kind.KEYSTROKE);
      out.flag(key.down());
      out.text(key.name());
      out.text(key.position());
      out.flag(key.shift());
      out.flag(key.ctrl());
      out.flag(key.alt());
      out.flag(key.repeat());
    } else if (input instanceof Input.Typed typed) {
      out.choice(Kind.TYPED);
      out.text(typed.text());
    } else if (input instanceof Input.PadButton button) {
      out.choice(Kind.PAD_BUTTON);
      out.flag(button.down());
      out.text(button.button());
    } else if (input instanceof Input.PadStick stick) {
      out.choice(Kind.PAD_STICK);
      out.text(stick.stick());
      out.numbers(stick.x(), stick.y());
    } else if (input instanceof Input.Resize size) {
      out.choice(Kind.RESIZE);
      out.numbers(size.width(), size.height());
    } else if (input instanceof Input.Focus focus) {
      out.choice(Kind.FOCUS);
      out.flag(focus.focused());
    } else if (input instanceof Input.File file) {
      out.choice(Kind.FILE);
      out.text(file.name());
      out.bytes(file.bytes());
    }
  }

  static Input read(PacketReader in) {
    return switch (in.choice(KINDS)) {
      case POINT ->
          new Input.Point(
              in.choice(PHASES), in.choice(TIPS), in.integer(), in.number(), in.number());
      case WHEEL -> new Input.Wheel(in.number(), in.number(), in.number());
      case PINCH -> new Input.Pinch(in.number(), in.number(), in.number());
      case KEYSTROKE ->
          new Input.Keystroke(
              in.flag(), in.text(), in.text(), in.flag(), in.flag(), in.flag(), in.flag());
      case TYPED -> new Input.Typed(in.text());
      case PAD_BUTTON -> new Input.PadButton(in.flag(), in.text());
      case PAD_STICK -> new Input.PadStick(in.text(), in.number(), in.number());
      case RESIZE -> new Input.Resize(in.number(), in.number());
      case FOCUS -> new Input.Focus(in.flag());
      case FILE -> new Input.File(in.text(), in.bytes());
    };
  }
}
