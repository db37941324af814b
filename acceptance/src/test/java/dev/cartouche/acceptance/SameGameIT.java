package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Playthrough.Outcome;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Input.Phase;
import dev.cartouche.spi.Region;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same seed and input give the same regions and saves in Chromium as on the JVM. */
@Tag("soak")
class SameGameIT {
  private static final Path TEMPLATE =
      Launch.ROOT.resolve("spi/template/target/cartouche-template.jar");
  private static final Path FROZEN =
      Launch.ROOT.resolve("acceptance/src/test/released/1.0/frozen.jar");
  private static final Path PUZZLES =
      Launch.ROOT.resolve("cartridge-nonogram/src/test/resources/dev/cartouche/nonogram/formats");
  private static final String NONOGRAM_CASES = "cartouche.nonogramCases";
  private static final int STEPS = 250;

  @TempDir static Path folder;
  private static Browser browser;
  private static StaticHost host;
  private static String ours;
  private static String others;

  @BeforeAll
  static void export() throws Exception {
    browser = Browser.chromium(folder, 200, 200);
    host = new StaticHost();
    ours = host.publish("/ours/", ExportedSite.ofOurGames());
    others = host.publish("/others/", ExportedSite.of(folder, "site", TEMPLATE, FROZEN));
  }

  @AfterAll
  static void close() throws IOException {
    try (Browser unused = browser;
        StaticHost alsoUnused = host) {}
  }

  @ParameterizedTest
  @CsvSource({
    "knot, 1, 1",
    "knot, 2, 8",
    "sort, 3, 1",
    "sort, 4, 60",
    "words, 5, 1",
    "words, 6, 8",
    "nonogram, 7, 1",
    "nonogram, 8, 20",
    "nonogram, 10, 62",
    "template, 9, 0"
  })
  void aSeededSessionIsTheSame(String game, long seed, int level) {
    boolean template = game.equals("template");
    try (Playthrough jvm =
        new Playthrough(template ? TEMPLATE : jarOf(game), folder, seed, level)) {
      Random random = new Random(seed);
      Outcome last = jvm.step(60);
      for (int i = 0; i < STEPS && last.end().isEmpty(); i++) {
        last = jvm.step(random.nextInt(30), gesture(last.regions().inFront(), random));
      }

      assertThat(jvm.outcomes).as("steps before the game was left").hasSizeGreaterThan(STEPS / 5);
      assertThat(jvm.outcomes.stream().flatMap(outcome -> outcome.saves().stream()).distinct())
          .hasSizeGreaterThan(1);
      assertSame(jvm, template ? others : ours, template ? "template-id" : game);
    }
  }

  /** Random taps seldom find these modes and options. */
  @ParameterizedTest
  @CsvSource({
    "knot, 1, end-0-a peg-2-0 replay hint home level-2 home level-1",
    "sort, 1, help move-runs close tube-1 tube-2 restart undo undo",
    "words, 0, relaxed reveal reveal skip reveal pause home relaxed skip",
    "nonogram, 0, streak close daily hint menu gallery",
    "nonogram, 0, endless size-30 hard start hint menu gallery",
    "nonogram, 20, menu options auto-cross pencil-marks clue-ticks solve-time close hint row-1"
        + " pencil cell-0-0 menu gallery back continue hint"
  })
  void theseTapsLeadToTheSame(String game, int level, String taps) {
    try (Playthrough jvm = new Playthrough(jarOf(game), folder, 1, level)) {
      tap(jvm, taps);
      assertSame(jvm, ours, game);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "sort, daily hint home streak close",
    "words, daily reveal shuffle tile-0 pause home streak close"
  })
  void aWeekOfDailiesIsTheSame(String game, String taps) {
    try (Playthrough jvm = new Playthrough(jarOf(game), folder, 1, 0)) {
      for (int day = 0; day < 7; day++) {
        jvm.moveTo(LocalDate.of(2028, 2, 25).plusDays(day));
        tap(jvm, taps);
      }
      assertSame(jvm, ours, game);
    }
  }

  @Test
  void aReleasedCartridgeWithEveryKindOfAssetIsTheSame() {
    try (Playthrough jvm = new Playthrough(FROZEN, folder, 1, 0)) {
      assertThat(jvm.step(10).regions().all()).isNotEmpty();
      assertSame(jvm, others, "frozen");
    }
  }

