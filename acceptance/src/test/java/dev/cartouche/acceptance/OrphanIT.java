package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "there the launcher is not the host's process")
class OrphanIT {
  @TempDir private Path folder;

  @Test
  void aSpinningGuestDiesWithAKilledHost() throws Exception {
    Probe.write(folder);
    Path spinning = folder.resolve("spinning");
    Launch launch = new Launch(folder).with("PROBE_SPINNING", spinning);

    try (Running host = launch.start("run", "probe", "--script", "-", "--plugins", folder)) {
      host.send("key s\n");
      Await.until("the game spins", () -> Files.exists(spinning));
      killAndAwaitGuests(host.process());
    }
  }

  @Test
  void theSpareGuestDiesWithAKilledWindow() throws Exception {
    Needs.window();

    try (Screen screen = new Screen(folder, "540x960");
        Running host = screen.launch(folder).start()) {
      screen.focus(host.process());
      Await.until(
          "a spare guest starts", () -> host.process().children().anyMatch(OrphanIT::isSpare));
      killAndAwaitGuests(host.process());
    }
  }

  private static void killAndAwaitGuests(Process host) throws Exception {
    List<ProcessHandle> guests = host.descendants().toList();
    assertThat(guests).anyMatch(OrphanIT::isJava);
    try {
      // Through the handle, which sends SIGKILL and leaves the host's own streams open.
      host.toHandle().destroyForcibly();
      Await.until("the guests are gone", () -> guests.stream().noneMatch(OrphanIT::isRunning));
    } finally {
      guests.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static boolean isSpare(ProcessHandle process) {
    return process.info().commandLine().orElse("").contains("cartouche.spare=true");
  }

  private static boolean isJava(ProcessHandle process) {
    return process.info().command().orElse("").endsWith("java");
  }

  /** In a container nothing may collect a dead orphan, which then still counts as alive. */
  private static boolean isRunning(ProcessHandle process) {
    try {
      return !Files.readString(Path.of("/proc/" + process.pid() + "/stat")).contains(") Z ");
    } catch (IOException goneOrNotLinux) {
      return process.isAlive();
    }
  }
}
