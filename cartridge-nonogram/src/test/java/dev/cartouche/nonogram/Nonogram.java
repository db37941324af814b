package dev.cartouche.nonogram;

import dev.cartouche.nonogram.pictures.Picture;
import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a player of Nonogram does again and again. */
final class Nonogram {
  static final Path JAR = Path.of(System.getProperty("cartridge.jar"));

  private Nonogram() {}

  static Player inLevel(Path data, int level) {
    return Player.start(JAR, data, Options.defaults().level(level));
  }

  static int levelOf(String name) {
    return Pictures.all().stream().map(Picture::name).toList().indexOf(name) + 1;
  }

  static Board solution(int level) {
    return Pictures.all().get(level - 1).puzzle().solution().orElseThrow();
  }

  static String cell(int row, int column) {
    return "cell-" + row + "-" + column;
  }

  /** The cells of a row that are in view, as {@code .}, {@code #}, {@code x} and {@code ?}. */
  static String row(Player player, int row) {
    Map<String, String> letters =
        Map.of("empty", ".", "filled", "#", "crossed", "x", "pencilled", "?");
    return player.regions("cell-" + row + "-").stream()
        .map(region -> letters.get(region.value()))
        .collect(Collectors.joining());
  }

  static long cellsInView(Player player) {
    return player.regions("cell-").size();
  }

  /** Drags along each run of an answer, and taps those of one cell. */
  static void draw(Player player, Board answer) {
    for (int row = 0; row < answer.height(); row++) {
      int start = 0;
      for (int column = 0; column <= answer.width(); column++) {
        Cell mark = answer.at(row, start);
        if (column < answer.width() && answer.at(row, column) == mark) {
          continue;
        }
        if (mark.isFilled()) {
          if (answer.inks() > 1) {
            player.tap("color-" + (mark.ink() + 1));
          }
          if (column == start + 1) {
            player.tap(cell(row, start));
          } else {
            player.drag(cell(row, start), cell(row, column - 1));
          }
        }
        start = column;
      }
    }
  }

  /** Writes the clues of a drawing in {@code #} and {@code .} as a {@code .nin} file. */
  static Path file(Path folder, String name, String... rows) throws IOException {
    Clues clues = Clues.of(Board.decode(rows[0].length(), rows.length, String.join("", rows)));
    Stream<String> lines =
        Stream.concat(
                IntStream.range(0, clues.height()).mapToObj(Line::row),
                IntStream.range(0, clues.width()).mapToObj(Line::column))
            .map(clues::label);
    String size = clues.width() + " " + clues.height();
    return Files.write(folder.resolve(name), Stream.concat(Stream.of(size), lines).toList());
  }
}
