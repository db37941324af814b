package dev.cartouche.acceptance;

import static dev.cartouche.acceptance.Built.API;
import static dev.cartouche.acceptance.Built.KIT;
import static dev.cartouche.acceptance.Built.TESTKIT;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.cartouche.acceptance.planted.Stack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the API, kit and test kit to {@link Surface}. docs/versioning.md has the exceptions. */
class SurfaceIT {
  private static final JavaClasses PLANTED = new ClassFileImporter().importPackagesOf(Stack.class);

  @ParameterizedTest
  @EnumSource
  void theApiCanGrow(Surface surface) {
    assertThat(breaches(surface, API.classes()))
        .isEqualTo(
            surface == Surface.NAME_CLASH ? List.of("Console", "Key", "TextStyle") : List.of());
  }

  @ParameterizedTest
  @EnumSource
  void theTestKitCanGrow(Surface surface) {
    assertThat(breaches(surface, TESTKIT.classes())).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CONSTRUCTOR")
  void theKitCanGrow(Surface surface) {
    assertThat(breaches(surface, KIT.classes()))
        .isEqualTo(
            switch (surface) {
              case ENUM -> List.of("Direction");
              case INLINABLE_CONSTANT -> List.of("Layout.TOUCH", "Ticks.SECONDS");
              default -> List.of();
            });
  }

  @ParameterizedTest
  @EnumSource
  void eachRuleFindsItsPlantedBreak(Surface surface) {
    assertThat(breaches(surface, PLANTED))
        .containsExactly(
            switch (surface) {
              case RECORD -> "Stack$Pair";
              case ENUM -> "Stack$Side";
              case SEALED -> "Stack$Closed";
              case EXTENSIBLE -> "Stack$Open";
              case NAME_CLASH -> "Stack";
              case CONSTRUCTOR -> "Stack$Pair.<init>()";
              case INLINABLE_CONSTANT -> "Stack.LIMIT";
              case VARIABLE -> "Stack.count";
              case FOREIGN_TYPE -> "Stack.drawings()";
            });
  }

  @Test
  void everyPackageCanBeImportedAtOnce() {
    assertThat(
            Stream.of(API, KIT, TESTKIT)
                .flatMap(built -> built.classes().stream())
                .filter(type -> type.isTopLevelClass() && Surface.isPublished(type))
                .map(JavaClass::getSimpleName))
        .hasSizeGreaterThan(70)
        .doesNotHaveDuplicates();
  }

  /** The types and members that a rule names, without their packages. */
  private static List<String> breaches(Surface surface, JavaClasses classes) {
    return surface.rule.evaluate(classes).getFailureReport().getDetails().stream()
        .map(line -> line.replaceFirst("^\\w+ <[a-z.]+(.*?)> is .*", "$1"))
        .sorted()
        .toList();
  }
}
