package dev.cartouche.kit.ui;

import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleBiFunction;

/** One part of a card's body. */
interface Block {
  /** A block measured for a width. */
  record Sized(double height, BiConsumer<Ui, Rect> painter) {}

  /** Measures it. A tight card has little height to spare. */
  Sized size(Ui ui, double width, boolean tight);

  /** Whether a card should grow wider for it, sooner than scroll. */
  default boolean widens() {
    return false;
  }

  static Block flowing(ToDoubleBiFunction<Ui, Double> height, BiConsumer<Ui, Rect> painter) {
    return new Block() {
      @Override
      public Sized size(Ui ui, double width, boolean tight) {
        return new Sized(height.applyAsDouble(ui, width), painter);
      }

      @Override
      public boolean widens() {
        return true;
      }
    };
  }

  static Block text(String text) {
    return (ui, width, tight) -> {
      TextStyle style = ui.style(Measure.BODY, Tone.SOFT_INK).centered();
      return new Sized(
          Text.height(ui.canvas(), text, style, width, 200),
          (on, area) -> Text.paragraph(on.canvas(), text, area, style));
    };
  }

  static Block stars(int earned, int total) {
    return (ui, width, tight) ->
        new Sized(
            tight ? 62 : 92,
            (on, area) -> Stars.of(earned, total).arched().popping(on.age()).draw(on, area));
  }

  static Block figures(List<Chip> chips) {
    return (ui, width, tight) ->
        new Sized(
            tight ? 58 : 68,
            (on, area) -> {
              List<Rect> cells =
                  Layout.row(
                      Layout.centered(area, 150.0 * chips.size(), area.height()), chips.size(), 8);
              for (int i = 0; i < chips.size(); i++) {
                chips.get(i).drawTile(on, cells.get(i));
              }
            });
  }
}
