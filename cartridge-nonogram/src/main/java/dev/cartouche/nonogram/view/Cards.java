package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Toggle;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.rules.Difficulty;
import dev.cartouche.nonogram.rules.Generator;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.save.Library;
import dev.cartouche.nonogram.save.Option;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** The cards that open over a screen. */
final class Cards {
  private static final int SIZE_STEP = 5;
  private static final String EXAMPLE = "x###x#x";

  /** Between the sizes and the difficulties. */
  private static final double GROUP_GAP = 20;

  private Cards() {}

  static Card help(NonogramGame game) {
    return game.helpCard()
        .content(40, (ui, area) -> drawExample(ui, area, game.palette()))
        .row(
            Icon.GRID,
            "Follow the numbers",
            "Each is a run of cubes in its row or column, in order, with gaps between. Different colours may touch.")
        .row(
            Icon.HAND,
            "Tap or drag",
            "Fill places cubes. Cross, or a right click, marks gaps. Pinch or scroll to zoom.")
        .row(
            Icon.KEYBOARD,
            "Arrows move, Space fills",
            "Hold it to draw a line. X\u00a0cross, Z\u00a0undo, Y\u00a0redo, H\u00a0hint, E\u00a0colour, +\u00a0and\u00a0-\u00a0zoom.")
        .row(Icon.GAMEPAD, "A fills, X crosses", "Y hint, LT undo, RT zoom.");
  }

  static Card menu(NonogramGame game, Round round) {
    Runnable clear =
        () -> {
          game.closeCard();
          round.clear();
        };
    return Card.of("menu-card", "Menu")
        .icon(Icons.MENU)
        .buttons(
            Button.primary("resume", "Resume", game::closeCard).icon(Icon.PLAY),
            Button.secondary(
                    "options", "Solver's Tools", () -> game.showCard(() -> options(game, round)))
                .icon(Icons.PENCIL),
            Button.secondary("clear", "Clear Grid", clear).icon(Icon.RESTART),
            gallery(game, round.slot),
            game.settingsButton(),
            Button.secondary("exit", "Back to the Shelf", game.console()::leave).icon(Icon.EXIT))
        .onBack(game::closeCard);
  }

  private static Card options(NonogramGame game, Round round) {
    List<Option> options = List.of(Option.values());
    return Card.of("options-card", "Solver's Tools")
        .icon(Icons.PENCIL)
        .flowing(
            (ui, width) -> Layout.TOUCH * optionRows(width),
            (ui, area) -> {
              int rows = optionRows(area.width());
              // The gutter keeps each switch apart from the next column's label.
              List<Rect> columns = Layout.row(area, rows < options.size() ? 2 : 1, 56);
              for (int i = 0; i < options.size(); i++) {
                Option option = options.get(i);
                Toggle.of(
                        option.id,
                        Names.option(option),
                        game.library.isOn(option),
                        on -> {
                          game.library.set(option, on);
                          round.annotate();
                        })
                    .draw(ui, Layout.column(columns.get(i / rows), rows, 0).get(i % rows));
              }
            })
        .buttons(Button.primary("close", "Done", game::closeCard))
        .onBack(game::closeCard);
  }

  private static int optionRows(double width) {
    return width < 500 ? Option.values().length : (Option.values().length + 1) / 2;
  }

  static Card defeat(NonogramGame game, Slot slot, Puzzle puzzle) {
    return Card.of("defeat-card", "Out of Hearts")
        .icon(Icon.HEART)
        .text("Start this puzzle afresh, with three new ones.")
        .buttons(
            Button.primary("try-again", "Try Again", () -> game.play(slot, Attempt.at(puzzle)))
                .icon(Icon.RESTART),
            gallery(game, slot))
        .onBack(() -> game.openGallery(slot));
  }

  static Card error(NonogramGame game, String reason) {
    return warning(game, "error", "Cannot Open It", reason);
  }

  static Card partlyRead(NonogramGame game, Reading reading) {
    return warning(
        game,
        "skipped-card",
        "Opened " + reading.puzzles().size() + " of " + reading.count(),
        (reading.faults().size() == 1 ? "Left out: " : "The first left out: ")
            + reading.faults().get(0));
  }

  private static Card warning(NonogramGame game, String id, String title, String reason) {
    return Card.of(id, title)
        .label(reason)
        .icon(Icon.WARNING)
        .text(reason)
        .buttons(Button.primary("close", "OK", game::closeCard))
        .onBack(game::closeCard);
  }

