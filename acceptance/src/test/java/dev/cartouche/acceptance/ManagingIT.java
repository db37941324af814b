package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.JarSigner;
import dev.cartouche.runtime.signing.PublisherKey;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installing and managing cartridges, from the command line and from the Manage screen. */
class ManagingIT {
  @TempDir private Path folder;

  @Test
  void fromTheCommandLine() throws Exception {
    Probe.write(folder.resolve("old.jar"), "probe", "Pro\\u001b[2Jbe", "1.0.0");
    Probe.write(folder.resolve("new (1).JAR"), "probe", "Probe", "1.1.0");
    Files.writeString(folder.resolve("page.jar"), "<html>");

    Result first = run("install", "old.jar", "page.jar");
    assertThat(first.exit()).isEqualTo(1);
    assertThat(first.out()).startsWith("Installed Pro").doesNotContain("\033");
    assertThat(first.err())
        .contains("page.jar was not installed", "Download it again")
        .containsOnlyOnce("your rights");
    assertThat(run("install", "new (1).JAR"))
        .matches(result -> result.exit() == 0 && result.err().isEmpty())
        .extracting(Result::out)
        .asString()
        .matches(
            "Installed Probe 1.1.0. It is .+plugins.probe-1.1.0.jar.\\RProbe needs full access.+\\R");

    assertThat(run("rollback", "probe").out()).startsWith("Rolled back from 1.1.0");
    assertThat(run("disable", "probe").exit()).isZero();
    assertThat(run("list", "--json").out())
        .contains(
            "\"version\":\"1.0.0\",\"state\":\"disabled\"",
            "\"version\":\"1.1.0\",\"state\":\"superseded\"");
    assertThat(run("enable", "probe").out()).endsWith(" 1.0.0.\n");
    assertThat(run("remove", "probe").out()).contains("save is kept");
    assertThat(folder.resolve("plugins")).isEmptyDirectory();
    assertThat(run("remove", "probe").exit()).isEqualTo(1);
  }

  @Test
  void fromTheManageScreen() throws Exception {
    Probe.write(folder.resolve("plugins/a.jar"), "probe", "Probe", "1.0.0");
    Probe.write(folder.resolve("update.jar"), "probe", "Probe", "2.0.0");
    Files.writeString(folder.resolve("plugins/z.jar"), "<html>");

    Result result =
        new Launch(folder)
            .reading(
                "tap refusals",
                "expect jar-0 " + Archives.sha256(folder.resolve("plugins/a.jar")),
                "expect jar-1 Download it again",
                "tap jar-1.remove",
                "tap confirm",
                "tap install",
                "expect notice drop its jar",
                "drop update.jar",
                "expect jar-0 superseded",
                "tap rollback-probe",
                "expect jar-0 ready",
                "dump",
                "tap disable-probe",
                "expect jar-0 disabled",
                "tap enable-probe",
                "tap back",
                "expect cartridge-probe 1.0.0",
                "tap manage",
                "tap jar-1.enable",
                "tap remove-probe",
                "tap cancel",
                "tap back",
                "expect cartridge-probe 2.0.0")
            .run("run", "--script", "-", "--plugins", "plugins");

    assertThat(result.err()).isEmpty();
    assertThat(result.exit()).isZero();
    assertThat(result.out())
        .as("with nothing earlier")
        .containsPattern("\"rollback-probe\"[^}]*\"enabled\":false");
    assertThat(folder.resolve("plugins").toFile().list())
        .containsExactlyInAnyOrder("a.jar", "probe-2.0.0.jar");
  }

  @Test
  void aDifferentGameTakesAnIdOnlyWhenItIsLet() throws Exception {
    Probe.write(folder.resolve("plugins/a.jar"), "probe", "Probe", "1.0.0");
    Probe.writeRival(folder.resolve("other.jar"));

    Result refused = run("install", "other.jar");
    assertThat(refused.exit()).isEqualTo(1);
    assertThat(refused.err()).contains("different game from Probe", "--replace");
    assertThat(run("install", "other.jar", "--replace").out())
        .startsWith("Installed Other 2.0.0 in place of Probe.");

    Result back =
        new Launch(folder)
            .reading(
                "expect cartridge-probe Other",
                "tap manage",
                "expect jar-0 different game from Other",
                "tap jar-0.replace",
                "tap confirm",
                "expect jar-0 ready",
                "expect jar-1 refused")
            .run("run", "--script", "-", "--plugins", "plugins");
    assertThat(back.err()).isEmpty();
    assertThat(back.exit()).isZero();
  }

