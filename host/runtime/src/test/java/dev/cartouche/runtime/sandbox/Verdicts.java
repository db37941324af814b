package dev.cartouche.runtime.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** Installs a test's jar, and says what the sandbox makes of it. */
record Verdicts(Path root) {
  Jar install(TestJar jar) {
    Jar installed = Jar.inspect(jar.writeTo(root.resolve("plugins/game.jar")));
    assertThat(installed.problem()).isEmpty();
    return installed;
  }

  Verdict of(TestJar jar) {
    return Sandbox.verdictOf(install(jar), Bench.foldersIn(root));
  }

  /** Every breach and need, a line each. */
  String explain(TestJar jar) {
    return of(jar).breaches().stream()
        .map(breach -> breach.describe() + ": " + breach.need())
        .collect(Collectors.joining("\n"));
  }

  /** What a jar reports, after it has been found to be sandboxed. */
  String play(TestJar jar) {
    assertThat(explain(jar)).isEmpty();
    try (Bench bench = Bench.in(root).start("game")) {
      return bench.value("report");
    }
  }
}
