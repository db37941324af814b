package dev.cartouche.shelf;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.function.Supplier;

/** A line to type or paste an address into. It is edited only at its end. */
final class AddressField {
  private static final int LONGEST = 2000;
  private static final String HINT = "Type or paste an address";

  private final Supplier<String> clipboard;
  private String text = "";

  AddressField(Supplier<String> clipboard) {
    this.clipboard = clipboard;
  }

  String text() {
    return text;
  }

  /** Space presses a button, so it types nothing. */
  void type(String typed) {
    if (text.length() < LONGEST) {
      text += SafeText.line(typed, LONGEST).strip();
    }
  }

  void keyDown(Key key) {
    if (key.name().equals("v") && key.ctrl()) {
      paste();
    } else if (key.name().equals("backspace") && !text.isEmpty()) {
      text = key.ctrl() ? "" : text.substring(0, text.offsetByCodePoints(text.length(), -1));
    }
  }

  void draw(Ui ui, Rect bounds) {
    Button paste = Button.secondary("paste", "Paste", this::paste);
    Button clear = Button.icon("clear-address", "Clear the address", Icon.CLOSE, () -> text = "");
    Button tool = text.isEmpty() ? paste : clear;
    double toolWidth = text.isEmpty() ? paste.width(ui) - 8 : bounds.height();
    Rect well = Layout.trim(bounds, 0, 0, toolWidth + 8, 0);
    Canvas canvas = ui.canvas();
    canvas.box(well, 12, ui.color(Tone.SURFACE));
    canvas.border(well, 12, 2, ui.color(Tone.EDGE));
    Rect line = Layout.trim(well, 12, 0, 14, 0);
    TextStyle style = ui.style(Measure.BODY, Tone.INK);
    double width = canvas.measure(text, style);
    // The end stays in view, since that is where it changes.
    double start = line.x() - Math.max(0, width - line.width());
    if (text.isEmpty()) {
      Text.fit(canvas, HINT, Layout.trim(line, 6, 0, 0, 0), ui.style(Measure.BODY, Tone.SOFT_INK));
    } else {
      canvas.clip(line).text(text, start, line.centerY(), style);
    }
    canvas.box(
        Rect.around(start + width + 2, line.centerY(), 2, style.size() * 1.3),
        1,
        ui.color(Tone.ACCENT));
    ui.region(Region.label("address", HINT, well).value(text));
    tool.draw(ui, Layout.right(bounds, toolWidth));
  }

  /** An address is copied whole, so it replaces what was there. */
  private void paste() {
    text = "";
    type(clipboard.get());
  }
}
