package dev.cartouche.acceptance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static dev.cartouche.acceptance.Built.API;
import static dev.cartouche.acceptance.Built.CARTRIDGES;
import static dev.cartouche.acceptance.Built.DESKTOP;
import static dev.cartouche.acceptance.Built.GUEST;
import static dev.cartouche.acceptance.Built.KIT;
import static dev.cartouche.acceptance.Built.RUNTIME;
import static dev.cartouche.acceptance.Built.TESTKIT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureIT {
  @Test
  void dependenciesPointOneWay() {
    uses(API, List.of());
    uses(KIT, List.of(API), "org.joml..");
    uses(GUEST, List.of(API), "javax..", "com.jcraft..");
    uses(RUNTIME, List.of(API, GUEST), "javax..", "com.fasterxml.jackson..");
    uses(TESTKIT, List.of(API, GUEST, RUNTIME));
    uses(DESKTOP, List.of(API, KIT, GUEST, RUNTIME), "javax..", "org..", "com..", "picocli..");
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
    Stream.concat(Built.host().stream(), CARTRIDGES.stream())
        .filter(built -> !built.equals(DESKTOP))
        .forEach(
            built ->
                noClasses()
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage("org.lwjgl..")
                    .check(built.classes()));
  }

  @Test
  void rulesKnowNothingOfTheSpiTheKitOrTheView() {
    for (Built cartridge : CARTRIDGES) {
      String rules = cartridge.module().name() + ".rules..";
      classes()
          .that()
          .resideInAPackage(rules)
          .should()
          .onlyDependOnClassesThat()
          .resideInAnyPackage(rules, "java..", "org.jspecify..", "")
          .check(cartridge.classes());
    }
  }

  @Test
  void theShelfDrawsThroughTheContractsAlone() {
    noClasses()
        .that()
        .resideInAPackage("dev.cartouche.desktop.shelf..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.lwjgl..", "dev.cartouche.desktop.render..")
        .check(DESKTOP.classes());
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

  @Test
  void theApiPublishesNothingThatCannotGrow() {
    List<Class<?>> published = new ArrayList<>();
    for (JavaClass type : API.classes()) {
      if (type.getModifiers().contains(JavaModifier.PUBLIC)) {
        published.add(type.reflect());
      }
    }

    assertThat(published).hasSizeGreaterThan(20);
    assertThat(published).as("a record").noneMatch(Class::isRecord);
    assertThat(published).as("an enum").noneMatch(Class::isEnum);
    assertThat(published).as("a sealed type").noneMatch(Class::isSealed);
    assertThat(published.stream().flatMap(type -> Stream.of(type.getDeclaredConstructors())))
        .noneMatch(made -> isPublished(made.getModifiers()));
    assertThat(published.stream().flatMap(type -> Stream.of(type.getDeclaredFields())))
        .as("constants that javac would inline")
        .filteredOn(field -> isPublished(field.getModifiers()))
        .noneMatch(field -> field.getType().isPrimitive() || field.getType() == String.class);
  }

  private static boolean isPublished(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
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
