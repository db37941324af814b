package dev.cartouche.runtime.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.guest.Guest;
import dev.cartouche.runtime.signing.JarSignature;
import dev.cartouche.runtime.signing.PublisherKey;
import dev.cartouche.runtime.text.Json;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Builds real jars: the probe cartridge with whatever a test changes, or a small library. */
public final class TestJar {
  private static final String PROBE_MODULE =
      "module probe { requires dev.cartouche.spi; %s"
          + " provides dev.cartouche.spi.Cartridge with probe.ProbeCartridge;"
          + " provides java.util.spi.ToolProvider with probe.ProbeTool; }";
  private static final Map<String, Map<String, byte[]>> COMPILED = new ConcurrentHashMap<>();

  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, Object> manifest = new LinkedHashMap<>();
  private PublisherKey signingKey;

  private TestJar() {}

  public static TestJar empty() {
    return new TestJar();
  }

  public static TestJar probe(String id, String version) {
    TestJar jar =
        empty()
            .field("id", id)
            .field("name", "Probe " + id)
            .field("version", version)
            .field("spi", "[1.0,2.0)")
            .file("edition.txt", version);
    jar.files.putAll(COMPILED.computeIfAbsent("", key -> compileProbe("", null)));
    return jar;
  }

  /** A sandboxed cartridge that shows the label "report", or fails if its jar has fail.txt. */
  public static TestJar tame(String id) {
    String failing =
        "static { if (Main.class.getResourceAsStream(\"/fail.txt\") != null) throw new IllegalStateException(\"asked to\"); }";
    TestJar jar =
        empty()
            .field("id", id)
            .field("name", id)
            .field("version", "1.0.0")
            .field("spi", "[1.0,2.0)");
    jar.files.putAll(
        COMPILED.computeIfAbsent(
            "tame", key -> compileGame("return \"tame\";", failing, "", null)));
    return jar;
  }

  /**
   * A cartridge whose class {@code game.Main} shows what some statements return, as the label
   * "report".
   *
   * @param members more of that class
   * @param library null, or a plain jar to build against and to carry
   */
  public static TestJar reporting(String statements, String members, TestJar library) {
    TestJar jar =
        empty()
            .field("id", "game")
            .field("name", "Game")
            .field("version", "1.0.0")
            .field("spi", "[1.0,2.0)");
    byte[] carried = library == null ? null : library.bytes();
    jar.files.putAll(
        compileGame(statements, members, library == null ? "" : "requires library;", carried));
    return jar.file("META-INF/lib/library.jar", carried);
  }

  /** A plain jar, from source by file name. */
  public static TestJar of(Map<String, String> sources) {
    TestJar jar = empty();
    jar.files.putAll(compile(sources, List.of(), null));
    return jar;
  }

  /**
   * A jar whose one class, {@code library.Library}, reports a version. A null module is a plain
   * jar.
   */
  public static TestJar library(String module, String version) {
    Map<String, String> sources = new HashMap<>();
    sources.put(
        "Library.java",
        "package library; public class Library { public static String version() { return \""
            + version
            + "\"; } }");
    if (module != null) {
      sources.put("module-info.java", "module " + module + " { exports library; }");
    }
    return of(sources);
  }

  /** Recompiles the probe so that its descriptor requires a module. */
  public TestJar requiring(String module) {
    files.putAll(
        COMPILED.computeIfAbsent(
            module, key -> compileProbe("requires " + module + ";", library(module, "0").bytes())));
    return this;
  }

  /** Sets a field of the manifest, or with null removes it. */
  public TestJar field(String name, Object value) {
    manifest.compute(name, (key, old) -> value);
    return file("META-INF/cartridge.json", Json.file(manifest));
  }

  public TestJar file(String path, String text) {
    return file(path, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Sets a file, or with null removes it. */
  public TestJar file(String path, byte[] content) {
    files.compute(path, (key, old) -> content);
    return this;
  }

  /** Has {@link #writeTo} sign it. */
  public TestJar signedBy(PublisherKey signer) {
    signingKey = signer;
    return this;
  }

  public List<String> paths() {
    return List.copyOf(files.keySet());
  }

  public byte[] contentOf(String path) {
    return files.get(path).clone();
  }

  public byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTime(1_700_000_000_000L);
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public Path writeTo(Path file) {
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, bytes());
      if (signingKey != null) {
        JarSignature.write(file, signingKey);
      }
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, byte[]> compileGame(
      String statements, String members, String clause, byte[] library) {
    String main =
        """
        package game;
        import dev.cartouche.spi.*;
        public class Main implements Cartridge {
          %s
          static Object report() throws Throwable { %s }
          public Game start(Console console) {
            try {
              String report = "" + report();
              return frame -> frame.region(Region.label("report", "", frame.window()).value(report));
            } catch (Throwable e) {
              throw new IllegalStateException(e);
            }
          }
        }
        """;
    String module =
        "module game { requires dev.cartouche.spi; requires static java.xml; %s provides dev.cartouche.spi.Cartridge with game.Main; }";
    return compile(
        Map.of(
            "Main.java",
            main.formatted(members, statements),
            "module-info.java",
            module.formatted(clause)),
        List.of(),
        library);
  }

  private static Map<String, byte[]> compileProbe(String clause, byte[] library) {
    try (Stream<Path> sources = Files.list(Path.of("src/test/java/probe"))) {
      return compile(
          Map.of("module-info.java", PROBE_MODULE.replace("%s", clause)),
          sources.toList(),
          library);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, byte[]> compile(
      Map<String, String> texts, List<Path> sources, byte[] library) {
    try {
      Path work = Files.createTempDirectory(Path.of("target"), "test-jar");
      Path classes = work.resolve("classes");
      String modulePath =
          Guest.modulePath().get(0)
              + (library == null
                  ? ""
                  : File.pathSeparator + Files.write(work.resolve("library.jar"), library));
      List<String> arguments =
          new ArrayList<>(
              List.of("--release", "17", "-proc:none", "-d", classes.toString(), "-p", modulePath));
      for (Map.Entry<String, String> text : texts.entrySet()) {
        arguments.add(Files.writeString(work.resolve(text.getKey()), text.getValue()).toString());
      }
      sources.forEach(source -> arguments.add(source.toString()));
      assertThat(
              ToolProvider.getSystemJavaCompiler()
                  .run(null, null, null, arguments.toArray(String[]::new)))
          .isZero();
      Map<String, byte[]> compiled = new TreeMap<>();
      try (Stream<Path> walk = Files.walk(classes)) {
        for (Path file : walk.filter(Files::isRegularFile).toList()) {
          compiled.put(
              classes.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
        }
      }
      return compiled;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
