package dev.cartouche.kit.ui;

import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A choice among a few options, side by side. It is one region, whose value is the chosen option's.
 * Enter steps to the next option, and so does a tap anywhere if there are only two. Among more,
 * left and right choose.
 */
public final class Segments {
  private record Option(String value, String label, @Nullable Icon icon) {}

  private final String id;
  private final String label;
  private final String chosen;
  private final Consumer<String> change;
  private final List<Option> options;

  private Segments(
      String id, String label, String chosen, Consumer<String> change, List<Option> options) {
    this.id = id;
    this.label = label;
    this.chosen = chosen;
    this.change = change;
    this.options = options;
  }

  /** With no options yet. The label names its region, and is not drawn. */
  public static Segments of(String id, String label, String chosen, Consumer<String> change) {
    return new Segments(id, label, chosen, change, List.of());
  }

  /** With one more option, at the right. */
  public Segments option(String value, String label) {
    return plus(new Option(value, label, null));
  }

  /** The same, with an icon before its label. */
  public Segments option(String value, String label, Icon icon) {
    return plus(new Option(value, label, icon));
  }

  /** Draws it. Bounds under 48 dp either way grow about their middle. */
  public void draw(Ui ui, Rect bounds) {
    int count = options.size();
    if (count == 0) {
      throw new IllegalStateException("The segments " + id + " have no options");
    }
    int index = options.stream().map(Option::value).toList().indexOf(chosen);
    Behavior behavior =
        new Behavior() {
          @Override
          public void activate() {
            change.accept(options.get((index + 1) % count).value());
          }

          @Override
          public boolean nudge(int direction) {
            int next = index + direction;
            if (count <= 2 || next < 0 || next >= count) {
              return false;
            }
            change.accept(options.get(next).value());
            return true;
          }

          @Override
          public void tapped(double share) {
            if (count == 2) {
              activate();
            } else {
              change.accept(options.get(Math.min(count - 1, (int) (share * count))).value());
            }
          }
        };
    Rect area = Layout.touchable(bounds);
    double radius = ui.size(Measure.BUTTON_RADIUS);
    Feel feel = ui.control(Region.button(id, label, area).value(chosen), radius, 1, behavior);
    Surfaces.well(ui, area, radius);
    List<Rect> cells = Layout.row(area.inset(4), count, 2);
    for (int i = 0; i < count; i++) {
      Rect cell = cells.get(i);
      Rect face =
          i == index ? Surfaces.key(ui, cell, radius - 4, Surfaces.deepAccent(ui), feel) : cell;
      TextStyle style =
          ui.style(Measure.BODY, i == index ? Tone.ON_ACCENT : Tone.SOFT_INK).weight(600);
      Option option = options.get(i);
      Surfaces.caption(
          ui.canvas(), option.icon(), option.label(), Layout.trim(face, 6, 0, 6, 0), style);
    }
  }

  private Segments plus(Option option) {
    return new Segments(
        id, label, chosen, change, Stream.concat(options.stream(), Stream.of(option)).toList());
  }
}
