package dev.cartouche.nonogram.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Hint;
import dev.cartouche.nonogram.rules.Hints;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Solver;
import dev.cartouche.nonogram.rules.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class PicturesTest {
  private final List<Puzzle> puzzles = Pictures.all().stream().map(Picture::puzzle).toList();

  @Test
  void lineLogicAloneSolvesEveryPicture() {
    assertThat(puzzles)
        .allSatisfy(
            puzzle -> {
              Puzzle solved = Solver.solve(puzzle.name(), puzzle.clues());
              assertThat(solved.verdict()).isEqualTo(Verdict.LINE_SOLVABLE);
              assertThat(solved.solution()).isEqualTo(puzzle.solution());
            });
  }

  @Test
  void theyComeInEverySizeAndShape() {
    assertThat(puzzles)
        .hasSizeGreaterThanOrEqualTo(100)
        .extracting(Puzzle::name)
        .doesNotHaveDuplicates();
    assertThat(
            puzzles.stream()
                .limit(54)
                .map(puzzle -> puzzle.width() + "x" + puzzle.height())
                .toList())
        .startsWith("5x5")
        .containsSubsequence("10x10", "15x15")
        .endsWith("20x20");
    assertThat(puzzles)
        .anyMatch(puzzle -> puzzle.width() == 30 && puzzle.height() == 30)
        .anyMatch(puzzle -> puzzle.width() > puzzle.height() + 4)
        .anyMatch(puzzle -> puzzle.height() > puzzle.width() + 4)
        .anyMatch(
            puzzle ->
                puzzle.name().equals("Headphones")
                    && puzzle.width() == 15
                    && puzzle.height() == 15);
  }

  /**
   * Saves know a picture by its name, so a new name would lose every player's progress in it.
   * Scripts know it by its number.
   */
  @Test
  void everyReleasedPictureKeepsItsNameAndNumber() {
    String released =
        """
        Heart, Arrow, Smile, Fir Tree, Fish, Key, Mug, Hourglass, Music Notes, Crown, House,
        Padlock, Sailing Boat, Umbrella, Cactus, Ghost, Toadstool, Duck, Apple, Rabbit, Cherries,
        Anchor, Tulip, Car, Ice Cream, Rocket, Teapot, Whale, Camera, Guitar, Snail, Penguin,
        Owl, Butterfly, Submarine, Robot, Strawberry, Headphones, Crab, Cat, Octopus, Snowman,
        Elephant, Hot-Air Balloon, Lighthouse, Giraffe, Castle, Fox, Bicycle, Dinosaur, Wizard,
        Stag, Steam Train, Desert Island""";
    assertThat(puzzles).extracting(Puzzle::name).startsWith(released.split(",\\s", -1));
  }

  @Test
  void exactlyTheFilledCellsHaveAColor() {
    assertThat(Pictures.all())
        .allSatisfy(
            picture -> {
              Board solution = picture.puzzle().solution().orElseThrow();
              assertThat(
                      Board.of(
                              solution.width(),
                              solution.height(),
                              (row, column) ->
                                  picture.rgb(row, column) == 0 ? Cell.CROSSED : Cell.FILLED)
                          .encode())
                  .isEqualTo(solution.encode().replaceAll("[A-Z]", "#"));
            });
  }

  /** The solver can remember that a cell is not red, but a player has no mark for that. */
  @Test
  void everyColourPictureYieldsToWhatAPlayerCanSeeOnTheBoard() {
    assertThat(puzzles)
        .filteredOn(puzzle -> puzzle.clues().inColor())
        .hasSizeGreaterThanOrEqualTo(25)
        .allSatisfy(
            puzzle -> {
              Attempt attempt = Attempt.at(puzzle);
              while (!attempt.isWon()) {
                Hint hint = Hints.next(puzzle, attempt.board()).orElseThrow();
                assertThat(hint.reason())
                    .as(puzzle.name())
                    .containsPattern("(?i)(row|column) [0-9]")
                    .doesNotStartWith("If");
                attempt = attempt.take(hint);
              }
            });
  }
}
