package dev.cartouche.nonogram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Verdict;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesIT {
  @TempDir Path data;

  @Test
  void droppedFilesArePlayedKeptAndRemovedAndABadOneLosesNothing() throws IOException {
    try (Player player = Nonogram.inLevel(data, 1)) {
      player.tap("cell-0-0");
      player.drop(Files.writeString(data.resolve("short.non"), "width 3\nheight 3\nrows\n1\n"));
      assertThat(player.label("error")).contains("short.non");
      player.tap("close");
      assertThat(player.value("cell-0-0")).isEqualTo("filled");

      Path either = Nonogram.file(data, "either.nin", "#.", ".#");
      for (String moves : List.of("tap cell-0-0\ntap cell-1-1", "tap cell-0-1\ntap cell-1-0")) {
        player.drop(either);
        assertThat(player.value("verdict")).isEqualTo("multiple");
        assertThat(player.sees("lives")).isFalse();
        player.run(moves);
        assertThat(player.label("result")).containsIgnoringCase("either");
      }
      player.drop(Nonogram.file(data, "blank.nin", "..", ".."));
      player.waitSeconds(2);
      assertThat(player.label("result")).containsIgnoringCase("blank");

      player.quitAndResume(Options.defaults());
      player.run("tap gallery\ntap section");
      assertThat(player.label("file-1")).contains("Several solutions");
      assertThat(player.value("file-1")).isEqualTo("finished");
      player.run("tap remove-1\ntap remove");
      assertThat(player.regions())
          .extracting(Region::id)
          .filteredOn(id -> id.startsWith("file-"))
          .containsExactly("file-2");
    }
  }

  @Test
  void theTitleAndTheGalleryAskForAFile() throws IOException {
    try (Player player = Player.start(Nonogram.JAR, data)) {
      player.run("tap open\npick \"" + Nonogram.file(data, "one.nin", "#.") + '"');
      assertThat(player.label("title")).isEqualTo("one");
      player.run("tap menu\ntap gallery");
      player.run("tap open\npick \"" + Nonogram.file(data, "two.nin", ".#") + '"');
      assertThat(player.label("title")).isEqualTo("two");
    }
  }

  @Test
  void aPackPlaysItsFirstPuzzleAndIsACollectionInTheGallery() throws IOException {
    Path pack =
        Files.writeString(data.resolve("dots.txt"), "2x1:1//1\n1x1:2/1\n2x1:/1/1\n3x1://1/1");
    try (Player player = Player.start(Nonogram.JAR, data, Options.defaults().file(pack))) {
      assertThat(player.label("skipped-card")).contains("dots.txt#2", "contradict");
      player.run("tap close\ntap cell-0-0");
      assertThat(player.label("result")).isEqualTo("dots 1");
      player.run("wait 2\ntap next");
      assertThat(player.label("title")).isEqualTo("dots 3");

      player.quitAndResume(Options.defaults());
      player.run("tap gallery\ntap section");
      assertThat(player.value("pack-1")).isEqualTo("1/3");
      player.run("tap pack-1\ntap remove-3\ntap remove");
      assertThat(player.regions("file-"))
          .extracting(Region::value)
          .containsExactly("finished", "new");
      player.run("tap file-2\ntap menu\ntap gallery");
      assertThat(player.label("pack-title")).contains("dots", "1 of 2");
      player.run("tap back\ntap remove-pack-1\ntap remove");
      assertThat(player.regions("pack-")).isEmpty();
    }
  }

  @Test
  void theLargestGridCanBeWon() throws IOException {
    Board answer =
        Board.of(
            200, 200, (row, column) -> row % 2 * (column % 2) == 0 ? Cell.FILLED : Cell.CROSSED);
    var puzzle = new Puzzle("Sieve", Clues.of(answer), Verdict.LINE_SOLVABLE, Optional.of(answer));
    String save =
        """
        {"format": 1, "schema": 1, "data": {"files": [1], "last": "file 1",
          "puzzles": {"file 1": {"puzzle": "%s", "board": "%s"}}}}
        """
            .formatted(puzzle.encode(), answer.with(0, 0, Cell.EMPTY).encode());
    Files.writeString(
        Files.createDirectories(data.resolve("saves")).resolve("nonogram.json"), save);
    try (Player player = Player.start(Nonogram.JAR, data, Options.defaults().size(3400, 3400))) {
      player.run("tap continue\ntap cell-0-0");
      assertThat(player.label("result")).isEqualTo("Sieve");
    }
  }

  @Test
  void aHundredByHundredIsZoomedAndWonByTouch() throws IOException {
    String[] rows = new String[100];
    Arrays.fill(rows, ".".repeat(100));
    rows[50] = ".".repeat(50) + "#".repeat(50);
    Options options = Options.defaults().size(390, 844).file(Nonogram.file(data, "a.nin", rows));
    try (Player player = Player.start(Nonogram.JAR, data, options)) {
      player.useFinger(true);
      player.pinch(8);
      for (int drags = 0; !player.sees("cell-49-50") || !player.sees("cell-51-50"); drags++) {
        assertThat(drags).isLessThan(20);
        List<Region> clues = player.regions("row-");
        player.drag(clues.get(1).id(), clues.get(5).id());
      }
      Rect first = player.region("cell-50-50").bounds();
      assertThat(first.width()).isGreaterThan(24);
      player.press("cell-50-50");
      player.move(389, first.centerY());
      player.waitSeconds(6);
      player.release();
      assertThat(player.label("result")).as("a stroke held at the edge pans").isEqualTo("a");
    }
  }

  @Test
  void aBigGridZoomsAndPansWithItsCluesInView() throws IOException {
    String[] rows =
        IntStream.range(0, 60)
            .mapToObj(row -> (row % 2 == 0 ? "##" : "#.").repeat(30))
            .toArray(String[]::new);
    Options options = Options.defaults().file(Nonogram.file(data, "mesh.nin", rows));
    try (Player player = Player.start(Nonogram.JAR, data, options)) {
      assertThat(Nonogram.cellsInView(player)).isEqualTo(3600);
      player.drag("cell-59-0", "cell-59-59");
      assertThat(Nonogram.row(player, 59)).isEqualTo("#".repeat(60));

      player.move("cell-30-30");
      player.wheel(15);
      assertThat(player.region("cell-30-30").bounds().width()).isGreaterThan(20);
      assertThat(player.sees("row-30") && player.sees("column-30")).isTrue();
      player.tap("cell-30-30");
      assertThat(player.value("cell-30-30")).isEqualTo("filled");

      double top = player.region("cell-30-30").bounds().y();
      player.drag("row-30", "row-28");
      assertThat(player.region("cell-30-30").bounds().y()).isLessThan(top - 40);
      assertThat(player.region("row-30").bounds().y())
          .isEqualTo(player.region("cell-30-30").bounds().y());
      double left = player.region("cell-30-30").bounds().x();
      player.run("tap pan\ndrag cell-30-30 cell-30-28");
      assertThat(player.region("cell-30-30").bounds().x()).isLessThan(left - 40);
      assertThat(player.value("cell-30-30")).isEqualTo("filled");

      player.run("key right\n".repeat(29));
      assertThat(player.sees("cell-30-59")).isTrue();
      player.key("0");
      assertThat(Nonogram.cellsInView(player)).isEqualTo(3600);
      player.pad("rt");
      assertThat(Nonogram.cellsInView(player)).isLessThan(3600);
      player.pinch(0.1);
      assertThat(Nonogram.cellsInView(player)).isEqualTo(3600);
    }
  }
}
