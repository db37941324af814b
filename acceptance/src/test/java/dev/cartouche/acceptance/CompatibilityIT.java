package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import java.io.ByteArrayInputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtMethod;
import javassist.CtNewMethod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the API, kit and test kit to each release with japicmp, and shows that the gate can fail.
 */
class CompatibilityIT {
  private static final Path FIRST = ReleasedIT.RELEASES.resolve("1.0");

  /** The host implements the API's other interfaces, so they may gain abstract methods. */
  private static final Set<String> IMPLEMENTED_BY_AUTHORS =
      Set.of("dev.cartouche.spi.Cartridge", "dev.cartouche.spi.Game");

  @TempDir private Path folder;

  @ParameterizedTest
  @MethodSource("dev.cartouche.acceptance.ReleasedIT#releases")
  void nothingThatWasReleasedIsBroken(Path release) {
    assertThat(broken(release.resolve("cartouche-api.jar"), Built.API.jar())).isEmpty();
    assertThat(broken(release.resolve("cartouche-kit.jar"), Built.KIT.jar())).isEmpty();
    assertThat(broken(release.resolve("cartouche-testkit.jar"), Built.TESTKIT.jar())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "spi.Rect, inset",
    "spi.Console, seed",
    "kit.ui.UiGame, onBack",
    "testkit.Player, tap"
  })
  void aRemovedMethodIsABreak(String name, String method) throws Throwable {
    assertThat(brokenBy(name, type -> type.removeMethod(type.getDeclaredMethod(method))))
        .contains("dev.cartouche." + name);
  }

  /** Compiled callers would still link, but their sources would no longer compile. */
  @ParameterizedTest
  @CsvSource({"spi.Assets, bytes", "kit.scene.Shapes, sphere", "testkit.Player, tap"})
  void aNewCheckedExceptionIsABreak(String name, String method) throws Throwable {
    CtClass[] thrown = {new ClassPool(true).get("java.io.IOException")};

    assertThat(brokenBy(name, type -> type.getDeclaredMethod(method).setExceptionTypes(thrown)))
        .contains("dev.cartouche." + name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"spi.Game", "spi.Cartridge", "kit.ui.Screen", "kit.ui.UiGame"})
  void anAbstractMethodIsABreakWhereAuthorsImplement(String name) throws Throwable {
    assertThat(brokenBy(name, CompatibilityIT::addAbstractMethod))
        .contains("dev.cartouche." + name);
  }

  @Test
  void growthIsNoBreak() throws Throwable {
    assertThat(brokenBy("spi.Console", CompatibilityIT::addAbstractMethod)).isEmpty();
    for (String name : List.of("spi.Game", "spi.Rect", "kit.ui.Screen", "testkit.Player")) {
      assertThat(
              brokenBy(name, type -> type.addMethod(CtMethod.make("public void later() {}", type))))
          .isEmpty();
    }
  }

  private static void addAbstractMethod(CtClass type) throws Exception {
    type.addMethod(CtNewMethod.abstractMethod(CtClass.voidType, "later", null, null, type));
  }

  /** What the gate finds when one type of the first release is changed. */
  private List<String> brokenBy(String name, ThrowingConsumer<CtClass> change) throws Throwable {
    String part = name.substring(0, name.indexOf('.')).replace("spi", "api");
    Path released = FIRST.resolve("cartouche-" + part + ".jar");
    Path planted = Files.copy(released, folder.resolve(name + ".jar"));
    try (FileSystem files = FileSystems.newFileSystem(planted)) {
      Path classFile = files.getPath("dev/cartouche/" + name.replace('.', '/') + ".class");
      CtClass type =
          new ClassPool(true).makeClass(new ByteArrayInputStream(Files.readAllBytes(classFile)));
      change.accept(type);
      Files.write(classFile, type.toBytecode());
    }
    return broken(released, planted);
  }

  private static List<String> broken(Path released, Path now) {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    List<JApiClass> types =
        new JarArchiveComparator(options)
            .compare(
                new JApiCmpArchive(released.toFile(), "released"),
                new JApiCmpArchive(now.toFile(), "now"));
    assertThat(types).isNotEmpty();
    return types.stream()
        .filter(type -> !isKept(type))
        .map(JApiClass::getFullyQualifiedName)
        .toList();
  }

  private static boolean isKept(JApiClass type) {
    String name = type.getFullyQualifiedName();
    boolean hostImplements =
        name.startsWith("dev.cartouche.spi.")
            && type.getNewClass().filter(CtClass::isInterface).isPresent()
            && !IMPLEMENTED_BY_AUTHORS.contains(name);
    return hostImplements
        ? type.isBinaryCompatible()
            && type.getMethods().stream()
                .filter(method -> method.getChangeStatus() != JApiChangeStatus.NEW)
                .allMatch(JApiCompatibility::isSourceCompatible)
        : type.isBinaryCompatible() && type.isSourceCompatible();
  }
}
