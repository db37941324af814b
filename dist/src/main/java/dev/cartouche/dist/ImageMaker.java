package dev.cartouche.dist;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Turns the portable folder into an image that carries the JDK this runs on. */
public final class ImageMaker {
  /**
   * The JDK's tools stay out. The rest goes in, since a cartridge may require it. The host's own
   * modules stay jars: jlink cannot take JOrbis, which is an automatic module.
   */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "jdk\\.(compiler|editpad|hotspot\\.agent|jartool|javadoc|jcmd|jconsole|jdeps|jdi|jlink"
              + "|jpackage|jshell|jstatd|graal\\..*|incubator\\..*|internal\\..*)");

  private final Platform platform = Platform.current();
  private final Path checkout;
  private final Path portable;
  private final String version;
  private final Path output;

  private ImageMaker(Path checkout, Path portable, String version, Path output) {
    this.checkout = checkout;
    this.portable = portable;
    this.version = version;
    this.output = output;
  }

  /** Takes the checkout, the portable folder, the version, and a new folder for the image. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    new ImageMaker(
            Path.of(arguments[0]), Path.of(arguments[1]), arguments[2], Path.of(arguments[3]))
        .make();
  }

  private void make() throws IOException, InterruptedException {
    Path runtime = output.resolve("linked");
    link(runtime);
    archiveClasses(runtime);
    pack(runtime);
    delete(runtime);

    // Added afterwards, because jpackage would put every jar it is given on the class path.
    Path app = output.resolve(platform.app);
    for (String part :
        List.of(
            "LICENSE",
            "NOTICE",
            "README.md",
            "docs",
            "licenses",
            "plugins",
            "repository",
            "themes",
            "lib/export",
            "lib/natives/" + platform.natives)) {
      copy(portable.resolve(part), app.resolve(part));
    }
    for (String part : platform.commandLine()) {
      copy(portable.resolve(part), app.resolve(part));
    }
    if (platform == Platform.MACOS) {
      // Those files broke jpackage's seal, and macOS calls such a bundle damaged.
      String bundle = output.resolve("cartouche.app").toString();
      execute("codesign", "--force", "--sign", "-", bundle);
      execute("codesign", "--verify", "--strict", bundle);
    }
  }

  /** Unlike jpackage's own runtime, this keeps bin/java, which starts the guests. */
  private static void link(Path runtime) {
    String modules =
        ModuleFinder.ofSystem().findAll().stream()
            .map(module -> module.descriptor().name())
            .filter(LEFT_OUT.asMatchPredicate().negate())
            .sorted()
            .collect(joining(","));
    run(
        "jlink",
        List.of(
            "--add-modules=" + modules,
            "--no-header-files",
            "--no-man-pages",
            "--strip-java-debug-attributes",
            "--output=" + runtime));
  }

  private void pack(Path runtime) throws IOException {
    List<String> options = new ArrayList<>(platform.jpackageOptions());
    options.addAll(List.of("--type", "app-image", "--name", "cartouche", "--app-version", version));
    options.addAll(List.of("--icon", checkout.resolve(platform.icon).toString()));
    options.addAll(List.of("--runtime-image", runtime.toString(), "--dest", output.toString()));
    options.addAll(List.of("--module-path", portable.resolve("lib/modules").toString()));
    options.addAll(List.of("--module", "dev.cartouche.desktop/dev.cartouche.desktop.cli.Main"));
    for (String option : jvmOptions()) {
      options.addAll(List.of("--java-options", option));
    }
    run("jpackage", options);
  }

  private List<String> jvmOptions() throws IOException {
    List<String> options = new ArrayList<>(Files.readAllLines(portable.resolve("lib/jvm.options")));
    options.removeIf(line -> line.isBlank() || line.startsWith("#"));
    options.add("-Dcartouche.home=$APPDIR");
    options.add("-Dorg.lwjgl.librarypath=$APPDIR/lib/natives");
    if (Runtime.version().feature() >= 24) {
      options.add("--sun-misc-unsafe-memory-access=allow");
    }
    if (Runtime.version().feature() >= 25) {
      options.add("-Xlog:aot*=off:stderr");
    }
    return options;
  }

  /** The JDK's own class data, which holds wherever the image is moved. */
  private static void archiveClasses(Path runtime) throws IOException, InterruptedException {
    execute(runtime.resolve("bin/java").toString(), "-Xshare:dump", "-Xlog:disable");
  }

  private static void execute(String... command) throws IOException, InterruptedException {
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IOException("This failed: " + String.join(" ", command));
    }
  }

  private static void run(String tool, List<String> options) {
    int status =
        ToolProvider.findFirst(tool)
            .orElseThrow(() -> new IllegalStateException("This JDK has no " + tool))
            .run(System.out, System.err, options.toArray(String[]::new));
    if (status != 0) {
      throw new IllegalStateException(tool + " failed, for the reason it gives above");
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        // Class data is written read-only, and Windows deletes no such file.
        file.toFile().setWritable(true);
        Files.delete(file);
      }
    }
  }
}
