package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.acceptance.Launch.Result;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Skips a test that this machine cannot run, or fails it where a property requires it. */
final class Needs {
  private static Result probe;

  private Needs() {}

  static synchronized void gl() throws IOException, InterruptedException {
    if (probe == null) {
      Path folder = Files.createTempDirectory(Launch.ROOT.resolve("acceptance/target"), "probe");
      probe =
          new Launch(folder)
              .reading("shot probe.png")
              .run("run", "--script", "-", "--plugins", folder, "--size", "360x640");
    }
    // Any other failure is a fault, which the test itself should go on to show.
    boolean missing = probe.exit() != 0 && probe.err().contains("OpenGL");
    need(!missing, "cartouche.requireGl", "There is no OpenGL here: " + probe.err());
  }

  static void window(String... alsoPrograms) throws IOException, InterruptedException {
    Stream.concat(Stream.of("Xvfb", "xdotool"), Stream.of(alsoPrograms))
        .forEach(name -> program("cartouche.requireWindow", name));
    gl();
  }

  /** Wine, and the Windows JDK that it runs, whose folder is returned. */
  static Path windowsJdk() throws IOException, InterruptedException {
    Path jdk = Path.of(System.getProperty("cartouche.windowsJdk", ""));
    assumeTrue(
        Files.exists(jdk.resolve("bin/java.exe")),
        "Windows is not tested: cartouche.windowsJdk does not name a Windows JDK.");
    assumeTrue(
        "UTF-8".equals(System.getProperty("sun.jnu.encoding")), "The test cannot name the files.");
    window("wine", "wineserver", "script");
    return jdk;
  }

  /** A browser, or something that drives one, by the first of its names that is on the PATH. */
  static Path browser(String... names) {
    return program("cartouche.requireBrowser", names);
  }

  private static Path program(String property, String... names) {
    Optional<Path> found =
        Stream.of(names)
            .flatMap(
                name ->
                    Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(entry -> Path.of(entry, name)))
            .filter(Files::isExecutable)
            .findFirst();
    need(found.isPresent(), property, names[0] + " is not installed.");
    return found.orElseThrow();
  }

  private static void need(boolean present, String property, String reason) {
    if (Boolean.getBoolean(property)) {
      assertThat(present).withFailMessage("%s It is required by %s.", reason, property).isTrue();
    }
    assumeTrue(present, reason);
  }
}
