package dev.cartouche.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cartouche.benchmarks.product.Needs;
import dev.cartouche.benchmarks.product.Program;
import dev.cartouche.nonogram.rules.Generator;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Making a 30x30 nonogram proven line-solvable, beside Simon Tatham's Pattern, which does the same.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@OperationsPerInvocation(NonogramGeneratorBenchmark.PUZZLES)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-Xmx512m", "-XX:+UseSerialGC"})
public class NonogramGeneratorBenchmark {
  /** Enough in one go that starting Pattern's process is a few per cent of its time. */
  static final int PUZZLES = 100;

  private long seed;

  @Benchmark
  @Against("sgtPattern")
  public void generator(Blackhole sink) {
    for (int i = 0; i < PUZZLES; i++) {
      sink.consume(Generator.generate(30, 30, seed++));
    }
  }

  @Benchmark
  @Needs(Program.SGT_PATTERN)
  public void sgtPattern() throws IOException, InterruptedException {

    Process pattern =
        new ProcessBuilder(
                Program.SGT_PATTERN.command(), "--generate", "" + PUZZLES, "30x30#" + seed++)
            .redirectErrorStream(true)
            .start();
    String output = new String(pattern.getInputStream().readAllBytes(), US_ASCII);
    if (pattern.waitFor() != 0
        || output.lines().filter(line -> line.startsWith("30x30:")).count() != PUZZLES) {
      throw new IllegalStateException("Pattern did not make its puzzles: " + output);
    }
  }
}
