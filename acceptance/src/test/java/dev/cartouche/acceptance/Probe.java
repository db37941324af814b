package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds jars of the small cartridges in {@code src/test/resources}. */
final class Probe {
  private static final Path SOURCES = Launch.ROOT.resolve("acceptance/src/test/resources");
  private static final Path CLASSES = compile("probe");

  private Probe() {}

  /** The name is put into the manifest as it is, so it can hold JSON's escapes. */
  static void write(Path jar, String id, String name, String version) throws IOException {
    pack(jar, manifest(id, name, version), CLASSES, false);
  }

  static void write(Path folder) throws IOException {
    write(folder.resolve("probe.jar"), "probe", "Probe", "1.0.0");
  }

  /** Writes the probe, and answers the question that a window would ask about it. */
  static void writeAllowed(Path folder) throws Exception {
    write(folder);
    allow(folder, "probe");
  }

  static void allow(Path folder, String id) throws Exception {
    Launch.Result result =
        new Launch(folder)
            .reading("tap cartridge-" + id, "tap trust-allow")
            .run("run", "--ask", "--script", "-", "--plugins", folder);
    assertThat(result.exit()).as(result.err()).isZero();
  }

  /** One that throws as it starts. */
  static void writeDoomed(Path folder) throws IOException {
    pack(folder.resolve("doomed.jar"), manifest("doomed", "Doomed", "1.0.0"), CLASSES, true);
  }

  /** A different game with the probe's id. */
  static void writeRival(Path jar) throws IOException {
    String manifest = manifest("probe", "Other", "2.0.0").replace("Ann", "Bob");
    pack(jar, manifest, CLASSES, false);
  }

  /** One that a browser can run, and that opens {@code .txt} files. */
  static Path writeEcho(Path folder) throws IOException {
    Path jar = folder.resolve("echo.jar");
    String more = ", \"opens\": [\".txt\"], \"translations\": {\"de\": {\"name\": \"Widerhall\"}}}";
    String manifest = manifest("echo", "Echo", "1.0.0").replace("}", more).replace("[1.0", "[1.1");
    pack(jar, manifest, compile("echo"), false);
    return jar;
  }

  /** One with full access, which tries what the kernel's wall must stop. */
  static void writeTrespasser(Path jar) throws IOException {
    String manifest = manifest("trespasser", "Trespasser", "1.0.0");
    pack(jar, manifest, compile("trespasser"), false);
  }

  /** One that carries the kit, and plays the {@code .glb} that it is given. */
  static Path writeViewer(Path folder) throws IOException {
    Path jar = folder.resolve("viewer.jar");
    String manifest =
        manifest("viewer", "Viewer", "1.0.0").replace("}", ", \"opens\": [\".glb\"]}");
    pack(jar, manifest, compile("viewer"), false);
    try (FileSystem inside = FileSystems.newFileSystem(jar)) {
      Path libraries = Files.createDirectories(inside.getPath("META-INF/lib"));
      Files.copy(Built.KIT.jar(), libraries.resolve("cartouche-kit.jar"));
    }
    return jar;
  }

  private static String manifest(String id, String name, String version) {
    return """
    {"id": "%s", "name": "%s", "version": "%s", "authors": ["Ann"], "spi": "[1.0,2.0)"}
    """
        .formatted(id, name, version);
  }

  private static void pack(Path jar, String manifest, Path classes, boolean doomed)
      throws IOException {
    Files.createDirectories(jar.getParent());
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("META-INF/cartridge.json"));
      out.write(manifest.getBytes(UTF_8));
      for (Path file : filesIn(classes)) {
        out.putNextEntry(new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, out);
      }
      if (doomed) {
        out.putNextEntry(new JarEntry("probe/doomed"));
      }
    }
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** Returns the folder of the module's classes. */
  static Path compile(String module) {
    Path classes =
        Launch.ROOT.resolve("acceptance/target/" + module + "-" + ProcessHandle.current().pid());
    String[] arguments = {
      "-encoding",
      "UTF-8",
      "--release",
      "17",
      "-p",
      Built.API.jar() + File.pathSeparator + Built.KIT.jar(),
      "-d",
      classes.toString(),
      "--module-source-path",
      module + "=" + SOURCES.resolve(module),
      "--module",
      module
    };
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
    return classes.resolve(module);
  }
}
