package dev.cartouche.benchmarks.product;

import dev.cartouche.benchmarks.peers.FelixList;
import dev.cartouche.benchmarks.peers.Pf4jList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Listing a folder of jars, as a whole process. Cold is with no catalogue index. */
@Needs(Program.XVFB)
public final class ListTrial implements Trial {
  private static final int ROUNDS = 5;
  private static final String PF4J = "PF4J";
  private static final String FELIX = "Felix, warm cache";

  private record Times(double cold, double warm, double pf4j, double felix) {}

  @Override
  public void run(Bench bench, Table table) throws Exception {

    SmallJars jars = new SmallJars(bench.folder("small"));
    Times few = measure(bench, jars, 4);
    table.add("list, 4 jars, cold", few.cold, FELIX, few.felix, "ms", 1);
    table.add("list, 4 jars, warm", few.warm, FELIX, few.felix, "ms", 1);
    table.add("list, 4 jars, warm", few.warm, PF4J, few.pf4j, "ms");
    Times some = measure(bench, jars, 200);
    table.add("list, 200 jars, cold", some.cold, PF4J, some.pf4j, "ms");
    table.add("list, 200 jars, warm", some.warm, PF4J, some.pf4j, "ms");
    table.add("list, 200 jars, warm", some.warm, FELIX, some.felix, "ms");
    Times many = measure(bench, jars, 2000);
    table.add("list, 2,000 jars, cold", many.cold, PF4J, many.pf4j, "ms", 1);
    table.add("list, 2,000 jars, warm", many.warm, PF4J, many.pf4j, "ms", 0.5);
    table.add("list, 2,000 jars, warm", many.warm, FELIX, many.felix, "ms");
    table.add("list, 2,000 jars, cold", many.cold, "200 jars, cold", some.cold, "ms", 10);
    table.add("list, 2,000 jars, warm", many.warm, "200 jars, warm", some.warm, "ms", 10);
  }

  private static Times measure(Bench bench, SmallJars jars, int count) throws Exception {
    Path folder = bench.folder("jars-" + count);
    jars.fill(folder, count);
    String felixCache = bench.folder("felix-" + count).toString();
    ProcessBuilder ours = bench.cartouche("list", "--plugins", folder.toString());
    ProcessBuilder pf4j =
        bench.java(List.of("pf4j", "slf4j", "semver"), Pf4jList.class, folder.toString());
    ProcessBuilder felix =
        bench.java(List.of("felix"), FelixList.class, folder.toString(), felixCache);
    millis(felix, "game-", count);
    bench.settle(() -> millis(ours, " ready ", count));
    Samples cold = new Samples();
    Samples warm = new Samples();
    Samples pf4jTimes = new Samples();
    Samples felixTimes = new Samples();
    for (int round = 0; round < Bench.rounds(ROUNDS); round++) {
      Files.delete(bench.folder("data").resolve("cache/catalogue.index"));
      cold.add(millis(ours, " ready ", count));
      pf4jTimes.add(millis(pf4j, " RESOLVED", count));
      warm.add(millis(ours, " ready ", count));
      felixTimes.add(millis(felix, "game-", count));
    }
    return new Times(cold.median(), warm.median(), pf4jTimes.median(), felixTimes.median());
  }

  /** A run counts only if it printed a line with the mark for each jar. */
  private static double millis(ProcessBuilder lister, String mark, int count) throws Exception {
    long began = System.nanoTime();
    List<String> lines = Bench.outputOf(lister);
    long ended = System.nanoTime();
    if (lines.stream().filter(line -> line.contains(mark)).count() != count) {
      throw new IOException(lister.command() + " did not list " + count + " jars");
    }
    return (ended - began) / 1e6;
  }
}
