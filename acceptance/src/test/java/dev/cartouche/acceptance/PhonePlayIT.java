package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The four games, played by real touches on a phone and by mouse in the other two engines. */
class PhonePlayIT {
  /** An early level of each game with seed 1, and the regions that hold its position. */
  enum Puzzle {
    KNOT("end-|moves") {
      @Override
      void move(Browser browser, int number) throws Exception {
        String[] hint = hint(browser);
        browser.drag(hint[0], hint[1]);
      }

      @Override
      boolean isWon(Browser browser) {
        return browser.regions().stream().noneMatch(id -> id.startsWith("end-"));
      }
    },
    SORT("tube-|moves") {
      @Override
      void move(Browser browser, int number) throws Exception {
        for (String tube : hint(browser)) {
          browser.tap(tube);
        }
      }

      @Override
      boolean isWon(Browser browser) {
        return browser.regions().stream()
            .filter(id -> id.startsWith("tube-"))
            .map(browser::value)
            .allMatch(balls -> balls == null || balls.matches("-|(.)\\1{3,}"));
      }
    },
    NONOGRAM("cell-") {
      @Override
      void move(Browser browser, int number) throws Exception {
        String[] ends =
            List.of("0-1 0-1", "0-3 0-3", "1-0 1-4", "2-0 2-4", "3-1 3-3", "4-2 4-2")
                .get(number)
                .split(" ", 2);
        browser.drag("cell-" + ends[0], "cell-" + ends[1]);
        if (ends[1].equals("4-2")) {
          // The last cell may show before the victory does.
          browser.awaitRegion("result");
        }
      }
    },
    WORDS("slot-|level") {
      @Override
      void move(Browser browser, int number) throws Exception {
        // The tiles are E, W and O.
        browser.tap("tile-" + (2 - number));
      }
    };

    final String position;

    Puzzle(String position) {
      this.position = position;
    }

    abstract void move(Browser browser, int number) throws Exception;

    boolean isWon(Browser browser) {
      return browser.value("result") != null;
    }

    String address(String site) {
      return site + "index.html?play=" + name().toLowerCase(Locale.ROOT);
    }

    /** Makes a move, and returns the position that it leads to. */
    List<String> play(Browser browser, int number) throws Exception {
      List<String> before = position(browser);
      move(browser, number);
      Await.until(
          "move " + number + " shows", () -> isWon(browser) || !position(browser).equals(before));
      // The last touch of a move may show a step after the first.
      browser.centre("mute");
      return position(browser);
    }

    List<String> position(Browser browser) {
      return Browser.texts(
              browser.script(
                  "return [...document.querySelectorAll('[data-region]')].map(e => `${e.dataset.region}=${e.dataset.value}`);"))
          .stream()
          .filter(pair -> pair.matches("(" + position + ").*"))
          .toList();
    }

    private static String[] hint(Browser browser) throws Exception {
      browser.tap("hint");
      Await.until("a hint comes", () -> !browser.value("hint").isEmpty());
      return browser.value("hint").split(" ", 2);
    }
  }

  private static final int HEADER = 180;
  private static final double TOLERANCE = 0.002;

  @TempDir private Path folder;

  @Tag("soak")
  @ParameterizedTest
  @EnumSource
  void aLevelSurvivesAReloadAndIsWonOnlineAndThenOffline(Puzzle puzzle) throws Exception {
    try (Browser phone = Browser.phone(folder, 360, 640)) {
      String site;
      try (StaticHost host = new StaticHost()) {
        site = host.publish("/some/games/", ExportedSite.ofOurGames());
        win(phone, puzzle, site);
        phone.script("await navigator.serviceWorker.ready;");
      }
      win(phone, puzzle, site);
      assertThat(phone.complaints())
          .noneMatch(line -> line.matches("(?s).*(GL_INVALID|INVALID_|Uncaught).*"));
    }
  }

  @Tag("soak")
  @Test
  void theDailiesAndTheOtherModesArePlayedByTouch() throws Exception {
    try (StaticHost host = new StaticHost();
        Browser phone = Browser.phone(folder, 360, 640)) {
      String site = host.publish("/", ExportedSite.ofOurGames());
      phone.open(Puzzle.SORT.address(site));
      tap(phone, "how-to-play settings settings-done close daily");
      phone.awaitValue("level", "daily");
      Puzzle.SORT.play(phone, 0);
      phone.awaitValue("moves", "1");

      phone.open(Puzzle.WORDS.address(site));
      tap(phone, "relaxed skip");
      phone.awaitRegion("skipped");
      tap(phone, "pause home daily reveal");
      Await.until("a letter is revealed", () -> !phone.value("slot-0").isEmpty());

      phone.open(Puzzle.KNOT.address(site) + "&level=1");
      tap(phone, "end-0-a peg-2-0");
      phone.awaitRegion("perfect-1");
    }
  }

