package dev.cartouche.acceptance;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The JDKs on this machine. */
final class Jdks {
  static final Path CURRENT = Path.of(System.getProperty("java.home"));

  private Jdks() {}

  /** A JDK of that feature release. The test is skipped if there is none. */
  static Path need(int release) throws IOException {
    List<Path> homes = new ArrayList<>();
    Optional.ofNullable(System.getenv("JAVA_HOME_" + release)).map(Path::of).ifPresent(homes::add);
    homes.add(CURRENT);
    Stream.ofNullable(new File("/usr/lib/jvm").listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .sorted()
        .forEach(homes::add);
    for (Path home : homes) {
      if (Files.isExecutable(home.resolve("bin/javac"))
          && Files.readString(home.resolve("release")).contains("JAVA_VERSION=\"" + release)) {
        return home;
      }
    }
    return abort("No JDK " + release + " was found; name one in JAVA_HOME_" + release + ".");
  }
}
