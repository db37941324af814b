package dev.cartouche.kit.ui;

import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.function.Consumer;

/** A label with an on-off switch at its right. Its region's value is {@code on} or {@code off}. */
public final class Toggle {
  private final String id;
  private final String label;
  private final boolean on;
  private final Consumer<Boolean> change;

  private Toggle(String id, String label, boolean on, Consumer<Boolean> change) {
    this.id = id;
    this.label = label;
    this.on = on;
    this.change = change;
  }

  /** A switch as it is now. {@code change} gets the state that the player asks for. */
  public static Toggle of(String id, String label, boolean on, Consumer<Boolean> change) {
    return new Toggle(id, label, on, change);
  }

  /** Draws it on a surface. The whole row can be pressed. */
  public void draw(Ui ui, Rect bounds) {
    Rect area = Layout.touchable(bounds);
    Region region = Region.button(id, label, area).value(on ? "on" : "off");
    Feel feel = ui.control(region, ui.size(Measure.BUTTON_RADIUS), 1, () -> change.accept(!on));
    Text.fit(ui.canvas(), label, Layout.trim(area, 4, 0, 76, 0), ui.style(Measure.BODY, Tone.INK));
    Rect track = Rect.around(area.right() - 34, area.centerY(), 60, 32);
    Surfaces.well(ui, track, 16);
    if (on) {
      ui.canvas().box(track, 16, ui.color(Tone.ACCENT));
      Icon.CHECK.draw(ui.canvas(), track.x() + 17, track.centerY(), 15, ui.color(Tone.ON_ACCENT));
    }
    Rect knob = Rect.around(track.centerX() + (on ? 14 : -14), track.centerY(), 28, 30);
    Surfaces.key(ui, knob, 14, ui.color(Tone.BUTTON), feel);
  }
}