  @Test
  void aSignedGameFromAnAddressIsAskedAboutOnceForItsKey() throws Exception {
    Path jar = folder.resolve("site/probe.jar");
    Probe.write(jar, "probe", "Probe", "1.0.0");
    PublisherKey key = PublisherKey.generate("Ann");
    JarSigner.sign(Jar.inspect(jar), key);
    String fingerprint = key.publisher().fingerprint();

    try (StaticHost host = new StaticHost()) {
      String address = host.publish("/", jar.getParent()) + "probe.jar";
      Result first = run("install", address.replace("probe", "missing"), address);
      assertThat(first.out()).startsWith("Installed Probe 1.0.0.");
      assertThat(first.err()).contains("missing.jar: the server answered with 404");
      assertThat(first.exit()).isOne();

      Probe.write(jar, "probe", "Probe", "2.0.0");
      JarSigner.sign(Jar.inspect(jar), key);
      Result updated =
          new Launch(folder)
              .reading(
                  "tap cartridge-probe",
                  "expect trust-card " + fingerprint,
                  "tap trust-allow",
                  "key f1",
                  "tap host-shelf",
                  "tap manage",
                  "expect jar-0 From " + address,
                  "tap online",
                  "tap check-updates",
                  "tap install-picked",
                  "exact offer-probe installed",
                  "tap back",
                  "expect jar-1 It is allowed to",
                  "expect jar-1 " + fingerprint)
              .run("run", "--ask", "--script", "-", "--plugins", "plugins");
      assertThat(updated.err()).isEmpty();
      assertThat(updated.exit()).isZero();
      assertThat(host.requests()).containsExactly("/missing.jar", "/probe.jar", "/probe.jar");
    }
  }

  @Test
  void installingAWholeSiteLeavesAloneTheGamesThatAreHere() throws Exception {
    Probe.write(folder.resolve("plugins/same.jar"), "same", "Same", "1.0.0");
    Probe.write(folder.resolve("plugins/later.jar"), "later", "Later", "2.0.0");
    Path site = Files.createDirectory(folder.resolve("site"));
    Files.copy(folder.resolve("plugins/same.jar"), site.resolve("same.jar"));
    Probe.write(site.resolve("later.jar"), "later", "Later", "1.0.0");
    Probe.write(site.resolve("new.jar"), "new", "New", "1.0.0");
    Files.writeString(
        site.resolve("cartridges.json"),
        Stream.of("same.jar", "later.jar", "new.jar")
            .map(name -> indexEntry(Jar.inspect(site.resolve(name))))
            .collect(Collectors.joining(",", "{\"cartridges\": [", "]}")));
    run("disable", "same");

    try (StaticHost host = new StaticHost()) {
      String address = host.publish("/", site);
      assertThat(run("install", address).out())
          .contains("Same 1.0.0 is left out", "Later 1.0.0 is left out", "Installed New 1.0.0");
      assertThat(host.requests()).containsExactly("/cartridges.json", "/new.jar");
      assertThat(run("list").out()).containsPattern("Same +1.0.0 +disabled");
      assertThat(run("info", "later", "--json").out()).contains("\"source\":\"\"");

      assertThat(run("install", address + "?play=same").out())
          .contains("Its updates now come from " + address);
    }
  }

  private static String indexEntry(Jar jar) {
    return """
    {"id": "%s", "name": "%s", "version": "1.0.0", "spi": "[1.0,2.0)",
     "size": %d, "sha256": "%s", "file": "%s"}
    """
        .formatted(
            jar.cartridge().id(),
            jar.cartridge().name(),
            jar.stamp().size(),
            jar.sha256(),
            jar.fileName());
  }

  private Result run(String... arguments) throws Exception {
    return new Launch(folder)
        .run(Stream.concat(Stream.of(arguments), Stream.of("--plugins", "plugins")).toArray());
  }
}
