package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One of the project's jars, as the build left it. */
record Built(Path jar, ModuleDescriptor module, int fewestClasses) {
  private static final Map<Path, JavaClasses> IMPORTED = new HashMap<>();
  private static final Path LIB = Launch.ROOT.resolve("host/desktop/target/lib");

  static final Built API = read(LIB.resolve("cartouche-api.jar"), 25);
  static final Built KIT = read(LIB.resolve("cartouche-kit.jar"), 20);
  static final Built CORE = read(LIB.resolve("cartouche-core.jar"), 40);
  static final Built SHELF = read(LIB.resolve("cartouche-shelf.jar"), 14);
  static final Built RENDER = read(LIB.resolve("cartouche-render.jar"), 40);
  static final Built GUEST = read(LIB.resolve("cartouche-guest.jar"), 15);
  static final Built RUNTIME = read(LIB.resolve("cartouche-runtime.jar"), 15);
  static final Built DESKTOP = read(LIB.resolveSibling("cartouche-desktop.jar"), 40);
  static final Built TESTKIT = read(testKitJar(), 1);
  static final List<Built> CARTRIDGES =
      list(Launch.ROOT, "cartridge-.*").stream()
          .filter(
              module -> Files.exists(module.resolve("src/main/resources/META-INF/cartridge.json")))
          .map(module -> read(module.resolve("target/" + module.getFileName() + ".jar"), 20))
          .toList();

  static List<Built> host() {
    assertThat(CARTRIDGES).isNotEmpty();
    return List.of(API, KIT, CORE, SHELF, RENDER, GUEST, RUNTIME, DESKTOP, TESTKIT);
  }

  /** The module's packages, as an ArchUnit pattern. */
  String packages() {
    return module.name() + "..";
  }

  /** The modules it needs at run time. */
  List<String> requires() {
    return module.requires().stream()
        .filter(other -> !other.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
        .map(ModuleDescriptor.Requires::name)
        .sorted()
        .toList();
  }

  /** Rules pass on an empty jar, so each must show at least so many classes. */
  JavaClasses classes() {
    JavaClasses classes =
        IMPORTED.computeIfAbsent(
            jar,
            file -> new ClassFileImporter().importLocations(List.of(Location.of(file.toUri()))));
    assertThat(classes).as("the classes of %s", jar).hasSizeGreaterThanOrEqualTo(fewestClasses);
    return classes;
  }

  private static Built read(Path jar, int fewestClasses) {
    assertThat(jar).isRegularFile();
    ModuleDescriptor module = ModuleFinder.of(jar).findAll().iterator().next().descriptor();
    assertThat(module.isAutomatic()).as("%s lacks a descriptor", jar).isFalse();
    return new Built(jar, module, fewestClasses);
  }

  private static Path testKitJar() {
    return list(Launch.ROOT.resolve("host/testkit/target"), "cartouche-testkit[-.0-9]*\\.jar")
        .get(0);
  }

  private static List<Path> list(Path folder, String pattern) {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> found =
          files.filter(file -> file.getFileName().toString().matches(pattern)).sorted().toList();
      assertThat(found).as("%s in %s", pattern, folder).isNotEmpty();
      return found;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
