package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.text.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a player is told of a cartridge's access, and asked. */
class TrustIT {
  private static final Result QUIET = new Result(0, "", "");

  @TempDir private Path folder;

  @BeforeEach
  void stock() throws Exception {
    Probe.write(folder.resolve("plugins"));
  }

  @Test
  void aScriptMeetsTheQuestionOnlyIfItAsksTo() throws Exception {
    Files.copy(Launch.KNOT, folder.resolve("plugins/z.jar"));
    assertThat(run("tap cartridge-probe", "expect given")).isEqualTo(QUIET);

    Result asked =
        ask(
            "tap cartridge-knot",
            "tap exit",
            "tap cartridge-probe",
            "expect trust-card your files",
            "expect trust-card by Ann",
            "key enter",
            "tap cartridge-probe",
            "tap trust-allow",
            "expect given");
    assertThat(asked).isEqualTo(QUIET);

    Result revoked =
        ask(
            "tap cartridge-probe",
            "key f1",
            "tap host-shelf",
            "tap manage",
            "expect jar-0 Full access",
            "expect jar-1 Sandboxed",
            "expect jar-1 MIT",
            "expect jar-1 The Cartouche authors",
            "tap revoke-probe",
            "expect jar-0 It asks before it starts",
            "tap back",
            "tap cartridge-probe",
            "expect trust-card");
    assertThat(revoked).isEqualTo(QUIET);
  }

  @Test
  void aWindowWaitsForTheAnswer() throws Exception {
    Needs.window();
    Path log = folder.resolve("data/logs/cartouche.log");
    try (Screen screen = new Screen(folder, "360x640");
        Running window = screen.launch(folder).start("play", "probe", "--plugins", "plugins")) {
      screen.focus(window.process());
      Await.until(
          "the card is shown",
          () -> Files.exists(log) && Files.readString(log).contains("Asking whether probe"));
      assertThat(Files.readString(log)).doesNotContain("Starting probe", "first frame");

      // The first press only shows the focus.
      screen.xdotool("key", "Down", "Down", "Return");

      Await.until("it plays", () -> Files.readString(log).contains("first frame of probe"));
      window.process().toHandle().destroy();
      assertThat(window.finish().err()).isEmpty();
    }
    assertThat(ask("tap cartridge-probe", "expect given")).isEqualTo(QUIET);
  }

  @Test
  void infoSaysWhatACartridgeIsAndCanReach() throws Exception {
    Map<String, Object> knot = info(Launch.KNOT);
    assertThat(knot.keySet())
        .containsExactly(
            "id",
            "name",
            "version",
            "authors",
            "license",
            "sha256",
            "access",
            "needs",
            "publisher",
            "fingerprint",
            "source");
    assertThat(knot)
        .containsEntry("authors", List.of("The Cartouche authors"))
        .containsEntry("license", "MIT")
        .containsEntry("sha256", Archives.sha256(Launch.KNOT))
        .containsEntry("access", "sandboxed")
        .containsEntry("needs", List.of());

    assertThat(command("disable", "probe").exit()).isZero();
    assertThat(info("probe")).containsEntry("access", "full");
    assertThat(info("probe").get("needs")).asString().contains("your files");
    assertThat(command("info", "probe").out()).contains("probe.Probe", "java.io.File", "asks");
    assertThat(command("info", "missing").exit()).isOne();
  }

  @Test
  void installSpeaksOfRightsOnlyWhereItIsTrue() throws Exception {
    Result sandboxed = command("install", Launch.KNOT);
    assertThat(sandboxed.out()).contains("Knot Master 3D is sandboxed.");
    assertThat(sandboxed.err()).isEmpty();

    Result full = command("install", "plugins/probe.jar");
    assertThat(full.out()).contains("Probe needs full access", "your files");
    assertThat(full.err()).contains("runs with your rights");
  }

  private Map<String, Object> info(Object game) throws Exception {
    return Json.read(
        new Launch(folder)
            .run("info", game, "--json", "--plugins", "plugins")
            .out()
            .getBytes(UTF_8));
  }

  private Result command(String name, Object argument) throws Exception {
    return new Launch(folder).run(name, argument, "--plugins", "plugins");
  }

  private Result run(String... script) throws Exception {
    return new Launch(folder).reading(script).run("run", "--script", "-", "--plugins", "plugins");
  }

  private Result ask(String... script) throws Exception {
    return new Launch(folder)
        .reading(script)
        .run("run", "--ask", "--script", "-", "--plugins", "plugins");
  }
}
