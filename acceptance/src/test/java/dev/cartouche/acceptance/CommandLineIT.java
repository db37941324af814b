package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real launcher and host, with a small cartridge in the folder {@code jars}. */
class CommandLineIT {
  @TempDir private Path folder;
  private Launch cartouche;

  @BeforeEach
  void putProbeOnShelf() throws IOException {
    Probe.write(folder.resolve("jars"));
    cartouche = new Launch(folder);
  }

  @Test
  void helpAndVersionAreResults() throws Exception {
    assertThat(succeeds("--help")).contains("play", "run", "list", "tool", "--plugins");
    assertThat(succeeds("run", "--help")).contains("--script", "--data", "expect ID");
    assertThat(succeeds("--version")).matches("cartouche \\d+\\.\\d+\\.\\d+\\R");
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lsit                                    | 2 | no command 'lsit'
          list --jsno                             | 2 | --jsno
          play                                    | 2 | ID
          run probe                               | 2 | --script
          --size 0x0 list                         | 2 | such as 540x960
          list --quality ultra                    | 2 | low, medium, high or auto
          play probe --level 0                    | 2 | from 1
          run --script - --level 2                | 2 | ID of a game
          play prob --plugins jars                | 1 | try probe
          run --script none.txt                   | 1 | none.txt: no such file
          --plugins jars run probe x --script -   | 1 | no such file
          run --script - --audio jars             | 1 | Cannot record sound
          --data jars/probe.jar                   | 1 | is a file
          """)
  void aMistakeGetsOneSentence(String arguments, int exit, String cause) throws Exception {
    Result result = cartouche.run((Object[]) arguments.split(" "));

    assertThat(result.err()).startsWith("cartouche: ").contains(cause).hasLineCount(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.exit()).isEqualTo(exit);
  }

  @Test
  void listLooksBesideTheLauncherAndInTheDataFolder() throws Exception {
    Probe.write(folder.resolve("data/plugins"));

    assertThat(succeeds("list"))
        .containsPattern("(?m)^knot +Knot Master 3D .* ready")
        .contains("probe.jar")
        .doesNotContain("README");
    assertThat(succeeds("list", "--data", "elsewhere")).contains("knot").doesNotContain("probe");
    assertThat(succeeds("--plugins", "jars", "list")).hasLineCount(1);
  }

  @Test
  void listAccountsForEveryJar() throws Exception {
    Probe.write(folder.resolve("jars/new.jar"), "probe", "Sonde", "1.1.0");
    Files.writeString(folder.resolve("jars/torn.jar"), "PK");

    assertThat(succeeds("list", "--json", "--plugins", "jars"))
        .startsWith(
            """
            [{"id":"probe","name":"Sonde","version":"1.1.0","state":"ready","file":"new.jar",\
            "reason":""},{"id":"probe","name":"Probe","version":"1.0.0","state":"superseded",\
            """)
        .containsPattern("\"state\":\"refused\",\"file\":\"torn.jar\",\"reason\":\"\\w.*\"}]\\R$");
  }

  @Test
  @EnabledOnOs(
      value = {OS.LINUX, OS.MAC},
      disabledReason = "needs control characters in a file name")
  void aJarCannotWriteToTheTerminal() throws Exception {
    Probe.write(
        folder.resolve("jars/a\u001b[2J\nb.jar"),
        "sly",
        "\\u001b]0;x\\u0007\\u009b\\u202e",
        "1.0.0");

    for (String text :
        new String[] {
          succeeds("list", "--plugins", "jars"), succeeds("list", "--plugins", "jars", "--json")
        }) {
      assertThat(text).contains("sly").doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\n]]|\nb.jar");
    }
  }

  @Test
  void runTakesAJarAndPassesOnTheLevelSeedSizeAndFile() throws Exception {
    Files.writeString(folder.resolve("@puzzle"), "--help");
    Files.writeString(folder.resolve("script"), "\ufeffdump\r\n");

    assertThat(
            succeeds(
                "--size=400x700",
                "run",
                "jars/probe.jar",
                "@puzzle",
                "--script",
                "script",
                "--level",
                3,
                "--seed",
                -5))
        .contains("seed -5 level 3 file @puzzle", "\"w\":400,\"h\":700")
        .hasLineCount(1);
  }

  @Test
  void runAnswersEachLineBeforeReadingTheNext() throws Exception {
    try (Running run = cartouche.start("run", "--script", "-", "--plugins", "jars", "--seed", 9)) {
      run.send("dump\n");
      Await.until(
          "the shelf is dumped", () -> Files.readString(run.out()).contains("cartridge-probe"));
      run.send(
          "tap cartridge-probe\nwait 1\nexpect given seed 9\nkey t\nexpect notice thrown on request\nexpect nothing\n");

      Result result = run.finish();
      assertThat(result.err()).contains("line 7", "nothing").hasLineCount(1);
      assertThat(result.exit()).isOne();
    }
  }

  @Test
  void aGameThatDiesEndsTheRunAndLeavesItsTraceInTheLog() throws Exception {
    Result result =
        cartouche
            .reading("key l", "key t")
            .run("run", "probe", "--script", "-", "--plugins", "jars");

    assertThat(result.exit()).isOne();
    assertThat(result.err()).contains("thrown on request").hasLineCount(1);
    assertThat(Files.readString(folder.resolve("data/logs/cartouche.log")))
        .contains("a game’s words", "Probe.keyDown");
  }

  @Test
  void aToolGetsItsArgumentsUntouchedAndSetsTheExitCode() throws Exception {
    Result result =
        cartouche.run(
            "--plugins", "jars", "tool", "probe", "--help", "--", "--data", "a b", "", "@jars");

    assertThat(result).isEqualTo(new Result(6, "--help|--|--data|a b||@jars", ""));
  }

  @Test
  void aToolCannotReverseTheTerminalsText() throws Exception {
    assumeTrue(
        "UTF-8".equals(System.getProperty("sun.jnu.encoding")), "The test cannot pass the mark.");
    Result result = cartouche.run("--plugins", "jars", "tool", "probe", "a\u202Eb\033[1m");

    assertThat(result.out()).isEqualTo("a\\u202eb\033[1m");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux names files by the locale")
  void accentsSurviveAnAsciiLocale() throws Exception {
    assumeTrue(
        "UTF-8".equals(System.getProperty("sun.jnu.encoding")), "The test cannot name the files.");
    Probe.write(folder.resolve("mes jeux é/nœud.jar"), "probe", "Nœud", "1.0.0");
    Files.writeString(folder.resolve("été.txt"), "");
    cartouche
        .with("LC_ALL", "C")
        .with("LANG", "C")
        .with("CARTOUCHE_DATA", "données")
        .reading("dump");

    assertThat(succeeds("list", "--plugins", "mes jeux é")).contains("Nœud", "nœud.jar");
    assertThat(succeeds("run", "probe", "été.txt", "--script", "-", "--plugins", "mes jeux é"))
        .contains("file été.txt");
  }

  private String succeeds(Object... arguments) throws Exception {
    Result result = cartouche.run(arguments);
    assertThat(result.err()).isEmpty();
    assertThat(result.exit()).isZero();
    return result.out();
  }
}
