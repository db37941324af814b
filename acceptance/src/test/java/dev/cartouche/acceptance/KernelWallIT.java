package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.desktop.confine.LinuxConfiner;
import dev.cartouche.desktop.confine.Walls;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.process.Confinement;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.process.GuestProcess;
import dev.cartouche.runtime.process.Guests;
import dev.cartouche.runtime.process.Patience;
import dev.cartouche.runtime.process.ProcessLink;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Trees;
import dev.cartouche.spi.Region;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The second wall, with the first left out: these tests confine a guest that has full access, which
 * the product never does. Its cartridge touches only what the test has made.
 */
@EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux has these walls")
class KernelWallIT {
  /** Using the JDK's own files, which no wall may stop. */
  private static final String ORDINARY = "ordinary";

  @TempDir private static Path jars;
  @TempDir private Path folder;

  private final Walls kernel = Walls.ofThisKernel();

  @BeforeAll
  static void build() throws IOException {
    Probe.writeTrespasser(jars.resolve("trespasser.jar"));
  }

  @Test
  void everyAttemptWorksUnconfined() throws Exception {
    assertThat(whatWorks(Confinement.NONE))
        .containsExactly(
            ORDINARY,
            "environment",
            "read",
            "list",
            "write",
            "create",
            "delete",
            "mode",
            "date",
            "tcp",
            "udp",
            "unix",
            "program",
            "java",
            "signal");
  }

  @Test
  void noAttemptWorksConfined() throws Exception {
    needBothWalls();

    assertThat(whatWorks(Confinement.ofThisHost())).containsExactly(ORDINARY);
    assertThat(folder.resolve("target/secret")).hasContent("secret");
    assertThat(folder.resolve("target").toFile().list()).containsOnly("secret", "doomed", "socket");
  }

  @Test
  void seccompAloneLeavesOnlyReading() throws Exception {
    assumeTrue(kernel.seccomp(), "This kernel has no " + kernel.missing());

    assertThat(whatWorks(within(0, true))).containsExactly(ORDINARY, "read", "list");
  }

