package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import java.io.ByteArrayInputStream;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtNewMethod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the API to each released one with japicmp, and shows that the gate can fail. */
class CompatibilityIT {
  private static final Path API = Launch.ROOT.resolve("host/desktop/target/lib/cartouche-api.jar");
  private static final Path FIRST = ReleasedIT.RELEASES.resolve("1.0/cartouche-api.jar");

  /** A new abstract method breaks only those who implement the interface. */
  private static final Set<String> IMPLEMENTED_BY_AUTHORS =
      Set.of("dev.cartouche.spi.Cartridge", "dev.cartouche.spi.Game");

  @TempDir private Path folder;

  @ParameterizedTest
  @MethodSource("dev.cartouche.acceptance.ReleasedIT#releases")
  void nothingThatWasReleasedIsBroken(Path release) {
    assertThat(broken(release.resolve("cartouche-api.jar"), API)).isEmpty();
  }

  @Test
  void aRemovedMethodIsABreak() throws Throwable {
    Path planted = changed("Rect", type -> type.removeMethod(type.getDeclaredMethod("inset")));

    assertThat(broken(FIRST, planted)).containsExactly("dev.cartouche.spi.Rect");
  }

  @Test
  void anAbstractMethodIsABreakOnlyWhereAuthorsImplement() throws Throwable {
    ThrowingConsumer<CtClass> addition =
        type ->
            type.addMethod(CtNewMethod.abstractMethod(CtClass.voidType, "later", null, null, type));

    assertThat(broken(FIRST, changed("Game", addition))).containsExactly("dev.cartouche.spi.Game");
    assertThat(broken(FIRST, changed("Console", addition))).isEmpty();
  }

  private static List<String> broken(Path released, Path now) {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    List<JApiClass> types =
        new JarArchiveComparator(options)
            .compare(
                new JApiCmpArchive(released.toFile(), "released"),
                new JApiCmpArchive(now.toFile(), "now"));
    assertThat(types).hasSizeGreaterThan(20);
    return types.stream()
        .filter(type -> !type.isBinaryCompatible() || burdensAuthors(type))
        .map(JApiClass::getFullyQualifiedName)
        .toList();
  }

  private static boolean burdensAuthors(JApiClass type) {
    return IMPLEMENTED_BY_AUTHORS.contains(type.getFullyQualifiedName())
        && type.getMethods().stream()
            .anyMatch(
                method ->
                    method.getChangeStatus() == JApiChangeStatus.NEW
                        && Modifier.isAbstract(method.getNewMethod().orElseThrow().getModifiers()));
  }

  private Path changed(String simpleName, ThrowingConsumer<CtClass> change) throws Throwable {
    Path jar = Files.copy(API, folder.resolve(simpleName + ".jar"));
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      Path classFile = files.getPath("dev/cartouche/spi/" + simpleName + ".class");
      CtClass type =
          new ClassPool(true).makeClass(new ByteArrayInputStream(Files.readAllBytes(classFile)));
      change.accept(type);
      Files.write(classFile, type.toBytecode());
    }
    return jar;
  }
}
