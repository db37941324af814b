package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CheckIT {
  @TempDir private Path folder;

  static Stream<Path> ourCartridges() {
    return Built.CARTRIDGES.stream().map(Built::jar);
  }

  @Tag("soak")
  @ParameterizedTest
  @MethodSource("ourCartridges")
  void oursPass(Path jar) throws Exception {
    Result result = new Launch(folder).run("check", jar);

    assertThat(result.out().lines()).hasSize(7).allMatch(line -> line.startsWith("ok "));
    assertThat(result.exit()).isZero();
  }

  @Test
  void aFailureSaysHowToFixItAndLeavesItsTraceInTheLog() throws Exception {
    Probe.writeDoomed(folder);

    Result result = new Launch(folder).run("check", "doomed.jar");

    assertThat(result.out())
        .contains("FAIL  start     Doomed could not start: IllegalStateException: doomed", "Fix: ");
    assertThat(result.err()).startsWith("cartouche: doomed.jar failed start").hasLineCount(1);
    assertThat(result.exit()).isEqualTo(1);
    assertThat(folder.resolve("data/logs/cartouche.log")).content().contains("probe.Probe.start");
    assertThat(folder.resolve("data/saves")).doesNotExist();
    assertThat(new Launch(folder).run("check", "doomed.jar", "-v").err())
        .contains("probe.Probe.start");
  }
}
