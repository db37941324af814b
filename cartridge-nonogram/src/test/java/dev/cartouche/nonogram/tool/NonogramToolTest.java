package dev.cartouche.nonogram.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.nonogram.formats.PuzzleFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class NonogramToolTest {
  private static final String CASES = "cartouche.nonogramCases";

  private record Outcome(int status, List<String> out, List<String> err) {}

  @Test
  void solvesWhatItCanAndNamesTheRest(@TempDir Path folder) throws IOException {
    String one = Files.writeString(folder.resolve("one.nin"), "2 2\n2\n1\n2\n1\n").toString();
    String two = Files.writeString(folder.resolve("two.nin"), "2 2\n1\n1\n1\n1\n").toString();
    String none = Files.writeString(folder.resolve("none.nin"), "2 2\n2\n0\n2\n0\n").toString();
    String cut = Files.writeString(folder.resolve("cut.nin"), "2 2\n2\n").toString();
    String absent = folder.resolve("absent.non").toString();

    assertThat(run("solve", one).status()).isZero();
    assertThat(run("solve", cut, one, absent, two, folder.toString(), none))
        .isEqualTo(
            new Outcome(
                1,
                List.of(
                    one + "\t2\t2\tline-solvable\t1110",
                    two + "\t2\t2\tmultiple\t-",
                    none + "\t2\t2\tnone\t-"),
                List.of(
                    cut + ", line 2: the file is cut short: it ends after 1 of 2 rows.",
                    absent + ": there is no such file.",
                    folder + ": this is a folder, not a file.")));
  }

  @Test
  void aPackGivesALineForEachPuzzle(@TempDir Path folder) throws IOException {
    String pack =
        Files.writeString(folder.resolve("a.txt"), "1x1:1/1\n1x1:1\n2x1:/1/1\n").toString();
    assertThat(run("solve", pack))
        .isEqualTo(
            new Outcome(
                1,
                List.of(pack + "\t1\t1\tline-solvable\t1", pack + "#3\t2\t1\tline-solvable\t01"),
                List.of(pack + ", line 2: the game id has 1 clues instead of 2.")));
  }

  @Test
  void solvesTheLargestGrid(@TempDir Path folder) throws IOException {
    var stairs = new StringBuilder("P1 200 200\n");
    var solution = new StringBuilder();
    for (int row = 0; row < 200; row++) {
      solution.append("1".repeat(row + 1)).append("0".repeat(199 - row));
    }
    String file = Files.writeString(folder.resolve("a.pbm"), stairs.append(solution)).toString();
    assertThat(run("solve", file).out())
        .containsExactly(file + "\t200\t200\tline-solvable\t" + solution);
  }

  @Test
  void coloursAreNumberedAsTheyFirstAppear(@TempDir Path folder) throws IOException {
    String file =
        Files.writeString(
                folder.resolve("a.non"), "color a #123\nwidth 9\nheight 2\ngoal ponm0lkjihgfedcbap")
            .toString();
    assertThat(run("solve", file).out())
        .containsExactly(file + "\t9\t2\tline-solvable\t123405678" + "9abcdefg1");
  }

  @Test
  void filesThatWereOnceRefusedOrMisreadGiveTheirAnswers() throws URISyntaxException {
    String dog = "6 5 line-solvable 110000110000111110111111010010";
    for (String file :
        List.of("dog-columns-first.txt", "dog-game-id.txt", "dog.g", "dog.png", "dog.pbn")) {
      assertThat(answers(file)).as(file).containsExactly(dog);
    }
    assertThat(answers("cyrillic-title.non")).containsExactly(dog);
    assertThat(answers("flag.nono")).containsExactly("5 5 line-solvable 1111110000111001000011000");
    assertThat(answers("colour-letters.non"))
        .containsExactly("3 2 line-solvable 111220")
        .isEqualTo(answers("colour-names.non"));
    assertThat(answers("three.nonpack.gz"))
        .hasSize(3)
        .contains(dog)
        .isEqualTo(answers("three.nonpack"));
    assertThat(answers("tall-110.non"))
        .containsExactly("3 110 line-solvable " + "111100".repeat(55));
  }

  @Test
  void wrongUsageIsExitTwo() {
    assertThat(List.of(run(), run("solve"), run("draw", "a.non")))
        .allSatisfy(
            outcome -> {
              assertThat(outcome.status()).isEqualTo(2);
              assertThat(outcome.out()).isEmpty();
              assertThat(outcome.err().get(0)).startsWith("Usage:");
            });
    assertThat(run("--help").out().get(0)).startsWith("Usage:");
  }

  @Test
  @EnabledIfSystemProperty(named = CASES, matches = ".+")
  void givesTheKnownAnswerForEveryRealFile() throws IOException {
    Path folder = Path.of(System.getProperty(CASES));
    assertKnownAnswers(folder);
    assertKnownAnswers(folder.resolve("colour"));
    try (var files = Files.list(folder.resolve("refuse"))) {
      assertThat(files.toList())
          .isNotEmpty()
          .allSatisfy(
              file -> {
                Outcome outcome = run("solve", file.toString());
                assertThat(outcome.status()).isOne();
                assertThat(outcome.err().get(0)).contains("triangular");
              });
    }
  }

  private static void assertKnownAnswers(Path folder) throws IOException {
    List<String> expected = Files.readAllLines(folder.resolve("expected.tsv"));
    assertThat(expected.subList(1, expected.size()))
        .isNotEmpty()
        .allSatisfy(
            line -> {
              int tab = line.indexOf('\t');
              String file = folder.resolve(line.substring(0, tab)).toString();
              assertThat(run("solve", file))
                  .isEqualTo(new Outcome(0, List.of(file + line.substring(tab)), List.of()));
            });
  }

  private static List<String> answers(String reported) throws URISyntaxException {
    Path file = Path.of(PuzzleFiles.class.getResource("reported/" + reported).toURI());
    return run("solve", file.toString()).out().stream()
        .map(line -> line.substring(line.indexOf('\t') + 1).replace('\t', ' '))
        .toList();
  }

  private static Outcome run(String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status = new NonogramTool().run(new PrintWriter(out), new PrintWriter(err), args);
    return new Outcome(status, out.toString().lines().toList(), err.toString().lines().toList());
  }
}
