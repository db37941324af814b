package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.machine.Machine;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.script.PlayerActions;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.shelf.HostScreens;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starts and stops a real game again and again in one host, which must not grow. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "handles are counted through /proc")
class EnduranceIT {
  private static final int WARM_UP = 2;

  /** Less than one game's music and textures. */
  private static final long HEAP_SLACK = 6 << 20;

  /** Everything that is counted exactly. */
  private record Census(
      long threads, long handles, long processes, int gpuObjects, long dataBytes) {
    /** Not equality, since the earlier count may have caught a thread or a pipe on its way out. */
    boolean isWithin(Census earlier) {
      return threads <= earlier.threads
          && handles <= earlier.handles
          && processes <= earlier.processes
          && gpuObjects <= earlier.gpuObjects
          && dataBytes <= earlier.dataBytes;
    }
  }

  @TempDir private Path folder;

  @Test
  void aFewStartsAndStops() throws Exception {
    startAndStop(2);
  }

  @Test
  @Tag("soak")
  void twoHundredStartsAndStops() throws Exception {
    startAndStop(200);
  }

  private void startAndStop(int times) throws Exception {
    Needs.gl();
    Path plugins = Files.createDirectory(folder.resolve("plugins")).toRealPath();
    Files.copy(Launch.KNOT, plugins.resolve("knot.jar"));
    Library library =
        Library.open(new Folders(folder.resolve("data"), List.of(plugins)), message -> {});
    SoundLog soundLog = new SoundLog(null);
    try (GlSurface surface = GlSurface.offscreen();
        Renderer renderer = surface.renderer(Quality.LOW);
        Machine machine =
            new MachineSetup(
                    library, Timing.SCRIPT, 360, 640, HostScreens.windowless(), soundLog, soundLog)
                .open()) {
      PlayerActions actions = new PlayerActions(machine, () -> {});
      Census before = null;
      long heapBefore = 0;
      for (int round = 0; round < WARM_UP + times; round++) {
        if (round == WARM_UP) {
          before = census(machine, renderer);
          heapBefore = liveHeap();
        }
        actions.tap("cartridge-knot", false);
        renderer.capture(machine.picture(), 360, 640);
        assertThat(handles())
            .as("handles on the plugins folder")
            .noneMatch(file -> file.startsWith(plugins));
        actions.tap("exit", false);
        renderer.capture(machine.picture(), 360, 640);
      }

      Census expected = before;
      Await.until(
          "the host is back to " + expected + " from " + census(machine, renderer),
          () -> census(machine, renderer).isWithin(expected));
      assertThat(liveHeap()).isLessThan(heapBefore + HEAP_SLACK);
    }
  }

  private Census census(Machine machine, Renderer renderer) throws IOException {
    // The renderer lets an unused mesh or texture lie for a few frames.
    for (int frame = 0; frame < 8; frame++) {
      renderer.capture(machine.picture(), 360, 640);
    }
    try (Stream<Path> files = Files.walk(folder.resolve("data"))) {
      return new Census(
          // Pools, whose threads come and go with the clock, are left out.
          Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> !thread.getName().matches(".*(reaper|ForkJoin|surefire).*"))
              .count(),
          handles().size(),
          ProcessHandle.current().children().count(),
          renderer.statistics().gpuObjects(),
          files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum());
    }
  }

  private static List<Path> handles() throws IOException {
    List<Path> open = new ArrayList<>();
    try (Stream<Path> links = Files.list(Path.of("/proc/self/fd"))) {
      for (Path link : links.toList()) {
        try {
          open.add(Files.readSymbolicLink(link));
        } catch (NoSuchFileException closedMeanwhile) {
          // Another thread's, and no longer open.
        }
      }
    }
    return open;
  }

  static long liveHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
