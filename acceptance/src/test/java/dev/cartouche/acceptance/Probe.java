package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.spi.ToolProvider;

/** Builds jars of the small cartridge in {@code src/test/resources/probe}. */
final class Probe {
  private static final Path SOURCES = Launch.ROOT.resolve("acceptance/src/test/resources/probe");
  private static final Path CLASSES = compile();

  private Probe() {}

  /** The name is put into the manifest as it is, so it can hold JSON's escapes. */
  static void write(Path jar, String id, String name, String version) throws IOException {
    pack(jar, manifest(id, name, version), false);
  }

  static void write(Path folder) throws IOException {
    write(folder.resolve("probe.jar"), "probe", "Probe", "1.0.0");
  }

  /** One that throws as it starts. */
  static void writeDoomed(Path folder) throws IOException {
    pack(folder.resolve("doomed.jar"), manifest("doomed", "Doomed", "1.0.0"), true);
  }

  private static String manifest(String id, String name, String version) {
    return """
    {"id": "%s", "name": "%s", "version": "%s", "spi": "[1.0,2.0)"}
    """
        .formatted(id, name, version);
  }

  private static void pack(Path jar, String manifest, boolean doomed) throws IOException {
    Files.createDirectories(jar.getParent());
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("META-INF/cartridge.json"));
      out.write(manifest.getBytes(UTF_8));
      for (String name : List.of("module-info.class", "probe/Probe.class")) {
        out.putNextEntry(new JarEntry(name));
        Files.copy(CLASSES.resolve(name), out);
      }
      if (doomed) {
        out.putNextEntry(new JarEntry("probe/doomed"));
      }
    }
  }

  private static Path compile() {
    Path classes = Launch.ROOT.resolve("acceptance/target/probe-" + ProcessHandle.current().pid());
    String[] arguments = {
      "-encoding",
      "UTF-8",
      "--release",
      "17",
      "-p",
      Launch.ROOT.resolve("host/desktop/target/lib/cartouche-api.jar").toString(),
      "-d",
      classes.toString(),
      SOURCES.resolve("module-info.java").toString(),
      SOURCES.resolve("probe/Probe.java").toString()
    };
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
    return classes;
  }
}