  @Test
  void nonogramOpensTheSameFiles() throws IOException {
    try (Playthrough jvm = new Playthrough(jarOf("nonogram"), folder, 1, 0)) {
      openAll(jvm, PUZZLES);
      int size = 10;
      for (String charset : List.of("windows-1252", "UTF-16", "x-UTF-32LE-BOM")) {
        String title = "Café €" + ++size;
        String puzzle =
            "title \"%s\"\nwidth %d\nheight 1\ngoal \"%s\"\n"
                .formatted(title, size, "1".repeat(size));
        Outcome opened =
            jvm.step(30, new Input.File("a.non", puzzle.getBytes(Charset.forName(charset))));
        assertThat(opened.saves().toString()).contains(title);
      }
      assertSame(jvm, ours, "nonogram");
    }
  }

  /** The saves hold each file's verdict and solution. */
  @Test
  @EnabledIfSystemProperty(named = NONOGRAM_CASES, matches = ".+")
  void nonogramSolvesRealFilesTheSame() throws IOException {
    try (Playthrough jvm = new Playthrough(jarOf("nonogram"), folder, 1, 0)) {
      openAll(jvm, Path.of(System.getProperty(NONOGRAM_CASES)));
      assertThat(jvm.outcomes.stream().map(outcome -> outcome.saves().toString()))
          .anyMatch(saves -> saves.contains("unique-needs-lookahead"));
      assertSame(jvm, ours, "nonogram");
    }
  }

  @Test
  void nonogramZoomsAndListsAPackTheSame() {
    try (Playthrough jvm = new Playthrough(jarOf("nonogram"), folder, 1, 0)) {
      byte[] picture = ("P1 100 100 " + "1110".repeat(2500)).getBytes(UTF_8);
      jvm.step(30, new Input.File("a.pbm", picture));
      jvm.step(2, new Input.Pinch(195, 380, 8));
      tap(jvm, "cell-50-42 cell-51-44 hint undo");
      byte[] pack = "2x1:1//1\n2x1:/1/1\n3x1://1/1".getBytes(UTF_8);
      jvm.step(30, new Input.File("a.txt", pack));
      tap(jvm, "cell-0-0 next menu gallery remove-4 remove back file-1");
      assertSame(jvm, ours, "nonogram");
    }
  }

  private static void tap(Playthrough jvm, String taps) {
    for (String id : taps.split(" ", -1)) {
      Region region =
          jvm.step(300).regions().inFront().stream()
              .filter(each -> each.id().equals(id))
              .findFirst()
              .orElseThrow(() -> new AssertionError("There is no " + id));
      jvm.step(2, touch(Phase.DOWN, region), touch(Phase.UP, region));
    }
    jvm.step(60);
  }

  private static void openAll(Playthrough jvm, Path puzzles) throws IOException {
    try (Stream<Path> files = Files.walk(puzzles)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        jvm.step(30, new Input.File(file.getFileName().toString(), Files.readAllBytes(file)));
      }
    }
  }

  private static void assertSame(Playthrough jvm, String site, String id) {
    List<Outcome> web = jvm.replayOn(new WorkerLink(browser, site, id));
    for (int i = 0; i < jvm.outcomes.size(); i++) {
      Outcome expected = jvm.outcomes.get(i);
      assertThat(expected.end()).doesNotContain("Failed");
      assertThat(web.get(i).end()).as("step %d", i).isEqualTo(expected.end());
      assertThat(web.get(i).saves()).as("step %d", i).isEqualTo(expected.saves());
      assertThat(web.get(i).regions().all())
          .as("step %d", i)
          .containsExactlyElementsOf(expected.regions().all());
    }
  }

  /** A tap or a drag, mostly on pieces, and never on a button that leads out of the game. */
  private static Input[] gesture(List<Region> regions, Random random) {
    List<Region> pieces = regions.stream().filter(region -> region.role().equals("piece")).toList();
    List<Region> buttons =
        regions.stream()
            .filter(region -> region.role().equals("button"))
            .filter(region -> !region.id().matches("leave|shelf|quit|exit"))
            .toList();
    List<Region> choices =
        pieces.isEmpty() || (!buttons.isEmpty() && random.nextInt(6) == 0) ? buttons : pieces;
    if (choices.isEmpty()) {
      return new Input[0];
    }
    Region from = choices.get(random.nextInt(choices.size()));
    boolean drag = choices.equals(pieces) && random.nextBoolean();
    Region to = drag ? choices.get(random.nextInt(choices.size())) : from;
    return new Input[] {touch(Phase.DOWN, from), touch(Phase.MOVE, to), touch(Phase.UP, to)};
  }

  private static Input touch(Phase phase, Region region) {
    return new Input.Point(phase, Input.Tip.FINGER, 1, region.pickX(), region.pickY());
  }

  private static Path jarOf(String id) {
    return Launch.ROOT.resolve("cartridge-" + id + "/target/cartridge-" + id + ".jar");
  }
}
