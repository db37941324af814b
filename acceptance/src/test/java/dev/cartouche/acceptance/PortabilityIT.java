package dev.cartouche.acceptance;

import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import dev.cartouche.acceptance.cycle.Outer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What keeps the console able to leave the desktop. Each rule is shown to catch a planted case. */
public class PortabilityIT {
  /** What only a platform has: the names of its classes, and a class that uses one. */
  enum PlatformPart {
    THREADS(
        "java\\.lang\\.Thread.*|java\\.util\\.Timer|java\\.util\\.concurrent\\.(?!ConcurrentHashMap|atomic\\.).*",
        UsesThreads.class),
    FILES("java\\.nio\\.(file|channels)\\..*|java\\.io\\.(RandomAccess)?File.*", UsesFiles.class),
    PROCESSES("java\\.lang\\.(Process.*|Runtime)", UsesProcesses.class),
    AWT("java\\.awt\\..*|javax\\..*", UsesAwt.class),
    LWJGL("org\\.lwjgl\\..*", UsesLwjgl.class);

    final String names;
    final Class<?> planted;

    PlatformPart(String names, Class<?> planted) {
      this.names = names;
      this.planted = planted;
    }
  }

  record UsesThreads(java.util.concurrent.ExecutorService pool) {}

  record UsesFiles(java.nio.file.Path file) {}

  record UsesProcesses(ProcessBuilder builder) {}

  record UsesAwt(java.awt.Color color) {}

  record UsesLwjgl(org.lwjgl.PointerBuffer pointers) {}

  @ParameterizedTest
  @EnumSource
  void thePortableModulesDoWithout(PlatformPart part) {
    ArchRule rule = noClasses().should().dependOnClassesThat(nameMatching(part.names));

    for (Built portable : List.of(Built.CORE, Built.SHELF, Built.RENDER)) {
      rule.check(portable.classes());
    }
    assertThatThrownBy(() -> rule.check(new ClassFileImporter().importClasses(part.planted)))
        .hasMessageContaining("was violated");
  }

  @Test
  void noPackagesFormACycle() {
    ArchRule rule = slices().matching("dev.cartouche.(**)").should().beFreeOfCycles();

    Stream.concat(Built.host().stream(), Built.CARTRIDGES.stream())
        .forEach(built -> rule.check(built.classes()));
    assertThatThrownBy(
            () -> rule.check(new ClassFileImporter().importClasses(Inner.class, Outer.class)))
        .hasMessageContaining("Cycle detected");
  }

  /** Half of a cycle, with {@link Outer}. */
  public record Inner(Outer outer) {}
}
