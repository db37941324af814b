package dev.cartouche.desktop.confine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.guest.Guest;
import dev.cartouche.runtime.store.Trees;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The process and the host's side of it. What the walls stop is in KernelWallIT. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux has these walls")
class LinuxConfinerTest {
  private final Walls walls = Walls.ofThisKernel();

  /** Echoes a byte, prints the names in its environment, and exits with the next byte. */
  static final class Child {
    private Child() {}

    public static void main(String[] arguments) throws IOException {
      System.out.write(System.in.read());
      System.out.flush();
      System.err.print(String.join("\n", System.getenv().keySet()));
      System.exit(System.in.read());
    }
  }

  @BeforeEach
  void needBothWalls() {
    assumeTrue(walls.missing().isEmpty(), "This kernel has no " + walls.missing());
  }

  @Test
  void theChildHasThreeStreamsAnExitStatusAndOnlyTheGivenEnvironment() throws Exception {
    Process child = startAndGreet();
    assertThat(child.isAlive()).isTrue();
    child.getOutputStream().write(7);
    child.getOutputStream().close();

    assertThat(child.waitFor()).isEqualTo(7);
    assertThat(child.getInputStream().read()).isEqualTo(-1);
    assertThat(new String(child.getErrorStream().readAllBytes(), UTF_8)).isEqualTo("GIVEN");
  }

  @Test
  void theChildInheritsNoOpenFile(@TempDir Path folder) throws Exception {
    Path secret = Files.createFile(folder.resolve("secret")).toRealPath();
    try (InputStream unused = new FileInputStream(secret.toFile())) {
      Process child = startAndGreet();
      try {
        assertThat(openFilesOf("self")).contains(secret);
        assertThat(openFilesOf(String.valueOf(child.pid()))).isNotEmpty().doesNotContain(secret);
      } finally {
        child.destroy();
      }
      assertThat(child.waitFor()).isEqualTo(128 + 9);
    }
  }

  @Test
  void noThreadOfTheHostStaysConfinedAndNorDoLaterChildren() throws Exception {
    List<String> free = restrictionsOf(Path.of("/proc/thread-self"));
    Process child = startAndGreet();
    try {
      assertThat(restrictionsOf(Path.of("/proc/" + child.pid()))).isNotEqualTo(free);
      // The thread that started it may still be ending.
      long deadline = System.nanoTime() + MINUTES.toNanos(1);
      while (!threads().allMatch(found -> found.isEmpty() || found.equals(free))) {
        assertThat(System.nanoTime() - deadline).as("a thread stays confined").isNegative();
        Thread.sleep(10);
      }
    } finally {
      child.destroy();
    }
    Process later = new ProcessBuilder("cat", "/proc/self/status").start();
    assertThat(later.inputReader(UTF_8).lines()).containsAll(free);
  }

  @Test
  void aStartThatFailsSaysWhyAndLeavesNoPipeOpen(@TempDir Path folder) throws IOException {
    List<String> absent = List.of(folder.resolve("java").toString());
    List<Path> before = openPipes();

    assertThatThrownBy(() -> new LinuxConfiner(walls).start(absent, Map.of(), List.of()))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith("posix_spawn: ");
    assertThat(openPipes()).isSubsetOf(before);
  }

  private Process startAndGreet() throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path classes = Guest.locationOf(Child.class);
    List<String> command =
        List.of(
            java.toString(), "-XX:-UsePerfData", "-cp", classes.toString(), Child.class.getName());
    Process child = new LinuxConfiner(walls).start(command, Map.of("GIVEN", "1"), List.of(classes));
    child.getOutputStream().write('!');
    child.getOutputStream().flush();
    assertThat(child.getInputStream().read()).isEqualTo('!');
    return child;
  }

  private static Stream<List<String>> threads() {
    return Trees.children(Path.of("/proc/self/task")).stream()
        .map(LinuxConfinerTest::restrictionsOf);
  }

  /** Empty for a thread that has ended. */
  private static List<String> restrictionsOf(Path task) {
    try {
      return Files.readAllLines(task.resolve("status")).stream()
          .filter(line -> line.startsWith("Seccomp") || line.startsWith("NoNewPrivs"))
          .toList();
    } catch (IOException ended) {
      return List.of();
    }
  }

  private static List<Path> openPipes() {
    return openFilesOf("self").stream()
        .filter(file -> file.toString().startsWith("pipe:"))
        .toList();
  }

  private static List<Path> openFilesOf(String process) {
    return Trees.children(Path.of("/proc", process, "fd")).stream()
        .map(LinuxConfinerTest::targetOf)
        .toList();
  }

  private static Path targetOf(Path descriptor) {
    try {
      return Files.readSymbolicLink(descriptor);
    } catch (IOException closedMeanwhile) {
      return descriptor;
    }
  }
}