  private static void tap(Browser phone, String ids) throws Exception {
    for (String id : ids.split(" ", -1)) {
      phone.tap(id);
    }
  }

  @Tag("soak")
  @ParameterizedTest
  @ValueSource(strings = {"firefox", "webkit"})
  void theOtherEnginesPlayAMoveOfEachGame(String engine) throws Exception {
    try (StaticHost host = new StaticHost();
        Browser browser =
            engine.equals("firefox")
                ? Browser.firefox(folder, 500, 720)
                : Browser.webKit(folder, 500, 720)) {
      String site = host.publish("/", ExportedSite.ofOurGames());
      for (Puzzle puzzle : Puzzle.values()) {
        List<String> start = begin(browser, puzzle, site);
        assertThat(puzzle.play(browser, 0)).isNotEqualTo(start);
        assertThat(Picture.of(browser.screenshot()).colors()).isGreaterThan(1000);
      }
    }
  }

  @Tag("soak")
  @ParameterizedTest
  @CsvSource({
    "'', low, ''",
    "knot, low, ''",
    "knot, low, pause",
    "sort, low, ''",
    "sort, medium, ''",
    "nonogram, low, ''",
    "words, low, ''"
  })
  void picturesMatchTheDesktops(String game, String quality, String button) throws Exception {
    Needs.gl();
    // With reduced motion a screen comes to rest, so the two clocks need not agree.
    String settings =
        "{\"format\":1,\"schema\":1,\"data\":{\"reducedMotion\":true,\"quality\":\""
            + quality
            + "\"}}";
    Files.writeString(
        Files.createDirectories(folder.resolve("own")).resolve("settings.json"), settings);
    for (Built built : Built.CARTRIDGES) {
      Files.copy(built.jar(), folder.resolve(built.jar().getFileName()));
    }
    Files.writeString(
        folder.resolve("shot.script"),
        (button.isEmpty() ? "" : "wait 4\npointer finger\ntap " + button)
            + "\nwait 4\nshot desktop.png");
    List<Object> line =
        new ArrayList<>(
            List.of(
                "run",
                "--script",
                "shot.script",
                "--size",
                "390x844",
                "--data",
                "own",
                "--plugins",
                folder));
    line.addAll(game.isEmpty() ? List.of() : List.of(game, "--level", "5", "--seed", "1"));
    assertThat(new Launch(folder).run(line.toArray()).exit()).isZero();
    // A page's shelf has two buttons fewer, and Words' clock runs.
    int header = game.isEmpty() || game.equals("words") ? HEADER : 0;
    Picture desktop = Picture.read(folder.resolve("desktop.png")).below(header);

    try (StaticHost host = new StaticHost();
        Browser phone = Browser.phone(folder, 390, 844, 1)) {
      String site = host.publish("/", ExportedSite.ofOurGames());
      phone.open(site);
      phone.script("localStorage.setItem('cartouche:/:settings.json', arguments[0]);", settings);
      phone.open(site + "?level=5&seed=1&play=" + game);
      if (!button.isEmpty()) {
        phone.tap(button);
      }
      double[] difference = {1};
      try {
        Await.until(
            "it looks the same",
            () ->
                (difference[0] = Picture.of(phone.screenshot()).below(header).difference(desktop))
                    <= TOLERANCE);
      } finally {
        assertThat(difference[0])
            .as("the share of the picture that differs")
            .isLessThanOrEqualTo(TOLERANCE);
      }
    }
  }

  private static void win(Browser phone, Puzzle puzzle, String site) throws Exception {
    begin(phone, puzzle, site);
    int moves = 0;
    List<String> position = puzzle.play(phone, moves++);
    phone.open(puzzle.address(site));
    phone.reload();
    phone.tap("continue");
    Await.until("the position is " + position, () -> puzzle.position(phone).equals(position));
    while (!puzzle.isWon(phone)) {
      assertThat(moves).isLessThan(12);
      puzzle.play(phone, moves++);
    }
    phone.awaitRegion("result");
  }

  private static List<String> begin(Browser browser, Puzzle puzzle, String site) throws Exception {
    browser.open(puzzle.address(site) + "&level=" + (puzzle == Puzzle.KNOT ? 2 : 1) + "&seed=1");
    browser.awaitRegion("hint");
    return puzzle.position(browser);
  }
}