  static Card remove(NonogramGame game, String title, String name, Runnable remove) {
    return Card.of("remove-card", title)
        .icon(Icons.BIN)
        .text(
            "“"
                + name
                + "” and your progress in it will leave the gallery. The file itself is not touched.")
        .buttons(
            Button.primary("keep", "Keep", game::closeCard),
            Button.secondary("remove", "Remove", remove))
        .inRow()
        .onBack(game::closeCard);
  }

  static Card endless(NonogramGame game) {
    List<Button> buttons = new ArrayList<>();
    boolean unfinished = game.library.attempt(Slot.ENDLESS).isPresent();
    if (unfinished) {
      buttons.add(
          Button.secondary("endless-continue", "Continue", () -> game.resume(Slot.ENDLESS)));
    }
    buttons.add(0, Button.primary("start", "New Puzzle", game::generate));
    buttons.add(Button.secondary("close", "Back", game::closeCard));
    return Card.of("endless-card", "Endless")
        .icon(Icon.SHUFFLE)
        .text(
            "Always one solution, and never a guess."
                + (unfinished ? " A new puzzle replaces your unfinished one." : ""))
        .flowing(
            (ui, width) -> choiceRows(width) * (Layout.TOUCH + 8) - 16 + GROUP_GAP,
            (ui, area) -> drawChoices(ui, area, game.library))
        .buttons(buttons.toArray(Button[]::new))
        .onBack(game::closeCard);
  }

  private static int choiceRows(double width) {
    return width < 500 ? 3 : 2;
  }

  /** The sizes, and under them the difficulties. */
  private static void drawChoices(Ui ui, Rect area, Library library) {
    int rows = choiceRows(area.width()) - 1;
    List<Rect> sizes =
        Layout.grid(Layout.trim(area, 0, 0, 0, Layout.TOUCH + GROUP_GAP), 6 / rows, rows, 8);
    for (int i = 0; i < sizes.size(); i++) {
      int size = Generator.MIN_SIZE + SIZE_STEP * i;
      drawChoice(
          ui,
          sizes.get(i),
          "size-" + size,
          size + " × " + size,
          size == library.endlessSize(),
          () -> library.setEndlessSize(size));
    }
    List<Difficulty> all = List.of(Difficulty.values());
    List<Rect> keys = Layout.row(Layout.bottom(area, Layout.TOUCH), all.size(), 8);
    for (int i = 0; i < keys.size(); i++) {
      Difficulty difficulty = all.get(i);
      drawChoice(
          ui,
          keys.get(i),
          difficulty.id(),
          Names.difficulty(difficulty),
          difficulty == library.endlessDifficulty(),
          () -> library.setEndlessDifficulty(difficulty));
    }
  }

  private static void drawChoice(
      Ui ui, Rect bounds, String id, String label, boolean chosen, Runnable choose) {
    Button.secondary(id, label, choose)
        .value(chosen ? "on" : "off")
        .draw(
            ui,
            bounds,
            (face, ink) -> {
              if (chosen) {
                ui.canvas()
                    .box(
                        face,
                        ui.size(Measure.BUTTON_RADIUS) * face.height() / 58,
                        ui.color(Tone.INK));
              }
              TextStyle style = ui.style(Measure.LABEL, Tone.SURFACE).centered();
              Text.fit(ui.canvas(), label, face.inset(6), chosen ? style : style.color(ink));
            });
  }

  /** A finished row with its clue. */
  private static void drawExample(Ui ui, Rect area, Palette palette) {
    double cell = Math.min(34, area.width() / (EXAMPLE.length() + 2));
    List<Rect> cells =
        Layout.row(
            Layout.centered(area, cell * (EXAMPLE.length() + 2), cell), EXAMPLE.length() + 2, 0);
    Rect clue = cells.get(0);
    ui.canvas()
        .text(
            "3  1",
            clue.right(),
            clue.centerY(),
            ui.style(Measure.TITLE, Tone.INK).size(cell * 0.7).centered());
    for (int i = 0; i < EXAMPLE.length(); i++) {
      Rect box = cells.get(i + 2).inset(1.5);
      boolean filled = EXAMPLE.charAt(i) == '#';
      ui.canvas().box(box, 5, filled ? palette.cube() : ui.color(Tone.WELL));
      if (!filled) {
        Icon.CLOSE.draw(ui.canvas(), box.centerX(), box.centerY(), cell * 0.7, palette.cross());
      }
    }
  }

  private static Button gallery(NonogramGame game, Slot slot) {
    return Button.secondary("gallery", "Gallery", () -> game.openGallery(slot)).icon(Icon.GRID);
  }
}
