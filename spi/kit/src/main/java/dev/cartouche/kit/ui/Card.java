package dev.cartouche.kit.ui;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A modal card: a title, a body of parts in the order given, and buttons. It fits itself to any
 * window by widening, tightening, setting its buttons in a row and at last scrolling its body. Open
 * one with {@link UiGame#showCard}. The screen under it keeps its regions, so its buttons need
 * other ids.
 */
public final class Card {
  private static final double POP_SECONDS = 0.28;

  /** Long enough for a player to notice the card and stop pressing. */
  private static final double KEY_DELAY_SECONDS = 0.7;

  /** Any more of it in front would make the card hard to read. */
  private static final double CONFETTI_BEHIND = 0.78;

  private final String id;
  private final String title;
  private final List<Block> blocks = new ArrayList<>();
  private List<Button> buttons = List.of();
  private String label;
  private String value = "";
  private @Nullable Icon icon;
  private @Nullable Runnable back;
  private boolean inRow;
  private boolean confetti;
  private boolean unprompted;

  private Card(String id, String title) {
    this.id = id;
    this.title = title;
    this.label = title;
  }

  /** Its region is a dialog with this id, labelled with the title. */
  public static Card of(String id, String title) {
    return new Card(id, title);
  }

  /** With a label for its region other than the title. */
  public Card label(String label) {
    return with(card -> card.label = label);
  }

  /** With a value for its region. */
  public Card value(String value) {
    return with(card -> card.value = value);
  }

  /** With a medallion on its top edge, where there is room. */
  public Card icon(Icon icon) {
    return with(card -> card.icon = icon);
  }

  /** Adds a centred, wrapped paragraph. */
  public Card text(String text) {
    return with(card -> card.blocks.add(Block.text(text)));
  }

  /** Adds an icon with a heading, which may be empty, and a sentence: a step of how to play. */
  public Card row(Icon icon, String heading, String text) {
    Rows.Row row = new Rows.Row(icon, heading, text);
    int last = blocks.size() - 1;
    if (last >= 0 && blocks.get(last) instanceof Rows rows) {
      return with(card -> card.blocks.set(last, rows.plus(row)));
    }
    return with(card -> card.blocks.add(new Rows(List.of(row))));
  }

  /** Adds big stars that pop in as the card opens. */
  public Card stars(int earned, int total) {
    return with(card -> card.blocks.add(Block.stars(earned, total)));
  }

  /** Adds a row of figures, each on a tile. */
  public Card figures(Chip... chips) {
    return with(card -> card.blocks.add(Block.figures(List.of(chips))));
  }

  /** Adds a strip of this height, on which to draw anything, widgets included. */
  public Card content(double height, BiConsumer<Ui, Rect> painter) {
    return with(card -> card.blocks.add((ui, width, tight) -> new Block.Sized(height, painter)));
  }

  /** Adds a strip whose height depends on its width. The card widens if that makes it fit. */
  public Card flowing(ToDoubleBiFunction<Ui, Double> heightAtWidth, BiConsumer<Ui, Rect> painter) {
    return with(card -> card.blocks.add(Block.flowing(heightAtWidth, painter)));
  }

  /** With these buttons at its foot, one above another where there is room. */
  public Card buttons(Button... buttons) {
    return with(card -> card.buttons = List.of(buttons));
  }

  /**
   * With one more button, after those that it has.
   *
   * @since 1.1
   */
  public Card andButton(Button button) {
    return with(card -> card.buttons = Stream.concat(buttons.stream(), Stream.of(button)).toList());
  }

  /** With its buttons side by side wherever their labels allow. */
  public Card inRow() {
    return with(card -> card.inRow = true);
  }

  /** With a shower of confetti as it opens. */
  public Card confetti() {
    return with(card -> card.confetti = true);
  }

  /**
   * For a card that appears by itself, as a result does: it ignores keys and gamepad buttons for
   * its first 0.7 seconds, so that a press meant for the game cannot dismiss it unread. Pointers
   * and {@link UiGame#onKeyOverCard}'s shortcuts work at once.
   */
  public Card unprompted() {
    return with(card -> card.unprompted = true);
  }

  /** With what Escape and the gamepad's B do. Without this they do nothing. */
  public Card onBack(Runnable action) {
    return with(card -> card.back = action);
  }

  /** Dims all that is drawn so far and draws the card over it, as it is this long after opening. */
  public void draw(Ui ui, double age) {
    CardLayout layout = CardLayout.fit(ui, blocks, buttons, inRow, icon != null);
    Rect box = layout.box();
    double t = ui.reducedMotion() ? 1 : Ease.clamp((age + 0.02) / POP_SECONDS);
    ui.canvas().fade(Ease.out(t)).box(ui.window().inset(-1), 0, ui.color(Tone.SCRIM));

    if (confetti) {
      Confetti.draw(ui, age, 0, CONFETTI_BEHIND);
    }
    Canvas canvas =
        t == 1
            ? ui.canvas()
            : ui.canvas()
                .translate(box.centerX(), box.centerY())
                .scale(Ease.mix(0.8, 1, Ease.pop(t)))
                .translate(-box.centerX(), -box.centerY())
                .fade(t * 5);
    Ui on = ui.dialog(Region.dialog(id, label, box).value(value), back, canvas, age);
    if (unprompted && age < KEY_DELAY_SECONDS) {
      on.ignoreKeys();
    }
    on.panel(box);
    if (icon != null && layout.hasMedallion()) {
      drawMedallion(on, icon, Rect.around(box.centerX(), box.y() + 2, 64, 68));
    }
    Text.fit(canvas, title, layout.title(), on.style(Measure.TITLE, Tone.INK).centered());
    layout.drawBody(on);
    for (int i = 0; i < buttons.size(); i++) {
      buttons.get(i).draw(on, layout.buttons().get(i));
    }
    if (confetti) {
      Confetti.draw(ui, age, CONFETTI_BEHIND, 1);
    }
  }

  private static void drawMedallion(Ui ui, Icon icon, Rect bounds) {
    ui.canvas().box(bounds.inset(-7), 41, ui.color(Tone.SURFACE));
    Rect face = Surfaces.key(ui, bounds, 32, ui.color(Tone.ACCENT), Feel.RESTING);
    icon.draw(ui.canvas(), face.centerX(), face.centerY(), 34, ui.color(Tone.ON_ACCENT));
  }

  private Card with(Consumer<Card> change) {
    Card copy = new Card(id, title);
    copy.blocks.addAll(blocks);
    copy.buttons = buttons;
    copy.label = label;
    copy.value = value;
    copy.icon = icon;
    copy.back = back;
    copy.inRow = inRow;
    copy.confetti = confetti;
    copy.unprompted = unprompted;
    change.accept(copy);
    return copy;
  }
}
