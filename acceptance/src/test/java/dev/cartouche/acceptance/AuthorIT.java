package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Running;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An author who has the distribution and Maven, and no checkout. */
@Tag("soak")
class AuthorIT {
  private static final int BANNER = 0x5a1220;

  @TempDir Path work;

  @Test
  void theSameSourceGivesTheSameJar() throws Exception {
    Project project = Project.create(work, "tiles");
    Path jar = project.folder().resolve("target/tiles.jar");
    project.maven("package");
    Path first = Files.copy(jar, work.resolve("first.jar"));

    project.maven("package");
    assertThat(jar).hasSameBinaryContentAs(first);
    project.maven("clean");
    project.maven("package");
    assertThat(jar).hasSameBinaryContentAs(first);
  }

  @Test
  void aProjectOfTheFirstReleaseBuildsAndItsLibrariesDoNotMeetTheTestKits() throws Exception {
    Project project = Project.create(work, "tiles");
    project.edit("pom.xml", "<cartouche.version>" + Project.VERSION, "<cartouche.version>1.0.0");
    String dependency =
        "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>";
    project.edit(
        "pom.xml",
        "<dependencies>",
        "<dependencies>"
            + dependency.formatted("de.javagl", "jgltf-model", "2.0.4")
            + dependency.formatted("org.ow2.asm", "asm", "5.0.3"));
    // A class of the author's stands in for another JOrbis.
    Path jorbis = project.folder().resolve("src/test/java/com/jcraft/jorbis/Info.java");
    Files.createDirectories(jorbis.getParent());
    Files.writeString(jorbis, "package com.jcraft.jorbis; public class Info {}");

    project.maven("verify");

    assertThat(project.folder().resolve("target/failsafe-reports/games.tiles.TilesIT.txt"))
        .content()
        .containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0, Skipped: 0");
    assertThat(project.folder().resolve("target/classes/META-INF/lib/jackson-core-2.13.1.jar"))
        .exists();
  }

  @Test
  void devKeepsTheOldBuildThroughAnErrorThenSwapsAtTheSamePosition() throws Exception {
    Needs.window();
    Project project = Project.create(work, "tiles");
    String game = "src/main/java/games/tiles/TilesGame.java";
    String opening = "Data saved = console.save().read();";
    int port = freePort();
    try (Screen screen = new Screen(work, "360x640");
        Running dev =
            project
                .cartouche(screen.launch(work))
                .start("dev", "tiles", "--size", "360x640", "--debug", port)) {
      screen.focus(dev.process());
      Path log = work.resolve("data/logs/cartouche.log");
      Await.until(
          "the game is on screen",
          () -> Files.exists(log) && Files.readString(log).contains("first frame of tiles"));
      screen.xdotool("key", "Return");
      awaitSave("\"moves\":1");
      assertThat(debuggerHandshake(port)).isEqualTo("JDWP-Handshake");
      // Another child may be decoding the cover.
      Set<ProcessHandle> first =
          dev.process()
              .children()
              .filter(child -> child.info().commandLine().orElse("").contains("jdwp"))
              .collect(Collectors.toSet());

      project.edit(game, opening, opening + " mistake();");
      Await.until("the error is in the window", () -> showsBanner(screen));
      assertThat(Files.readString(dev.err())).containsPattern("TilesGame.java:\\d+: cannot find");
      screen.xdotool("key", "Right", "Return");
      awaitSave("\"moves\":2|\"level\":2");
      assertThat(first).isNotEmpty().allMatch(ProcessHandle::isAlive);
      String position = save().replaceFirst(".*\"dark\":(\\d+).*", "$1");

      project.edit(game, "mistake();", "System.out.println(\"resumed \" + saved);");
      Await.until("the new build runs", () -> Files.readString(dev.err()).contains("resumed"));
      assertThat(Files.readString(dev.err())).contains("resumed {dark=" + position + ",");
      assertThat(first).noneMatch(ProcessHandle::isAlive);
      Await.until("the error has gone", () -> !showsBanner(screen));
    }
  }

  private static boolean showsBanner(Screen screen) {
    return screen.look().rgb(300, 20) == BANNER;
  }

  private void awaitSave(String pattern) throws Exception {
    Await.until("the save has " + pattern, () -> save().matches(".*(" + pattern + ").*"));
  }

  private String save() throws IOException {
    Path file = work.resolve("data/saves/tiles.json");
    return Files.exists(file) ? Files.readString(file).replaceAll("\\s", "") : "";
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private static String debuggerHandshake(int port) throws IOException {
    byte[] greeting = "JDWP-Handshake".getBytes(US_ASCII);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.setSoTimeout((int) Await.PATIENCE.toMillis());
      socket.getOutputStream().write(greeting);
      return new String(socket.getInputStream().readNBytes(greeting.length), US_ASCII);
    }
  }
}
