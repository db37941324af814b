package dev.cartouche.acceptance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.cartouche.acceptance.Built.API;
import static dev.cartouche.acceptance.Built.CARTRIDGES;
import static dev.cartouche.acceptance.Built.CORE;
import static dev.cartouche.acceptance.Built.DESKTOP;
import static dev.cartouche.acceptance.Built.GUEST;
import static dev.cartouche.acceptance.Built.KIT;
import static dev.cartouche.acceptance.Built.RENDER;
import static dev.cartouche.acceptance.Built.RUNTIME;
import static dev.cartouche.acceptance.Built.SHELF;
import static dev.cartouche.acceptance.Built.TESTKIT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ArchitectureIT {
  @Test
  void dependenciesPointOneWay() {
    uses(API, List.of());
    uses(KIT, List.of(API));
    uses(CORE, List.of(API), "com.jcraft..");
    uses(SHELF, List.of(API, KIT, CORE));
    uses(RENDER, List.of(API, CORE), "org.joml..");
    uses(GUEST, List.of(API, CORE), "javax..", "com.jcraft..");
    uses(
        RUNTIME,
        List.of(API, CORE, GUEST),
        "javax..",
        "com.fasterxml.jackson..",
        "org.objectweb.asm..");
    uses(TESTKIT, List.of(API, CORE, GUEST, RUNTIME));
    uses(
        DESKTOP,
        List.of(API, KIT, CORE, SHELF, RENDER, GUEST, RUNTIME),
        "javax..",
        "org..",
        "com..",
        "picocli..");
    assertBroken(() -> uses(RUNTIME, List.of(API), "javax..", "com.fasterxml.jackson.."));
  }

  @Test
  void aCartridgeSeesNeitherTheHostNorAnotherCartridge() {
    for (Built cartridge : CARTRIDGES) {
      assertThat(cartridge.module().exports()).isEmpty();
      assertThat(cartridge.requires())
          .filteredOn(name -> name.startsWith("dev.cartouche"))
          .isSubsetOf(API.module().name(), KIT.module().name());
      classes().should().resideInAPackage(cartridge.packages()).check(cartridge.classes());
    }
  }

  @Test
  void onlyTheDesktopTouchesLwjgl() {
    ArchRule rule = noClasses().should().dependOnClassesThat().resideInAPackage("org.lwjgl..");

    Stream.concat(Built.host().stream(), CARTRIDGES.stream())
        .filter(built -> !built.equals(DESKTOP))
        .forEach(built -> rule.check(built.classes()));
    assertBroken(() -> rule.check(DESKTOP.classes()));
  }

  @Test
  void onlyDownloadingTouchesTheHttpClient() {
    ArchRule rule =
        noClasses()
            .that()
            .resideOutsideOfPackage("dev.cartouche.runtime.remote")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("java.net.http");

    Built.host().forEach(built -> rule.check(built.classes()));
  }

  @Test
  void rulesKnowNothingOfTheSpiTheKitOrTheView() {
    for (Built cartridge : CARTRIDGES) {
      standsAlone(cartridge, "rules");
      assertBroken(() -> standsAlone(cartridge, "view"));
    }
  }

  /** Reads the bytes, since ArchUnit does not see strings. */
  @Test
  void theHostNeverNamesACartridge() throws IOException {
    for (Built cartridge : CARTRIDGES) {
      String id = cartridge.jar().getFileName().toString().replaceAll("^cartridge-|\\.jar$", "");
      Pattern naming = Pattern.compile("cartouche[./]" + id + "\\b|cartridge-" + id + "\\b");
      assertThat(mentions(cartridge, naming)).isNotEmpty();
      for (Built part : Built.host()) {
        assertThat(mentions(part, naming)).as("where %s names %s", part.jar(), id).isEmpty();
      }
    }
  }

  @Test
  void theApiRequiresOnlyTheBaseModule() {
    assertThat(API.module().requires()).extracting(r -> r.name()).containsExactly("java.base");
  }

  /** Shows that a rule can fail, by holding to it code that is not meant to obey it. */
  private static void assertBroken(ThrowingCallable check) {
    assertThatThrownBy(check).hasMessageContaining("was violated");
  }

  private static void standsAlone(Built cartridge, String part) {
    String own = cartridge.module().name() + "." + part + "..";
    classes()
        .that()
        .resideInAPackage(own)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(own, "java..", "org.jspecify..", "")
        .check(cartridge.classes());
  }

  private static void uses(Built built, List<Built> ours, String... libraries) {
    // Primitives and their arrays are in the unnamed package.
    List<String> allowed =
        new ArrayList<>(List.of(built.packages(), "java..", "org.jspecify..", ""));
    ours.forEach(other -> allowed.add(other.packages()));
    allowed.addAll(List.of(libraries));
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed.toArray(String[]::new))
        .check(built.classes());
  }

  private static List<String> mentions(Built built, Pattern pattern) throws IOException {
    List<String> entries = new ArrayList<>();
    try (JarFile jar = new JarFile(built.jar().toFile())) {
      for (JarEntry entry : jar.stream().toList()) {
        String bytes = new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1);
        if (pattern.matcher(bytes).find()) {
          entries.add(entry.getName());
        }
      }
    }
    return entries;
  }
}
