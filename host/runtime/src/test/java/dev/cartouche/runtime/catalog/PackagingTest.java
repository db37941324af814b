package dev.cartouche.runtime.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jars as build tools really leave them. Each plays, or is refused with its true cause. */
class PackagingTest {
  private static final String VERSIONED = "META-INF/versions/9/module-info.class";
  private static final String MANIFEST = "META-INF/MANIFEST.MF";

  @TempDir Path root;

  @Test
  void plainLibrariesWorkAsOnAClassPath() {
    TestJar whole =
        TestJar.of(
            Map.of(
                "Dice.java",
                    "package dice; public class Dice { public static String roll() { return Loaded.side(); } }",
                "Loaded.java",
                    "package dice; class Loaded { static String side() { return \"six\"; } }",
                "Roller.java",
                    "package dice; public class Roller implements Runnable { public void run() {} }",
                "Demo.java", "public class Demo {}"));
    TestJar extras =
        TestJar.empty()
            .file("dice/Loaded.class", whole.contentOf("dice/Loaded.class"))
            .file("sides.txt", "6");
    TestJar tidy = TestJar.empty().file("dice/Dice.class", whole.contentOf("dice/Dice.class"));
    whole
        .file("dice/Loaded.class", (byte[]) null)
        .file("META-INF/services/java.lang.Runnable", "# rollers\r\ndice.Roller\r\n")
        .file("META-INF/services/gone.Service", "gone.Provider")
        .file("META-INF/services/java.lang.Readable", "dice.Gone")
        .file("org/w3c/dom/Node.class", "a stale copy of the JDK's");
    String statements =
        """
        return dice.Dice.roll()
            + Class.forName("Demo").getName()
            + new String(dice.Dice.class.getResourceAsStream("/sides.txt").readAllBytes())
            + java.util.ServiceLoader.load(Main.class.getModule().addUses(Runnable.class).getLayer(), Runnable.class).stream().count()
            + Class.forName("org.w3c.dom.Node").getModule().getName();
        """;

    assertThat(
            play(
                TestJar.reporting(statements, "", tidy)
                    .file("META-INF/lib/library.jar", whole.bytes())
                    .file("META-INF/lib/extras-1.0.jar", extras.bytes())))
        .isEqualTo("sixDemo61java.xml");
  }

  @Test
  void aStrayClassAtTheTopOfTheCartridgeDoesNoHarm() {
    assertThat(play(TestJar.tame("game").file("Demo.class", "never loaded"))).isEqualTo("tame");
  }

  @Test
  void aResourceIsFoundWhateverItAndItsFolderAreCalled() {
    root = root.resolve("Zoë's 100% #1 folder!");
    String statements =
        "return new String(Main.class.getResourceAsStream(\"/a!/é +#%.txt\").readAllBytes());";

    assertThat(play(TestJar.reporting(statements, "", null).file("a!/é +#%.txt", "found")))
        .isEqualTo("found");
  }

  @Test
  void aMergedLibrarysDescriptorCountsOnlyInAMultiReleaseJar() {
    TestJar fat = TestJar.tame("game").file(VERSIONED, descriptorOfDice());

    assertThat(play(fat)).isEqualTo("tame");
    assertThat(problem(fat.file(MANIFEST, "Manifest-Version: 1.0\r\nMulti-Release: true\r\n")))
        .contains("multi-release", VERSIONED, "the module dice");
  }

  @Test
  void aDescriptorThatShadingDroppedIsCalledThat() {
    TestJar shaded =
        TestJar.tame("game")
            .file("module-info.class", (byte[]) null)
            .file(VERSIONED, descriptorOfDice());

    assertThat(problem(shaded)).contains("no module descriptor at its top", "maven-shade-plugin");
  }

  @Test
  void aMissingProviderOrModulesThatClashAreRefused() {
    TestJar clash =
        TestJar.probe("game", "1.0.0")
            .requiring("library")
            .file("library/Own.class", "in the library's package")
            .file("META-INF/lib/library.jar", TestJar.library("library", "1").bytes());

    assertThat(problem(clash)).contains("do not fit together", "package library");
    assertThat(
            problem(
                TestJar.tame("game").file("game/Main.class", (byte[]) null).file("game/a.txt", "")))
        .contains("The class game.Main");
  }

  @Test
  void aSignedJarPlaysUntilItIsChanged() throws Exception {
    Path keys = root.resolve("keys.p12");
    tool(
        "keytool",
        "-genkeypair",
        "-keyalg",
        "EC",
        "-dname",
        "CN=Test",
        "-alias",
        "test",
        "-keystore",
        keys,
        "-storepass",
        "for-a-test");
    Path file =
        TestJar.tame("game").file("level.txt", "one").writeTo(root.resolve("plugins/game.jar"));
    tool("jarsigner", "-keystore", keys, "-storepass", "for-a-test", file, "test");
    assertThat(report()).isEqualTo("tame");

    Files.writeString(root.resolve("level.txt"), "two");
    tool("jar", "uf", file, "-C", root, "level.txt");

    assertThat(Jar.inspect(file).problem())
        .contains("jarsigner signature", "level.txt", "sign it again");
    assertThat(
            problem(TestJar.tame("game").file("META-INF/lib/signed.jar", Files.readAllBytes(file))))
        .contains("Its library signed.jar has a jarsigner signature");
  }

  private static byte[] descriptorOfDice() {
    return TestJar.library("dice", "1").contentOf("module-info.class");
  }

  private String problem(TestJar jar) {
    return Jar.inspect(jar.writeTo(root.resolve("other.jar"))).problem();
  }

  private String play(TestJar jar) {
    jar.writeTo(root.resolve("plugins/game.jar"));
    return report();
  }

  private String report() {
    try (Bench bench = Bench.in(root).start("game")) {
      assertThat(bench.machine().failure()).isEmpty();
      return bench.value("report");
    }
  }

  private static void tool(String name, Object... arguments)
      throws IOException, InterruptedException {
    ProcessBuilder tool =
        new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", name).toString());
    for (Object argument : arguments) {
      tool.command().add(argument.toString());
    }
    Process process = tool.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(said).isZero();
  }
}
