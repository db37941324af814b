package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** A new Windows 10 with a Western code page, whose user's name that page cannot spell. */
final class Wine implements AutoCloseable {
  static final String USER = "Łukasz Дом";

  static final String JAVA = "C:\\jdk\\bin\\java.exe";

  /** Gives {@code cartouche.cmd} the arguments in the variable {@code LINE}. */
  static final String TYPE = "C:\\type.cmd";

  private final Path folder;
  private final Path drive;
  private final Screen screen;
  private final Running server;

  /** Unpacks Cartouche in the user's folder. */
  Wine(Path folder, Path jdk, Path distribution) throws Exception {
    this.folder = folder;
    drive = Files.createDirectory(folder.resolve("prefix")).resolve("drive_c");
    screen = new Screen(folder, "800x1000");
    server = launch("wineserver", folder).start("--foreground", "--persistent");
    try {
      // It also makes the new system's files.
      try (Running setUp = launch("wine", folder).start("winecfg", "-v", "win10")) {
        assertThat(setUp.finish(Duration.ofMinutes(5)).exit()).isZero();
      }
      Files.createSymbolicLink(drive.resolve("jdk"), jdk);
      assertThat(launch("cp", folder).run("-r", distribution, cartouche()).exit()).isZero();
      // Not with "call", after which Wine turns every failing exit code into 1.
      Files.writeString(
          drive.resolve("type.cmd"), "@\"%USERPROFILE%\\cartouche\\cartouche.cmd\" %LINE%\r\n");
    } catch (Exception | AssertionError e) {
      close();
      throw e;
    }
  }

  Path drive() {
    return drive;
  }

  Path home() {
    return drive.resolve("users").resolve(USER);
  }

  Path cartouche() {
    return home().resolve("cartouche");
  }

  Screen screen() {
    return screen;
  }

  /** A Linux program, with this Windows' environment and no class data. */
  Launch launch(String program, Path in) {
    return screen
        .launch(in)
        .launcher(Path.of(program))
        .without("CARTOUCHE_DATA", "CARTOUCHE_EXPORT_CACHE")
        .with("CARTOUCHE_NO_ARCHIVE", 1)
        .with("HOME", folder)
        .with("USER", USER)
        .with("LC_ALL", "C.UTF-8")
        .with("JAVA_HOME", "C:\\jdk")
        .with("WINEPREFIX", drive.getParent())
        .with("WINEDEBUG", "-all")
        // Otherwise Wine offers to download .NET and a browser, and adds to the desktop's menus.
        .with("WINEDLLOVERRIDES", "mscoree,mshtml=;winemenubuilder.exe=d");
  }

  /** Starts {@code cartouche.cmd}, with its arguments as they would be typed. */
  static Running type(Launch launch, String line) throws IOException {
    return launch.with("LINE", line).start("cmd", "/c", TYPE);
  }

  /** The same, for a command that reads its input. */
  static Running typeAndFeed(Launch launch, String line) throws IOException {
    return java(launch.with("LINE", line), InputRelay.class, "cmd", "/c", TYPE);
  }

  /** Wine shows Linux's files as the drive Z. */
  static String nameOf(Path file) {
    return "Z:" + file;
  }

  /** Starts one of the tests' own programs. */
  static Running java(Launch launch, Class<?> main, String... arguments) throws IOException {
    String classes = nameOf(Launch.ROOT.resolve("acceptance/target/test-classes"));
    Stream<String> java = Stream.of(JAVA, "-cp", classes, main.getName());
    return launch.start(Stream.concat(java, Stream.of(arguments)).toArray());
  }

  static Result run(Launch launch, String line) throws Exception {
    try (Running running = type(launch, line)) {
      return running.finish();
    }
  }

  /** Whether any Windows program has a file open in the folder. The server holds them all. */
  boolean hasOpen(Path under) {
    return Trees.children(Path.of("/proc/" + server.process().pid() + "/fd")).stream()
        .anyMatch(link -> leadsInto(link, under));
  }

  private static boolean leadsInto(Path link, Path under) {
    try {
      return Files.readSymbolicLink(link).startsWith(under.toRealPath());
    } catch (IOException closed) {
      return false;
    }
  }

  /** Ends every program of this Windows, and no other's. */
  @Override
  public void close() throws Exception {
    try (screen;
        server) {
      launch("wineserver", folder).run("--kill");
    } finally {
      // JUnit would warn of each link that leads out of it.
      Trees.delete(drive.getParent());
    }
  }
}
