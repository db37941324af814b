package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What Cartouche does for macOS' sake, as far as Linux can stand in for it. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc")
class MacOsIT {
  @TempDir private Path folder;

  @Test
  void librariesLoadFromCopiesAndNotFromTheDownload() throws Exception {
    Needs.gl();
    Path uname = Files.writeString(folder.resolve("uname"), "#!/bin/sh\necho Darwin\n");
    assertThat(uname.toFile().setExecutable(true)).isTrue();
    Launch mac =
        new Launch(folder)
            .with("PATH", folder + ":" + System.getenv("PATH"))
            .with("CARTOUCHE_NO_ARCHIVE", 1)
            // Only a Mac's Java knows -XstartOnFirstThread.
            .with(
                "JAVA_TOOL_OPTIONS", "-XX:+IgnoreUnrecognizedVMOptions -Djava.io.tmpdir=" + folder);

    try (Running host =
        mac.start("run", "--script", "-", "--plugins", folder, "--size", "360x640")) {
      host.send("shot shelf.png\ndump\n");
      Await.until("it has drawn", () -> Files.size(host.out()) > 0 || !host.process().isAlive());

      assertThat(Files.readAllLines(Path.of("/proc/" + host.process().pid() + "/maps")))
          .filteredOn(line -> line.matches(".*/lib(lwjgl|SDL3).*"))
          .anyMatch(line -> line.endsWith("libSDL3.so"))
          .allMatch(line -> line.contains(folder.toString()));
      assertThat(host.finish().exit()).isZero();
    }
  }

  @Test
  void nothingInsideTheApplicationChanges() throws Exception {
    Path app = folder.resolve("cartouche.app/Contents/app");
    Probe.write(app.resolve("plugins"));
    Probe.write(folder.resolve("new.jar"), "probe", "Probe", "1.1.0");
    // Java reads this variable after the launcher's options.
    Launch image = new Launch(folder).with("_JAVA_OPTIONS", "-Dcartouche.home=" + app);

    Result installed = image.run("install", "new.jar");
    Result removed = image.run("remove", "probe.jar");

    assertThat(installed.out()).contains(folder.resolve("data/plugins/probe-1.1.0.jar").toString());
    assertThat(removed.err()).contains("part of the application", "disable");
    assertThat(app.resolve("plugins").toFile().list()).containsExactly("probe.jar");
  }
}
