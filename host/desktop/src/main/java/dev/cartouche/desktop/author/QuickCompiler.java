package dev.cartouche.desktop.author;

import dev.cartouche.runtime.store.Trees;
import dev.cartouche.spi.Cartridge;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compiles a project in this process, and puts the classes into a copy of the jar that Maven last
 * made. There is one only for a project whose classes it has made byte for byte as Maven did.
 */
final class QuickCompiler {
  private static final String DESCRIPTOR = "module-info.class";

  private final ToolProvider javac;
  private final Path sources;
  private final Path base;
  private final Path libraries;
  private final Path output;

  private QuickCompiler(ToolProvider javac, Path sources, Path folder) {
    this.javac = javac;
    this.sources = sources.toAbsolutePath();
    base = folder.resolve("base.jar");
    libraries = folder.resolve("lib");
    output = folder.resolve("classes");
  }

  /**
   * Empty if this Java has no compiler, or the project's build does more than compile.
   *
   * @param folder is emptied, and then belongs to the compiler
   */
  static Optional<QuickCompiler> prove(Path sources, Path mavensJar, Path folder) {
    Trees.delete(folder);
    return ToolProvider.findFirst("javac")
        .map(javac -> new QuickCompiler(javac, sources, folder))
        .filter(compiler -> compiler.reproduces(mavensJar));
  }

  /** Writes the jar, or else returns false: Maven has the last word on what is wrong. */
  boolean build(Path jar) {
    try {
      Map<String, ByteBuffer> classes = compile();
      try (FileSystem zip = FileSystems.newFileSystem(Files.copy(base, jar))) {
        Set<String> old = classesIn(zip.getPath("/")).keySet();
        // The module's descriptor lists its packages.
        if (!packagesOf(old).equals(packagesOf(classes.keySet()))) {
          return false;
        }
        for (String name : old) {
          Files.delete(zip.getPath(name));
        }
        for (Map.Entry<String, ByteBuffer> made : classes.entrySet()) {
          Files.write(zip.getPath(made.getKey()), made.getValue().array());
        }
      }
      return true;
    } catch (IOException | UncheckedIOException e) {
      return false;
    }
  }

  private boolean reproduces(Path mavensJar) {
    try {
      Files.createDirectories(libraries);
      try (FileSystem zip = FileSystems.newFileSystem(Files.copy(mavensJar, base))) {
        for (Path library : Trees.children(zip.getPath("META-INF/lib"))) {
          Files.copy(library, libraries.resolve(library.getFileName().toString()));
        }
        return compile().equals(classesIn(zip.getPath("/")));
      }
    } catch (IOException | UncheckedIOException e) {
      return false;
    }
  }

  private Map<String, ByteBuffer> compile() throws IOException {
    Trees.delete(output);
    List<String> arguments =
        new ArrayList<>(List.of("-g", "-proc:none", "--release", "17", "-encoding", "UTF-8"));
    arguments.addAll(
        List.of("-d", output.toString(), "-p", api() + File.pathSeparator + libraries));
    filesIn(sources, ".java").forEach(source -> arguments.add(source.toString()));
    PrintWriter unheard = new PrintWriter(Writer.nullWriter());
    if (javac.run(unheard, unheard, arguments.toArray(String[]::new)) != 0) {
      throw new IOException("It does not compile");
    }
    return classesIn(output);
  }

  /** By their paths in a jar, and without the descriptor, which Maven adds to. */
  private static Map<String, ByteBuffer> classesIn(Path root) throws IOException {
    Map<String, ByteBuffer> classes = new TreeMap<>();
    for (Path file : filesIn(root, ".class")) {
      String name = root.relativize(file).toString().replace('\\', '/');
      classes.put(name, ByteBuffer.wrap(Files.readAllBytes(file)));
    }
    classes.remove(DESCRIPTOR);
    return classes;
  }

  private static List<Path> filesIn(Path root, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(file -> file.toString().endsWith(ending) && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }

  private static Set<String> packagesOf(Set<String> classes) {
    return classes.stream()
        .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
        .collect(Collectors.toSet());
  }

  private static Path api() throws IOException {
    try {
      return Path.of(Cartridge.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