  /** These are the versions that added a right. */
  @Tag("soak")
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 9, 10})
  void landlockAloneStopsWhatItsVersionCan(int abi) throws Exception {
    assumeTrue(kernel.landlockAbi() >= abi, "This kernel has no Landlock of ABI " + abi + ".");
    List<String> left = new ArrayList<>(List.of(ORDINARY, "mode", "java"));
    left.addAll(abi < 4 ? List.of("tcp") : List.of());
    left.addAll(abi < 9 ? List.of("unix") : List.of());
    left.addAll(abi < 10 ? List.of("udp") : List.of());

    assertThat(whatWorks(within(abi, false))).containsExactlyInAnyOrderElementsOf(left);
  }

  @Tag("soak")
  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void theHostConfinesASandboxedGameAndNotOneWithFullAccess(int release) throws Exception {
    needBothWalls();
    Launch launch =
        new Launch(folder)
            .with("JAVA_HOME", Jdks.need(release))
            .with("PASSWORD", "secret")
            .with("MALLOC_ARENA_MAX", 2)
            .properties("user.language=tr");

    assertThat(factsOfGuest(launch, Launch.KNOT))
        .contains("NoNewPrivs:\t1", "Seccomp:\t2", "MALLOC_ARENA_MAX=2", "-Duser.language=tr")
        .doesNotContain("PASSWORD", "JAVA_TOOL_OPTIONS");
    assertThat(factsOfGuest(launch, jars.resolve("trespasser.jar"))).contains("PASSWORD=secret");
  }

  /** A file in the cache's place sends the copy to a temporary folder. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGameLoadsThoughTheCacheWentWhileTheSpareWaited(boolean blocked) throws Exception {
    needBothWalls();
    Folders folders = new Folders(folder, List.of());
    Guests guests = new Guests(folders, Diagnostics.NONE);
    guests.startSpare();
    Trees.delete(folders.cache());
    if (blocked) {
      Files.createFile(folders.cache());
    }

    GameLink link =
        guests.connect(Jar.inspect(Launch.KNOT), new Patience.OfScript(), new Unheard());
    try {
      assertThat(link.poll()).isInstanceOf(Reply.Loading.class);
      assertThat(link.poll()).isInstanceOf(Reply.Loaded.class);
    } finally {
      link.close();
    }
  }

  @Test
  void aDebuggerCanReachASandboxedGuest() throws Exception {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, loopback)) {
      port = free.getLocalPort();
    }
    Diagnostics debugged = new Diagnostics(line -> {}, OptionalInt.of(port));
    Folders folders = new Folders(folder, List.of());
    Sandbox.verdictOf(Jar.inspect(Launch.KNOT), folders);
    GuestProcess guest =
        new GuestProcess(
            debugged,
            GuestProcess.Kind.SANDBOXED,
            Confinement.ofThisHost(),
            PrivateCopy.homes(folders));
    byte[] greeting = "JDWP-Handshake".getBytes(UTF_8);

    try (Playthrough game = new Playthrough(guest, Launch.KNOT, folder, 0, 0)) {
      assertThat(game.step(1).end()).isEmpty();
      try (Socket debugger = new Socket(loopback, port)) {
        debugger.getOutputStream().write(greeting);
        assertThat(debugger.getInputStream().readNBytes(greeting.length)).isEqualTo(greeting);
      }
    }
  }

  @Test
  void doctorNamesTheWalls() throws Exception {
    needBothWalls();

    assertThat(new Launch(folder).run("doctor").out())
        .containsPattern(
            "ok +Sandbox +the list of JDK members, Landlock \\(ABI \\d+\\), seccomp\n");
  }

  @Test
  void withoutTheNativeLibraryAGamePlaysAndTheLogAndDoctorSayWhatIsMissing() throws Exception {
    Path damaged = Files.writeString(folder.resolve("liblwjgl.so"), "not a library".repeat(99));
    Launch launch = new Launch(folder).properties("org.lwjgl.libname=" + damaged);

    Result run = launch.reading("expect play Play").run("run", "knot", "--script", "-");

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(folder.resolve("data/logs/cartouche.log"))
        .content()
        .contains("without the kernel's wall");
    assertThat(launch.run("doctor").out()).containsPattern("warning +Sandbox .*Missing: Landlock");
  }

  private static final class Unheard implements ProcessLink.Outcome {
    @Override
    public void worked(Path privateCopy) {}

    @Override
    public void died(String cause, String notice) {}
  }

  private void needBothWalls() {
    assumeTrue(kernel.missing().isEmpty(), "This kernel has no " + kernel.missing());
  }

  private static Confinement within(int landlockAbi, boolean seccomp) {
    return new Confinement(new LinuxConfiner(new Walls(landlockAbi, seccomp, List.of())));
  }

  private List<String> whatWorks(Confinement confinement) throws Exception {
    Path target = Files.createDirectory(folder.resolve("target"));
    Files.writeString(target.resolve("secret"), "secret");
    Files.createFile(target.resolve("doomed"));
    Path data = folder.resolve("data");
    List<Path> copies = PrivateCopy.homes(new Folders(data, List.of()));
    InetAddress loopback = InetAddress.getLoopbackAddress();
    Process bystander = new ProcessBuilder("cat").start();
    try (ServerSocket tcp = new ServerSocket(0, 1, loopback);
        DatagramSocket udp = new DatagramSocket(0, loopback);
        ServerSocketChannel unix = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        Playthrough game =
            new Playthrough(
                new GuestProcess(
                    Diagnostics.NONE, GuestProcess.Kind.FULL_ACCESS, confinement, copies),
                jars.resolve("trespasser.jar"),
                data,
                0,
                0)) {
      unix.bind(UnixDomainSocketAddress.of(target.resolve("socket")));
      String targets =
          target + "\n" + tcp.getLocalPort() + "\n" + udp.getLocalPort() + "\n" + bystander.pid();
      var outcome = game.step(1, new Input.File("targets.txt", targets.getBytes(UTF_8)));
      assertThat(outcome.end()).isEmpty();
      return outcome.regions().all().stream().map(Region::id).toList();
    } finally {
      bystander.destroyForcibly();
    }
  }

  /** What the kernel says of a playing guest: its status, environment and command. */
  private static String factsOfGuest(Launch launch, Path jar) throws Exception {
    try (Running host = launch.start("run", jar, "--script", "-")) {
      host.send("dump\n");
      Await.until("the game has drawn", () -> Files.readString(host.out()).contains("}"));
      ProcessHandle guest =
          host.process()
              .children()
              .filter(child -> child.info().commandLine().orElse("").contains("guest.Guest"))
              .findFirst()
              .orElseThrow();
      StringBuilder facts = new StringBuilder();
      for (String file : List.of("status", "environ", "cmdline")) {
        facts.append(new String(Files.readAllBytes(Path.of("/proc/" + guest.pid(), file)), UTF_8));
      }
      return facts.toString();
    }
  }
}
