package dev.cartouche.benchmarks;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the JMH benchmarks whose names contain a word, and prints each beside its peers. */
final class Compare {
  private static final String ROW = "%-46s %24s  %-18s %24s %7s%n";

  private Compare() {}

  static void run(List<String> names, List<String> trials)
      throws RunnerException, ClassNotFoundException {
    ChainedOptionsBuilder options =
        new OptionsBuilder().shouldFailOnError(true).output(System.getProperty("benchmarks.log"));
    for (String name : names) {
      options.include("(?i)\\.benchmarks\\..*" + Pattern.quote(name));
    }
    Collection<RunResult> results;
    try {
      results = new Runner(options.build()).run();
    } catch (NoBenchmarksException e) {
      System.err.println(
          "No benchmark's name contains "
              + String.join(" or ", names)
              + "; the trials are "
              + String.join(", ", trials)
              + ".");
      System.exit(1);
      return;
    }
    System.out.println();
    System.out.printf(Locale.ROOT, ROW, "benchmark", "ours", "peer or floor", "theirs", "speed");
    for (RunResult ours : results) {
      List<String> peers = peersOf(ours.getParams());
      for (RunResult other : results) {
        BenchmarkParams params = other.getParams();
        if (peers.contains(method(params))
            && owner(params).equals(owner(ours.getParams()))
            && settings(params).equals(settings(ours.getParams()))) {
          print(ours, other);
        }
      }
    }
    System.out.println("A speed above 1x means that ours is the faster.");
  }

  private static void print(RunResult ours, RunResult peer) {
    BenchmarkParams params = ours.getParams();
    double ratio = peer.getPrimaryResult().getScore() / ours.getPrimaryResult().getScore();
    boolean rate = params.getMode().shortLabel().equals("thrpt");
    String name =
        owner(params).replaceAll(".*\\.|Benchmark$", "") + "." + method(params) + settings(params);
    System.out.printf(
        Locale.ROOT,
        ROW,
        name,
        score(ours),
        method(peer.getParams()),
        score(peer),
        String.format(Locale.ROOT, "%.2fx", rate ? 1 / ratio : ratio));
  }

  private static List<String> peersOf(BenchmarkParams params) throws ClassNotFoundException {
    for (Method method : Class.forName(owner(params)).getMethods()) {
      Against against = method.getAnnotation(Against.class);
      if (against != null && method.getName().equals(method(params))) {
        return List.of(against.value());
      }
    }
    return List.of();
  }

  private static String score(RunResult run) {
    Result<?> result = run.getPrimaryResult();
    return String.format(
        Locale.ROOT,
        "%.2f +-%.2f %s",
        result.getScore(),
        result.getStatistics().getStandardDeviation(),
        result.getScoreUnit());
  }

  private static String settings(BenchmarkParams params) {
    return params.getParamsKeys().stream()
        .map(key -> " " + key + "=" + params.getParam(key))
        .collect(Collectors.joining());
  }

  private static String owner(BenchmarkParams params) {
    return params.getBenchmark().substring(0, params.getBenchmark().lastIndexOf('.'));
  }

  private static String method(BenchmarkParams params) {
    return params.getBenchmark().substring(owner(params).length() + 1);
  }
}
