package dev.cartouche.acceptance;

import static dev.cartouche.acceptance.Playthrough.stepOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.acceptance.Playthrough.Outcome;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The worker and its class library, through the cartridge in {@code src/test/resources/library}.
 */
@Tag("soak")
class WorkerIT {
  @TempDir static Path folder;
  private static Path jar;
  private static Browser browser;
  private static StaticHost host;
  private static String site;

  @BeforeAll
  static void export() throws Exception {
    browser = Browser.chromium(folder, 200, 200);
    jar = folder.resolve("library.jar");
    Path sources = Launch.ROOT.resolve("acceptance/src/test/resources/library");
    String[] arguments = {
      "cf", "" + jar, "-C", "" + Probe.compile("library"), ".", "-C", "" + sources, "META-INF"
    };
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
    host = new StaticHost();
    site = host.publish("/", ExportedSite.of(folder, "site", jar));
  }

  @AfterAll
  static void close() throws IOException {
    try (Browser unused = browser;
        StaticHost alsoUnused = host) {}
  }

  @ParameterizedTest
  @ValueSource(strings = {"numbers", "texts", "containers", "patterns"})
  void theClassLibraryAnswersAsTheJdkDoes(String topic) {
    List<Data> saves = savedByJvmAndWorker(new Input.Typed(topic));
    List<String> expected = saves.get(0).texts("answers");
    List<String> actual = saves.get(1).texts("answers");

    assertThat(expected).hasSizeGreaterThan(50).hasSameSizeAs(actual);
    assertThat(
            IntStream.range(0, expected.size())
                .filter(i -> !expected.get(i).equals(actual.get(i)))
                .mapToObj(i -> SafeText.escaped(expected.get(i) + ", not " + actual.get(i))))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"tiles.png, 0", "wall.jpg, 3", "tick.wav, 0", "blip.ogg, 1"})
  void assetsDecodeAsOnTheJvm(String name, int tolerance) throws IOException {
    Path file = Launch.ROOT.resolve("acceptance/src/test/released/1.0/frozen/files/" + name);
    List<Data> saves = savedByJvmAndWorker(new Input.File(name, Files.readAllBytes(file)));
    List<Integer> expected = saves.get(0).integers("values");
    List<Integer> actual = saves.get(1).integers("values");

    assertThat(expected).isNotEmpty().hasSameSizeAs(actual);
    for (int i = 0; i < expected.size(); i++) {
      assertThat(actual.get(i)).isCloseTo(expected.get(i), within(tolerance));
    }
  }

  @Test
  void aJobWaitsForStepsThatHaveCome() throws Exception {
    WorkerLink worker = new WorkerLink(browser, site, "library");
    worker.send(Playthrough.start(1, 0));
    assertThat(worker.poll()).isEqualTo(new Reply.Loaded(1));

    // The first is slow, so that the others have come by its end.
    List.of(stepOf(1, new Input.Typed("job"), new Input.Typed("patterns")), stepOf(1), stepOf(1))
        .forEach(worker::send);
    assertThat(Outcome.read(worker::poll).saves()).isNotEmpty();
    for (int i = 0; i < 2; i++) {
      assertThat(worker.poll()).isInstanceOf(Reply.Stepped.class);
    }

    List<Data> saves = new ArrayList<>();
    Await.until(
        "the job's result is delivered",
        () -> {
          worker.send(stepOf(0));
          return saves.addAll(Outcome.read(worker::poll).saves());
        });
    assertThat(saves.get(0).texts("answers")).containsExactly("typed = done");
  }

  @ParameterizedTest
  @CsvSource({"throw, IllegalStateException: asked to", "overflow, call stack"})
  void aFailureIsNamedAndTheSaveBeforeItArrives(String how, String cause) {
    WorkerLink worker = new WorkerLink(browser, site, "library");
    worker.send(Playthrough.start(1, 0));
    worker.send(stepOf(1, new Input.Typed("a move"), new Input.Typed(how)));

    Outcome outcome = Outcome.read(worker::poll);
    assertThat(outcome.saves()).hasSize(1);
    assertThat(outcome.end()).contains(cause);
  }

  private static List<Data> savedByJvmAndWorker(Input input) {
    try (Playthrough jvm = new Playthrough(jar, folder, 1, 0)) {
      List<Outcome> both =
          List.of(
              jvm.step(0, input), jvm.replayOn(new WorkerLink(browser, site, "library")).get(0));
      assertThat(both).extracting(Outcome::end).containsOnly("");
      return both.stream().map(outcome -> outcome.saves().get(0)).toList();
    }
  }
}
