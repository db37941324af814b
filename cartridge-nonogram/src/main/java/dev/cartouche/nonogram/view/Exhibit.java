package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One puzzle in the gallery, with a picture of how far the player has got. */
final class Exhibit {
  final Slot slot;
  final Puzzle puzzle;
  private final NonogramGame game;
  private final Optional<Board> answer;
  private final Optional<Board> begun;
  private @Nullable Image thumbnail;
  private List<Color> paintedWith = List.of();

  Exhibit(NonogramGame game, Slot slot, Puzzle puzzle) {
    this.game = game;
    this.slot = slot;
    this.puzzle = puzzle;
    answer = game.library.answer(slot);
    begun =
        game.library
            .attempt(slot)
            .map(Attempt::board)
            .filter(board -> board.count(Cell.EMPTY) < board.width() * board.height());
  }

  /** A picture's tile, which gives its name only once it is finished. */
  void drawTile(Ui ui, Rect bounds, boolean preferred) {
    String caption = answer.isPresent() ? puzzle.name() : Names.size(puzzle);
    Button button =
        button("level-" + slot.number(), answer.isPresent() ? caption : Names.title(slot, puzzle));
    (preferred ? button.preferred() : button)
        .draw(
            ui,
            bounds,
            (face, ink) -> {
              Rect canvas = Layout.trim(face, 6, 6, 6, 30);
              drawThumbnail(ui, canvas);
              if (answer.isEmpty()) {
                drawInks(ui, Layout.bottom(canvas, 14));
              }
              if (answer.isEmpty() && begun.isEmpty()) {
                Rect badge = Layout.centered(canvas, 42, 42);
                ui.canvas().box(badge, 21, ui.color(preferred ? Tone.ACCENT : Tone.SURFACE));
                Text.fit(
                    ui.canvas(),
                    Integer.toString(slot.number()),
                    badge,
                    ui.style(Measure.LABEL, preferred ? Tone.ON_ACCENT : Tone.INK).centered());
              }
              TextStyle style =
                  ui.style(Measure.SMALL, answer.isPresent() ? Tone.INK : Tone.SOFT_INK)
                      .size(15)
                      .weight(answer.isPresent() ? 600 : 500)
                      .centered();
              Text.fit(
                  ui.canvas(), caption, Layout.trim(Layout.bottom(face, 30), 6, 0, 6, 2), style);
            });
  }

  /** A file's row, with its verdict and a button to remove it. */
  void drawRow(Ui ui, Rect bounds, Runnable remove) {
    String verdict = Names.verdict(puzzle.verdict());
    button("file-" + slot.number(), puzzle.name() + ": " + verdict)
        .draw(
            ui,
            Layout.trim(bounds, 0, 0, 56, 0),
            (face, ink) -> {
              drawThumbnail(ui, Layout.left(face, face.height()).inset(6));
              List<Rect> lines =
                  Layout.column(Layout.trim(face, face.height() + 6, 10, 10, 10), 3, 0);
              TextStyle small = ui.style(Measure.SMALL, Tone.SOFT_INK).size(15);
              Text.line(
                  ui.canvas(), puzzle.name(), lines.get(0), ui.style(Measure.LABEL, Tone.INK));
              Text.fit(ui.canvas(), Names.size(puzzle) + "  ·  " + state(), lines.get(1), small);
              Text.fit(ui.canvas(), verdict, lines.get(2), small);
            });
    Button.icon(
            "remove-" + slot.number(),
            "Remove " + puzzle.name(),
            Icons.BIN,
            () ->
                game.showCard(
                    () -> Cards.remove(game, "Remove This Puzzle?", puzzle.name(), remove)))
        .draw(ui, Layout.centered(Layout.right(bounds, 48), 48, 48));
  }

  private Button button(String id, String label) {
    return Button.secondary(id, label, () -> game.resume(slot)).value(state());
  }

  private String state() {
    return answer.isPresent() ? "finished" : begun.isPresent() ? "started" : "new";
  }

  private void drawThumbnail(Ui ui, Rect area) {
    if (answer.isPresent()) {
      Palette palette = game.palette();
      ui.canvas()
          .box(area, 15, Gradient.vertical(area, palette.backdropTop(), palette.backdropBottom()));
    }
    if (area.intersect(ui.visible()).height() > 0) {
      Image image = thumbnail(game.palette().cube(), ui.color(Tone.EDGE).alpha(0.38));
      Rect room = area.inset(answer.isPresent() ? 9 : 7);
      double scale = Math.min(room.width() / image.width(), room.height() / image.height());
      ui.canvas()
          .image(image, Layout.centered(room, image.width() * scale, image.height() * scale), 0);
    }
  }

  /** A row of dots tells a colour puzzle from the others. */
  private void drawInks(Ui ui, Rect area) {
    int inks = puzzle.clues().colors().size();
    double step = Math.min(13, area.width() / (inks + 1));
    for (int ink = 0; ink < inks; ink++) {
      Rect dot =
          Rect.around(area.centerX() + (ink - (inks - 1) / 2.0) * step, area.centerY(), 14, 14);
      ui.canvas().box(dot.inset(-1.5), 9, ui.color(Tone.SURFACE));
      ui.canvas().box(dot, 7, Swatches.color(puzzle.clues(), ink));
      ui.canvas().border(dot, 7, 1, ui.color(Tone.INK).alpha(0.25));
    }
  }

  /** Made when it first comes into view, and again if the theme changes. */
  private Image thumbnail(Color cube, Color blank) {
    if (thumbnail == null || !paintedWith.equals(List.of(cube, blank))) {
      paintedWith = List.of(cube, blank);
      Board sofar = begun.orElseGet(() -> Board.empty(puzzle.width(), puzzle.height()));
      thumbnail =
          answer
              .map(board -> Artwork.of(slot, puzzle.clues(), board).thumbnail())
              .orElseGet(
                  () ->
                      Artwork.inked(
                              puzzle.clues(), sofar, (row, column) -> cube.argb() & 0xffffff, blank)
                          .thumbnail());
    }
    return thumbnail;
  }
}
