package dev.cartouche.export.site;

import dev.cartouche.export.compile.WasmCompiler;
import dev.cartouche.runtime.store.Sha256;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The jars that the exporter runs from, which hold the compiler and all of the host that it
 * compiles.
 */
final class HostJars {
  private static final String PAGE_FILES = "dev/cartouche/web/site/";

  /**
   * Each entry's name, checksum and length, all from the jars' directories, which are quick to
   * read.
   */
  private final Set<String> entries = new TreeSet<>();

  private final Map<String, byte[]> pageFiles = new TreeMap<>();

  HostJars() throws IOException {
    for (String path : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      try (ZipFile jar = new ZipFile(path)) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          String name = entry.getName();
          if (!name.startsWith(PAGE_FILES)) {
            entries.add(name + " " + entry.getCrc() + " " + entry.getSize());
          } else if (!entry.isDirectory() && !name.endsWith(".d.ts")) {
            pageFiles.put(name.substring(PAGE_FILES.length()), resource("/" + name));
          }
        }
      }
    }
  }

  /** The page's template, scripts and styles, by name. */
  Map<String, byte[]> pageFiles() {
    return new TreeMap<>(pageFiles);
  }

  /** Changes whenever the console's program could. */
  String consoleKey() {
    return keyWithout();
  }

  /**
   * Changes whenever a game's program could. No game reaches the page, the shelf or the renderer.
   */
  String gameKey() {
    return keyWithout("dev/cartouche/web/page/", "dev/cartouche/shelf/", "dev/cartouche/render/");
  }

  static byte[] resource(String name) {
    try (InputStream in = Objects.requireNonNull(HostJars.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String keyWithout(String... packages) {
    StringBuilder inputs =
        new StringBuilder(Runtime.version() + " " + Boolean.getBoolean(WasmCompiler.DEBUG));
    entries.stream()
        .filter(entry -> Stream.of(packages).noneMatch(entry::startsWith))
        .forEach(entry -> inputs.append('\n').append(entry));
    return Sha256.hex(inputs.toString());
  }
}
