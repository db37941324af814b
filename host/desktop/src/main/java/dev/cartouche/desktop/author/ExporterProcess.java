package dev.cartouche.desktop.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.process.ExportRequest;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Folders;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the exporter in a JVM of its own, so that no other command loads or builds its compiler. */
public final class ExporterProcess {
  /** The exit codes after SIGHUP, SIGINT and SIGTERM. A terminal sends them to both processes. */
  private static final List<Integer> ASKED_TO_STOP = List.of(129, 130, 143);

  private final Path jars;
  private volatile @Nullable Process running;

  private ExporterProcess(Path jars) {
    this.jars = jars;
  }

  /** Finds it in a distribution; in a checkout, builds it if it is missing or out of date. */
  public static ExporterProcess in(Path home, Consumer<String> say, Consumer<String> relay) {
    Path jars = jarsIn(home);
    if (CheckoutBuild.isCheckout(home)) {
      String copies = "host/export/target/lib/cartouche-%s.jar";
      new CheckoutBuild(home, "exporter", "host/export", jars, copies)
          .refresh(() -> say.accept("Building the exporter..."), relay);
    }
    if (!Files.exists(jars.resolve("cartouche-export.jar"))) {
      throw new Refusal("There is no exporter in " + jars + "; unpack Cartouche again.");
    }
    return new ExporterProcess(jars);
  }

  /** Whether it could only be had by a build, which the environment forbids. */
  public static boolean isUnbuilt(Path home) {
    return CheckoutBuild.isCheckout(home)
        && CheckoutBuild.isForbidden()
        && !Files.isDirectory(jarsIn(home));
  }

  /** Gives it the terminal, and returns whether it succeeded. If it did not, it has said why. */
  public boolean run(ExportRequest request) {
    int status = start(request, Redirect.INHERIT).onExit().join().exitValue();
    if (status > 1 && !ASKED_TO_STOP.contains(status)) {
      throw new Refusal("The exporter was ended, with exit code " + status + ".");
    }
    return status == 0;
  }

  /** What would stop a jar's export, a line for each cause. */
  public List<String> gaps(Folders folders, Path jar) {
    Process process = start(ExportRequest.findGaps(folders, jar), Redirect.PIPE);
    try (BufferedReader out = process.inputReader(UTF_8)) {
      List<String> gaps = out.lines().toList();
      if (process.onExit().join().exitValue() != 0) {
        throw new Refusal("The exporter failed.");
      }
      return gaps;
    } catch (IOException e) {
      throw new FileRefusal("Could not read the exporter's answer", e);
    }
  }

  /** Ends it from another thread, and waits, so that a server's port is free afterwards. */
  public void stop() {
    Process process = running;
    if (process != null) {
      process.destroy();
      process.onExit().join();
    }
  }

  private Process start(ExportRequest request, Redirect output) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx1500m",
            // A compilation is over before the JVM's optimising compiler has paid for itself.
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Xlog:all=warning:stderr",
            "-Dfile.encoding=UTF-8",
            "-Djava.awt.headless=true",
            "-cp",
            jars + File.separator + "*",
            "dev.cartouche.export.ExportMain");
    try {
      Process process = builder.redirectOutput(output).redirectError(Redirect.INHERIT).start();
      running = process;
      // The pipe stays open: when it closes, the exporter knows that this process has gone.
      OutputStream in = process.getOutputStream();
      in.write((request.encode() + "\n").getBytes(UTF_8));
      in.flush();
      return process;
    } catch (IOException e) {
      throw new FileRefusal("Could not start the exporter", e);
    }
  }

  private static Path jarsIn(Path home) {
    return home.resolve(CheckoutBuild.isCheckout(home) ? "host/export/target/lib" : "lib/export");
  }
}
