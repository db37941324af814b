package dev.cartouche.benchmarks;

import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.rules.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Woody Sort's solver on shuffled deals with two spare tubes, in a heap the size of a game's. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@OperationsPerInvocation(SortSolverBenchmark.DEALS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-Xmx512m", "-XX:+UseSerialGC"})
public class SortSolverBenchmark {
  static final int DEALS = 20;

  @Param({"12", "14"})
  public int colors;

  private final List<Position> deals = new ArrayList<>();

  @Setup
  public void deal() {
    Random random = new Random(colors);
    List<String> balls = new ArrayList<>();
    for (int i = 0; i < 4 * colors; i++) {
      balls.add(Character.toString('A' + i / 4));
    }
    while (deals.size() < DEALS) {
      Collections.shuffle(balls, random);
      deals.add(Position.parse(String.join("", balls).replaceAll("....", "$0/") + "-/-"));
    }
    if (solver() != plainAStar()) {
      throw new IllegalStateException("The two solvers disagree");
    }
  }

  @Benchmark
  @Against("plainAStar")
  public int solver() {
    return deals.stream().mapToInt(deal -> Solver.solve(deal).map(List::size).orElse(-1)).sum();
  }

  @Benchmark
  public int plainAStar() {
    return deals.stream().mapToInt(deal -> PlainAStar.fewestMoves(deal.tubes())).sum();
  }
}
