package dev.cartouche.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.save.ClaimedSaves;
import dev.cartouche.core.save.SaveSlot;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import dev.cartouche.spi.Data;
import java.io.BufferedReader;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a host and its guest in the middle of play. */
class KillTest {
  /** The promise holds while a write, even a cold one on a busy disk, is quicker than a move. */
  private static final int PACE_MILLIS = 800;

  @TempDir Path root;

  /** A host that plays at a human pace, and prints each move once the game has made it. */
  public static final class Victim {
    public static void main(String[] arguments) {
      Bench bench = Bench.in(Path.of(arguments[0])).start("probe");
      while (true) {
        // Not through a script, whose end would wait for the save.
        bench.machine().input(new Input.Point(Input.Phase.DOWN, Input.Tip.LEFT, 0, 5, 5));
        bench.machine().input(new Input.Point(Input.Phase.UP, Input.Tip.LEFT, 0, 5, 5));
        System.out.println(bench.value("count"));
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PACE_MILLIS));
      }
    }

    private Victim() {}
  }

  @Test
  void aFewTimes() throws Exception {
    killAtRandom(3);
  }

  @Test
  @Tag("soak")
  void twoHundredTimes() throws Exception {
    killAtRandom(200);
  }

  private void killAtRandom(int times) throws Exception {
    TestJar.probe("probe", "1.0.0").writeTo(root.resolve("plugins/probe.jar"));
    Random random = new Random(times);
    for (int kill = 0; kill < times; kill++) {
      int lastMove = playUntilKilled(random);

      List<String> told = new ArrayList<>();
      try (SaveSlot save =
          new SaveSlot(
              new ClaimedSaves(new DiskStorage(Bench.foldersIn(root), told::add), "probe"),
              told::add)) {
        Data document = save.open(1).document();
        // A move can be made and saved in the instant before it would have been printed.
        assertThat(document.integer("count", 0)).isBetween(lastMove - 1, lastMove + 1);
      }
      assertThat(told).isEmpty();
    }
  }

  private int playUntilKilled(Random random) throws Exception {
    String java =
        System.getProperty("java.home") + File.separator + "bin" + File.separator + "java";
    Process host =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName(),
                root.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader moves = host.inputReader(StandardCharsets.UTF_8)) {
      moves.readLine();
      List<ProcessHandle> victims = new ArrayList<>(host.children().toList());
      victims.add(host.toHandle());
      Collections.shuffle(victims, random);
      String last = moves.readLine();
      // Half the kills come within the few milliseconds that a save takes.
      LockSupport.parkNanos(
          random.nextInt(random.nextBoolean() ? 4_000_000 : (PACE_MILLIS + 20) * 1_000_000));
      victims.forEach(ProcessHandle::destroyForcibly);
      host.waitFor();
      return Integer.parseInt(moves.lines().reduce(last, (earlier, later) -> later));
    } finally {
      host.destroyForcibly();
    }
  }
}
