package dev.cartouche.runtime.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.cartouche.guest.modules.UnpackedCartridge;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Cartridges that no compiler would write, and jars packed to mislead. */
class BytecodeRulesTest {
  private static final String MAIN = "game/Main.class";
  private static final Handle GETENV = handle("java/lang/System", "getenv", "()Ljava/util/Map;");
  private static final Handle INVOKE =
      handle("java/lang/invoke/ConstantBootstraps", "invoke", "()V");
  private static final Handle LAMBDA =
      handle("java/lang/invoke/LambdaMetafactory", "metafactory", "()V");
  private static final Handle SWITCH =
      handle("java/lang/runtime/SwitchBootstraps", "typeSwitch", "()V");
  private static final Handle GC = handle("java/lang/System", "gc", "()V");

  @TempDir Path root;
  private Verdicts verdicts;

  @BeforeEach
  void open() {
    verdicts = new Verdicts(root);
  }

  static Stream<Arguments> caught() {
    Type nothing = Type.getMethodType("()V");
    Object[] many = new Object[60_000];
    Arrays.fill(many, "label");
    return Stream.of(
        code(
            "a handle as a constant",
            code -> code.visitLdcInsn(GETENV),
            "uses java.lang.System.getenv()"),
        code(
            "a computed constant",
            code ->
                code.visitLdcInsn(new ConstantDynamic("x", "Ljava/lang/Object;", INVOKE, GETENV)),
            "computes a constant through"),
        code(
            "a bootstrap that is not listed",
            code -> code.visitInvokeDynamicInsn("x", "()V", INVOKE),
            "links a call through java.lang.invoke.ConstantBootstraps.invoke"),
        code(
            "a bootstrap as a handle",
            code -> code.visitLdcInsn(LAMBDA),
            "uses java.lang.invoke.LambdaMetafactory.metafactory"),
        code(
            "a handle among a bootstrap's arguments",
            code -> code.visitInvokeDynamicInsn("x", "()V", SWITCH, GETENV),
            "java.lang.System.getenv()"),
        code(
            "a lambda that is a finalizer",
            code ->
                code.visitInvokeDynamicInsn(
                    "finalize", "()Ljava/lang/Runnable;", LAMBDA, nothing, GC, nothing),
            "has a finalizer"),
        code(
            "a method that is not there",
            code -> call(code, "java/lang/String", "later"),
            "java.lang.String.later(), which is not there"),
        code(
            "a class that is not there",
            code -> call(code, "gone/Gone", "run"),
            "gone.Gone.run(), which is not there"),
        code(
            "the host's own class",
            code -> call(code, "dev/cartouche/guest/Guest", "modulePath"),
            "dev.cartouche.guest.Guest.modulePath()"),
        code(
            "one that names a long class again and again",
            code -> {
              String descriptor = "(L" + "x".repeat(60_000) + ";)V";
              for (int i = 0; i < 4_000; i++) {
                code.visitMethodInsn(INVOKESTATIC, "gone/Gone", "run", descriptor, false);
              }
            },
            "more code than can be checked"),
        code(
            "a small class that takes for ever to read",
            code ->
                Stream.iterate(0, i -> i < 1000, i -> i + 1)
                    .forEach(i -> code.visitInvokeDynamicInsn("x", "()V", SWITCH, many)),
            "more code than can be checked"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void caught(String what, Consumer<MethodVisitor> code, String explanation) {
    assertThat(verdicts.explain(withCode(code))).contains(explanation);
  }

  @ParameterizedTest
  @ValueSource(strings = {"javax/xml/Own", "java/lang/Own", "dev/cartouche/guest/Own"})
  void aClassInAPackageOfOthersIsCaught(String name) {
    TestJar jar = withCode(code -> call(code, name, "report"));

    assertThat(verdicts.of(jar.file(name + ".class", renamed(jar, name))).isSandboxed()).isFalse();
  }

  @Test
  void misnamedDamagedAndRepeatedClassesAreCaught() throws IOException {
    TestJar jar = withCode(code -> call(code, "game/Two", "report"));
    byte[] two = renamed(jar, "game/Two");
    assertThat(verdicts.explain(jar.file("game/Two.class", two))).isEmpty();

    assertThat(verdicts.explain(jar.file("game/Two.class", renamed(jar, "game/Six"))))
        .contains("game.Two is in a file of another name");
    assertThat(verdicts.explain(jar.file("game/Two.class", Arrays.copyOf(two, 99))))
        .contains("game.Two is damaged");
    String twice =
        new String(jar.file("game/Two.class", two).file("game/Owt.class", two).bytes(), ISO_8859_1);
    Path file =
        Files.writeString(
            root.resolve("twice.jar"), twice.replace("game/Owt", "game/Two"), ISO_8859_1);
    assertThat(Sandbox.verdictOf(Jar.inspect(file), Bench.foldersIn(root)).breaches())
        .extracting(Breach::describe)
        .containsExactly("game.Two is there twice");
  }

  @Test
  void theEntryThatThisJavaWouldUseIsTheOneChecked() {
    byte[] prying = withCode(code -> code.visitLdcInsn(GETENV)).contentOf(MAIN);
    int here = Runtime.version().feature();
    String multiRelease = "Manifest-Version: 1.0\nMulti-Release: true\n";

    assertThat(
            verdicts.explain(
                TestJar.tame("game")
                    .file("META-INF/MANIFEST.MF", multiRelease)
                    .file("META-INF/versions/" + here + "/" + MAIN, prying)))
        .contains("getenv");
    assertThat(
            verdicts.play(
                TestJar.tame("game")
                    .file("META-INF/MANIFEST.MF", multiRelease)
                    .file("META-INF/versions/" + (here + 1) + "/" + MAIN, prying)))
        .isEqualTo("tame");
  }

  @Test
  void aLibraryIsCheckedAsItsDirectoryDescribesIt() {
    TestJar harmless = library("\"harmless\"");
    byte[] first = harmless.bytes();
    byte[] last = library("System.getenv()").bytes();
    // A stream reader meets the first zip, and a loader finds the last.
    byte[] both = Arrays.copyOf(first, first.length + last.length);
    System.arraycopy(last, 0, both, first.length, last.length);

    assertThat(
            verdicts.explain(
                TestJar.reporting("return library.Library.say();", "", harmless)
                    .file("META-INF/lib/library.jar", both)))
        .contains("library.Library uses java.lang.System.getenv()");
  }

  @Test
  void aGuestDefinesWhatWasCheckedWhateverItsJarHoldsByThen() throws IOException {
    TestJar tame = TestJar.tame("game");
    verdicts.of(tame);
    Path copy = PrivateCopy.of(verdicts.install(tame), Bench.foldersIn(root));

    withCode(code -> code.visitLdcInsn("swapped")).writeTo(copy.resolve(UnpackedCartridge.JAR));

    assertThat(verdicts.play(tame)).isEqualTo("tame");
  }

  @Test
  void aCachedLibraryOrVerdictThatIsDamagedIsMadeAgain() throws IOException {
    TestJar jar = TestJar.reporting("return library.Library.say();", "", library("\"whole\""));
    verdicts.of(jar);
    Path copy = PrivateCopy.of(verdicts.install(jar), Bench.foldersIn(root));
    Path library = UnpackedCartridge.filesIn(copy).get(1);

    Files.write(library, new byte[(int) Files.size(library)]);
    assertThat(verdicts.play(jar)).isEqualTo("whole");
    Files.writeString(copy.resolve(UnpackedCartridge.CHECKED), "cut short");
    assertThat(verdicts.play(jar)).isEqualTo("whole");
  }

  @Test
  void aMethodThatANewerJavaPassesOnIsNotReachedThroughAnInterface() throws IOException {
    String members =
        "interface Own { void trimToSize(); } static class Sub extends java.util.ArrayList<String> implements Own {}";
    TestJar.reporting("Own own = new Sub(); own.trimToSize(); return 1;", members, null)
        .writeTo(root.resolve(UnpackedCartridge.JAR));
    var older = new HashMap<>(JdkList.SHIPPED.members());
    older.put("java/util/ArrayList", Set.of("<init>()V"));

    try (UnpackedCartridge cartridge = UnpackedCartridge.open(root)) {
      assertThat(Checker.check(cartridge, JdkList.SHIPPED).verdict().breaches()).isEmpty();
      assertThat(
              Checker.check(cartridge, new JdkList(older, JdkList.SHIPPED.extendable()))
                  .verdict()
                  .breaches())
          .extracting(Breach::describe)
          .containsExactly("game.Main$Own could call java.util.ArrayList.trimToSize()V");
    }
  }

  @Test
  void damagedClassFilesGetOnlyVerdicts() throws IOException {
    TestJar jar =
        TestJar.reporting(
            "return ordinary();",
            Files.readString(Path.of("src/test/resources/ordinary-java.txt")),
            null);
    var classes = jar.paths().stream().filter(path -> path.startsWith("game/")).toList();
    Random random = new Random(16);
    Set<Boolean> outcomes = new TreeSet<>();
    for (int round = 0; round < 600; round++) {
      String path = random.nextBoolean() ? MAIN : classes.get(random.nextInt(classes.size()));
      byte[] whole = jar.contentOf(path);
      byte[] damaged =
          Arrays.copyOf(whole, round % 10 == 0 ? 9 + random.nextInt(whole.length) : whole.length);
      for (int flips = 1 + random.nextInt(4); flips > 0; flips--) {
        damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      }
      jar.file(path, damaged).writeTo(root.resolve(UnpackedCartridge.JAR));
      jar.file(path, whole);

      try (UnpackedCartridge cartridge = UnpackedCartridge.open(root)) {
        Checker.Outcome outcome = Checker.check(cartridge, JdkList.SHIPPED);
        assertThat(outcome.classes().isEmpty())
            .as("round " + round)
            .isNotEqualTo(outcome.verdict().isSandboxed());
        outcomes.add(outcome.verdict().isSandboxed());
      }
    }
    assertThat(outcomes).containsExactly(false, true);
  }

  private static TestJar library(String said) {
    return TestJar.of(
        Map.of(
            "Library.java",
            "package library; public class Library { public static Object say() { return "
                + said
                + "; } }"));
  }

  /** A tame cartridge, with other code for its report. */
  private static TestJar withCode(Consumer<MethodVisitor> code) {
    TestJar jar = TestJar.tame("game");
    ClassNode main = new ClassNode();
    new ClassReader(jar.contentOf(MAIN)).accept(main, 0);
    main.methods.removeIf(method -> method.name.equals("report"));
    MethodVisitor report =
        main.visitMethod(ACC_STATIC, "report", "()Ljava/lang/Object;", null, null);
    code.accept(report);
    report.visitInsn(ARETURN);
    report.visitMaxs(1, 0);
    return jar.file(MAIN, bytesOf(main));
  }

  private static byte[] renamed(TestJar jar, String name) {
    ClassNode main = new ClassNode();
    new ClassReader(jar.contentOf(MAIN)).accept(main, 0);
    main.name = name;
    return bytesOf(main);
  }

  private static byte[] bytesOf(ClassNode node) {
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }

  private static void call(MethodVisitor code, String owner, String name) {
    code.visitMethodInsn(INVOKESTATIC, owner, name, "()Ljava/lang/Object;", false);
  }

  private static Handle handle(String owner, String name, String descriptor) {
    return new Handle(H_INVOKESTATIC, owner, name, descriptor, false);
  }

  private static Arguments code(String what, Consumer<MethodVisitor> code, String explanation) {
    return Arguments.of(what, code, explanation);
  }
}
