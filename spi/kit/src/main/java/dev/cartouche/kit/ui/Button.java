package dev.cartouche.kit.ui;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Something to press. Its action runs when a pointer goes down and up on it, or when Enter, Space
 * or the gamepad's A is pressed while it has the focus.
 */
public final class Button {
  private final String id;
  private final String label;
  private final Runnable action;
  private @Nullable Icon icon;
  private String value = "";
  private boolean primary;
  private boolean iconOnly;
  private boolean enabled = true;
  private boolean preferred;

  private Button(String id, String label, Runnable action) {
    this.id = id;
    this.label = label;
    this.action = action;
  }

  /** In the accent colour. The first on a screen or card is its default. */
  public static Button primary(String id, String label, Runnable action) {
    return secondary(id, label, action).accented();
  }

  /** In the quieter colour. The id names its region, and must be unique in the frame. */
  public static Button secondary(String id, String label, Runnable action) {
    return new Button(id, label, action);
  }

  /** Shows only an icon. The label names it in its region. */
  public static Button icon(String id, String label, Icon icon, Runnable action) {
    return secondary(id, label, action).icon(icon).with(button -> button.iconOnly = true);
  }

  /** With an icon before its label. */
  public Button icon(Icon icon) {
    return with(button -> button.icon = icon);
  }

  /** In the accent colour, as a primary button is. */
  public Button accented() {
    return with(button -> button.primary = true);
  }

  /** A disabled button is greyed, and neither acts nor takes the focus. */
  public Button enabled(boolean enabled) {
    return with(button -> button.enabled = enabled);
  }

  /** With a value for its region. */
  public Button value(String value) {
    return with(button -> button.value = value);
  }

  /** As the default of its screen or card, where the focus starts, ahead of any primary button. */
  public Button preferred() {
    return with(button -> button.preferred = true);
  }

  /** Draws it. Bounds under 48 dp either way grow about their middle. */
  public void draw(Ui ui, Rect bounds) {
    draw(ui, bounds, (face, ink) -> drawCaption(ui, face, ink));
  }

  /**
   * Draws it with a face of your own, such as a level's number and stars.
   *
   * @param content gets the face, which moves when pressed, and the colour for text on it
   */
  public void draw(Ui ui, Rect bounds, BiConsumer<Rect, Color> content) {
    Rect area = Layout.touchable(bounds);
    double radius = ui.size(Measure.BUTTON_RADIUS) * Math.min(1.3, area.height() / 58);
    Feel feel = declare(ui, area, radius);
    Color color = ui.color(primary ? Tone.ACCENT : Tone.BUTTON);
    Color ink = ui.color(primary ? Tone.ON_ACCENT : Tone.ON_BUTTON);
    if (!enabled) {
      color = ui.color(Tone.BUTTON).mix(ui.color(Tone.ON_BUTTON), 0.1);
      ink = color.mix(ui.color(Tone.ON_BUTTON), 0.42);
    }
    content.accept(Surfaces.key(ui, area, radius, color, feel), ink);
  }

  /**
   * Makes an area act as this button and draws nothing but its focus ring, for something that you
   * draw entirely yourself.
   */
  public Feel declare(Ui ui, Rect bounds, double radius) {
    Region region =
        Region.button(id, label, Layout.touchable(bounds)).value(value).enabled(enabled);
    int claim = preferred ? 3 : primary ? 2 : iconOnly ? 0 : 1;
    return ui.control(region, radius, claim, action::run);
  }

  /** The width at which its label need not shrink. */
  public double width(Ui ui) {
    TextStyle style = labelStyle(ui);
    double lead = icon == null ? 0 : style.size() * 1.52;
    return iconOnly ? 56 : ui.canvas().measure(label, style) + lead + 36;
  }

  /** Bold on the accent, which is too strong a colour for lighter lettering. */
  private TextStyle labelStyle(Ui ui) {
    return ui.style(Measure.LABEL, Tone.INK).weight(primary ? 700 : 600);
  }

  private void drawCaption(Ui ui, Rect face, Color ink) {
    double growth = Math.max(0.9, Math.min(1.4, face.height() / 52));
    TextStyle style = labelStyle(ui);
    double size = iconOnly ? Math.min(face.width(), face.height()) * 0.54 : style.size() * growth;
    Rect area = Layout.trim(face, 10, 0, 10, 0);
    String text = iconOnly ? "" : label;
    if (primary && enabled && ui.size(Measure.DEPTH) > 0 && ink.green() > 0.5) {
      Color relief = Surfaces.side(ui, ui.color(Tone.ACCENT));
      Surfaces.caption(
          ui.canvas(), icon, text, area.translate(0, 1.5), style.size(size).color(relief));
    }
    Surfaces.caption(ui.canvas(), icon, text, area, style.size(size).color(ink));
  }

  private Button with(Consumer<Button> change) {
    Button copy = new Button(id, label, action);
    copy.icon = icon;
    copy.value = value;
    copy.primary = primary;
    copy.iconOnly = iconOnly;
    copy.enabled = enabled;
    copy.preferred = preferred;
    change.accept(copy);
    return copy;
  }
}
