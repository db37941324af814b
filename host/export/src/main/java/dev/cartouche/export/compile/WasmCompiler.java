package dev.cartouche.export.compile;

import static java.util.Objects.requireNonNull;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.play.Failures;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.guest.Guest;
import dev.cartouche.render.Renderer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes the programs of a site. Each map holds files by their class-path names, in order. */
public final class WasmCompiler {
  /** The system property that, when true, keeps Java's names in a program and its stack traces. */
  public static final String DEBUG = "cartouche.web.debug";

  /** Among a program's files, the Wasm. */
  public static final String PROGRAM = "program.wasm";

  private static final String PAGE = "dev.cartouche.web.page.PageMain";
  private static final String LOADER = "org/teavm/backend/wasm/wasm-gc-module-runtime.min.js";

  /** Only direct buffers reach WebGL. */
  private static final int PAGE_BUFFER_BYTES = 32 << 20;

  private static final int GAME_BUFFER_BYTES = 2 << 20;

  private static final System.Logger LOG = System.getLogger(WasmCompiler.class.getName());

  private WasmCompiler() {}

  /** The page's program, and the shaders that it reads. */
  public static Map<String, byte[]> console() {
    Compilation compilation = new Compilation(PAGE, new ClassPath(Map.of()), PAGE_BUFFER_BYTES);
    List<String> gaps = compilation.compile().gaps();
    if (!gaps.isEmpty()) {
      throw new IllegalStateException("The console does not compile:" + list(gaps));
    }
    Map<String, byte[]> files = filesBeside(Renderer.class, ".glsl");
    files.put(PROGRAM, compilation.program());
    return files;
  }

  /** The typefaces, which both the page and the games read. */
  public static Map<String, byte[]> fonts() {
    return filesBeside(Typeface.class, ".ttf");
  }

  /**
   * A game's program, and its own and its libraries' files.
   *
   * @param unpacked a private copy's folder
   * @param warnings is given each of {@link Findings#warnings}
   * @throws Refusal with its {@link Findings#gaps}, if it has any
   */
  public static Map<String, byte[]> game(Path unpacked, Consumer<String> warnings) {
    GameFiles game = new GameFiles(unpacked);
    Compilation compilation = new Compilation(EntryClass.NAME, game.classPath(), GAME_BUFFER_BYTES);
    Findings findings = findings(game, compilation::compile);
    if (!findings.gaps().isEmpty()) {
      throw new Refusal("It uses what a browser does not have:" + list(findings.gaps()));
    }
    findings.warnings().forEach(warnings);
    Map<String, byte[]> files = game.resources();
    files.put(PROGRAM, compilation.program());
    return files;
  }

  /** What {@link #game} would find, in about half its time. */
  public static Findings inspect(Path unpacked) {
    GameFiles game = new GameFiles(unpacked);
    return findings(
        game, new Compilation(EntryClass.NAME, game.classPath(), GAME_BUFFER_BYTES)::analyse);
  }

  private static Findings findings(GameFiles game, Supplier<Findings> run) {
    String problem = "A file named " + PROGRAM + ", which the export needs for itself";
    try {
      if (!game.resources().containsKey(PROGRAM)) {
        return run.get();
      }
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      // TeaVM trusts its input, and one odd class must not stop the other games' export.
      LOG.log(Level.DEBUG, "TeaVM failed", e);
      problem = SafeText.escaped("Code that TeaVM cannot compile (" + Failures.summary(e) + ")");
    }
    return new Findings(List.of(problem), List.of());
  }

  /** TeaVM's loader, as an ES module that exports {@code load}. */
  public static byte[] loader() {
    try (InputStream in = requireNonNull(ClassPath.HOST.getResourceAsStream(LOADER), LOADER)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String list(List<String> lines) {
    return "\n  " + String.join("\n  ", lines);
  }

  /** The files of one kind in the jar or folder that holds a class. */
  private static Map<String, byte[]> filesBeside(Class<?> member, String extension) {
    Path location = Guest.locationOf(member);
    try (FileSystem jar =
        Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
      Path root = jar == null ? location : jar.getPath("/");
      Map<String, byte[]> files = new TreeMap<>();
      try (Stream<Path> all = Files.walk(root)) {
        for (Path file : all.filter(path -> path.toString().endsWith(extension)).toList()) {
          files.put(root.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
        }
      }
      return files;
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + location, e);
    }
  }
}
