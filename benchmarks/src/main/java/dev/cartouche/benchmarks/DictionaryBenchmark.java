package dev.cartouche.benchmarks;

import dev.cartouche.words.rules.lexicon.Lexicon;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Word Scramble's dictionary, loaded once in a new JVM, beside a whole launch to a first picture.
 */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 5)
@Fork(1)
public class DictionaryBenchmark {
  @Benchmark
  @Against({"gameFirstFrame", "shelfFirstFrame"})
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  @Fork(
      value = 10,
      jvmArgsAppend = {"-Xmx512m", "-Xms32m", "-XX:+UseSerialGC"})
  public Lexicon coldLoad() {
    return Lexicon.load();
  }

  @Benchmark
  public void gameFirstFrame() throws IOException, InterruptedException {
    launch("run", "words");
  }

  /** A stricter floor: a script waits for a game's background jobs, which a player does not. */
  @Benchmark
  public void shelfFirstFrame() throws IOException, InterruptedException {
    launch("run");
  }

  private static void launch(String... arguments) throws IOException, InterruptedException {
    Path root = Path.of(System.getProperty("cartouche.root")).toAbsolutePath();
    Path folder = Files.createDirectories(root.resolve("benchmarks/target/dictionary"));
    Files.writeString(folder.resolve("script"), "shot first.png\n");
    List<String> command = new ArrayList<>(List.of(root.resolve("cartouche").toString()));
    command.addAll(List.of(arguments));
    command.addAll(List.of("--data", "data", "--script", "script"));
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(log.toFile())
            .start();
    if (process.waitFor() != 0) {
      throw new IOException("The launch failed: " + Files.readString(log));
    }
  }
}
