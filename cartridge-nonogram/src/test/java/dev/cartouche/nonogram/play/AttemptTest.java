package dev.cartouche.nonogram.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Generator;
import dev.cartouche.nonogram.rules.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AttemptTest {
  private static final Puzzle PUZZLE = Generator.generate(7, 5, 1);

  private static Place anywhere(SplittableRandom random) {
    return new Place(random.nextInt(PUZZLE.height()), random.nextInt(PUZZLE.width()));
  }

  private static Stroke anyStroke(Board board, SplittableRandom random) {
    return Stroke.begin(board, anywhere(random), random.nextBoolean() ? Tool.FILL : Tool.CROSS, 0)
        .towards(anywhere(random))
        .towards(anywhere(random));
  }

  @Property(seed = "1", tries = 60)
  void everyStrokeIsOneStepBackAndOneForward(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Attempt attempt = Attempt.at(PUZZLE);
    List<Board> boards = new ArrayList<>(List.of(attempt.board()));
    for (int i = 0; i < 30; i++) {
      attempt = attempt.play(anyStroke(attempt.board(), random).on(attempt.board()));
      boards.add(attempt.board());
    }
    for (int i = 29; i >= 0; i--) {
      attempt = attempt.undo();
      assertThat(attempt.board()).isEqualTo(boards.get(i));
    }
    for (int i = 1; i <= 30; i++) {
      attempt = attempt.redo();
      assertThat(attempt.board()).isEqualTo(boards.get(i));
    }
  }

  @Property(seed = "2", tries = 60)
  void aStrokeChangesOnlyLikeCellsOfOneLine(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Board board =
        Board.of(
            7,
            5,
            (row, column) -> List.of(Cell.EMPTY, Cell.FILLED, Cell.CROSSED).get(random.nextInt(3)));
    Stroke stroke = anyStroke(board, random);
    List<Change> changes = Move.between(board, stroke.on(board).applyTo(board)).changes();
    assertThat(changes)
        .isNotEmpty()
        .allMatch(change -> change.before() == stroke.start().on(board));
    long rows = changes.stream().map(change -> change.place().row()).distinct().count();
    long columns = changes.stream().map(change -> change.place().column()).distinct().count();
    assertThat(Math.min(rows, columns)).isOne();
  }

  @Property(seed = "3", tries = 60)
  void withLivesNoWrongCubeIsEverLeft(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Attempt attempt = Attempt.at(PUZZLE);
    int stumbles = 0;
    while (!attempt.isLost()) {
      Move move = anyStroke(attempt.board(), random).on(attempt.board());
      Optional<Place> wrong = attempt.wrongFill(move);
      stumbles += wrong.isPresent() ? 1 : 0;
      attempt = wrong.isPresent() ? attempt.stumble(move, wrong.get()) : attempt.play(move);
      assertThat(Move.between(attempt.board(), PUZZLE.solution().orElseThrow()).changes())
          .noneMatch(change -> change.before() == Cell.FILLED);
    }
    assertThat(stumbles).isEqualTo(3);
  }

  @Property(seed = "4", tries = 60)
  void onceJudgedNoUndoOrRedoBringsAMistakeBack(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Attempt attempt = Attempt.at(PUZZLE);
    for (int i = 0; i < 12; i++) {
      attempt = attempt.play(anyStroke(attempt.board(), random).on(attempt.board())).crossedOut();
    }
    attempt = attempt.undo().undo().judged();
    Board empty = Attempt.at(PUZZLE).board();
    for (int i = 0; i < 14; i++) {
      attempt = i < 2 ? attempt.redo() : attempt.undo();
      assertThat(attempt.wrongFill(Move.between(empty, attempt.board()))).isEmpty();
    }
    assertThat(attempt.board()).isEqualTo(empty);
  }
}
