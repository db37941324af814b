package dev.cartouche.benchmarks;

import dev.cartouche.benchmarks.product.Program;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the JMH benchmarks whose names contain a word, and prints each beside its peers. */
final class Compare {
  private static final String ROW = "%-46s %24s  %-18s %24s %7s%n";

  private Compare() {}

  static void run(List<String> names, List<String> trials) throws RunnerException {
    List<String> patterns =
        names.stream().map(name -> "(?i)\\.benchmarks\\..*" + Pattern.quote(name)).toList();
    Set<String> named = new TreeSet<>();
    BenchmarkList.defaultList()
        .find(
            OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT),
            patterns,
            List.of())
        .forEach(entry -> named.add(entry.getUsername()));
    if (named.isEmpty()) {
      System.err.println(
          "No benchmark's name contains "
              + String.join(" or ", names)
              + "; the trials are "
              + String.join(", ", trials)
              + ".");
      System.exit(1);
    }
    named.removeIf(name -> Program.skips(shortName(name), methodOf(name)));
    if (named.isEmpty()) {
      return;
    }
    ChainedOptionsBuilder options =
        new OptionsBuilder().shouldFailOnError(true).output(System.getProperty("benchmarks.log"));
    named.forEach(name -> options.include(Pattern.quote(name) + "$"));
    Collection<RunResult> results = new Runner(options.build()).run();
    System.out.println();
    System.out.printf(Locale.ROOT, ROW, "benchmark", "ours", "peer or floor", "theirs", "speed");
    for (RunResult ours : results) {
      Against against = methodOf(ours.getParams().getBenchmark()).getAnnotation(Against.class);
      if (against != null) {
        List<RunResult> peers =
            results.stream()
                .filter(other -> isPeer(other.getParams(), ours.getParams(), against))
                .toList();
        peers.forEach(peer -> print(ours, peer));
        if (peers.isEmpty()) {
          System.out.printf(Locale.ROOT, ROW, title(ours.getParams()), score(ours), "-", "-", "-");
        }
      }
    }
    System.out.println("A speed above 1x means that ours is the faster.");
  }

  private static void print(RunResult ours, RunResult peer) {
    BenchmarkParams params = ours.getParams();
    double ratio = peer.getPrimaryResult().getScore() / ours.getPrimaryResult().getScore();
    boolean rate = params.getMode().shortLabel().equals("thrpt");

    System.out.printf(
        Locale.ROOT,
        ROW,
        title(params),
        score(ours),
        method(peer.getParams()),
        score(peer),
        String.format(Locale.ROOT, "%.2fx", rate ? 1 / ratio : ratio));
  }

  private static boolean isPeer(BenchmarkParams other, BenchmarkParams ours, Against against) {
    return List.of(against.value()).contains(method(other))
        && owner(other.getBenchmark()).equals(owner(ours.getBenchmark()))
        && settings(other).equals(settings(ours));
  }

  private static Method methodOf(String benchmark) {
    try {
      return Stream.of(Class.forName(owner(benchmark)).getMethods())
          .filter(method -> benchmark.endsWith("." + method.getName()))
          .findFirst()
          .orElseThrow();
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("JMH's list of benchmarks is out of date; run mvn clean", e);
    }
  }

  private static String title(BenchmarkParams params) {
    return shortName(params.getBenchmark()) + settings(params);
  }

  private static String shortName(String benchmark) {
    return benchmark.replaceFirst(".*\\.(\\w+)Benchmark\\.", "$1.");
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

  private static String owner(String benchmark) {
    return benchmark.substring(0, benchmark.lastIndexOf('.'));
  }

  private static String method(BenchmarkParams params) {
    return params.getBenchmark().substring(owner(params.getBenchmark()).length() + 1);
  }
}
