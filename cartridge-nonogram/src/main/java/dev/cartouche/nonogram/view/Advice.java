package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Ui;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.spi.Rect;
import java.util.List;
import java.util.Optional;

/** What is said beside the board: news if there is any, and else whatever helps just now. */
final class Advice {
  private static final List<String> TIPS =
      List.of(
          "Each number is a run of cubes in its row or column. Tap or drag to place them.",
          "Runs come in order, with at least one gap between. Cross out cells you know are empty.",
          "A long run covers the middle of its line wherever it starts.");

  private Advice() {}

  static void draw(Ui ui, Rect area, Round round, Viewport view, Optional<Place> pointed) {
    if (round.message().isEmpty()) {
      quiet(round.slot, round.attempt().puzzle(), view, pointed)
          .ifPresent(text -> Note.draw(ui, "note", text, area, false));
    } else {
      Note.draw(ui, "message", round.message(), area, true);
    }
  }

  private static Optional<String> quiet(
      Slot slot, Puzzle puzzle, Viewport view, Optional<Place> pointed) {
    if (view.cutsClues() && pointed.isPresent()) {
      return pointed.map(
          place ->
              clue(puzzle, Line.row(place.row()))
                  + "\n"
                  + clue(puzzle, Line.column(place.column())));
    }
    if (view.isZoomed()) {
      return Optional.of("Drag the clues, or use two fingers, to move about.");
    }
    if (slot.kind() == Slot.Kind.FILE) {
      return Optional.of(Names.size(puzzle) + ". " + Names.explained(puzzle.verdict()));
    }
    if (puzzle.clues().inColor() && puzzle.width() <= 10) {
      return Optional.of(
          "Runs of one colour need a gap between them. Different colours may touch.");
    }
    boolean early = slot.kind() == Slot.Kind.PICTURE && slot.number() <= TIPS.size();
    return early ? Optional.of(TIPS.get(slot.number() - 1)) : Optional.empty();
  }

  private static String clue(Puzzle puzzle, Line line) {
    return (line.isRow() ? "Row " : "Column ")
        + (line.index() + 1)
        + ": "
        + puzzle.clues().label(line).replace(" ", ", ");
  }
}
