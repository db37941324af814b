package dev.cartouche.runtime.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cartridges that javac can write. Those that are caught are never run. */
class SourceRulesTest {
  @TempDir Path root;

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a file | new java.io.File("x").delete() | | game.Main uses java.io.File.delete(): your files
          a path | java.nio.file.Path.of("x") | | uses java.nio.file.Path.of(String, String[]): your files
          one constructor of a listed class | new java.io.PrintStream("x") | | java.io.PrintStream.<init>(String): your files
          one of a formatter | new java.util.Formatter("x") | | java.util.Formatter.<init>(String): your files
          a socket | new java.net.Socket() | | the network
          a process | new ProcessBuilder().start() | | other programs
          a process by another way | Runtime.getRuntime().exec(new String[0]) | | other programs
          the environment | System.getenv() | | your computer's settings
          a property in disguise | Integer.getInteger("x") | | your computer's settings
          an inherited static | Sub.getDefault() | static class Sub extends java.util.TimeZone { public int getOffset(int a, int b, int c, int d, int e, int f) { return 0; } public void setRawOffset(int a) {} public int getRawOffset() { return 0; } public boolean useDaylightTime() { return false; } public boolean inDaylightTime(java.util.Date d) { return false; } } | uses java.util.TimeZone.getDefault()
          a method inherited from a listed class | new Sub().getParent() | static class Sub extends ClassLoader {} | game.Main$Sub extends java.lang.ClassLoader
          a method reached through the game's own interface | ((Own) new Sub()).getContextClassLoader() | interface Own { ClassLoader getContextClassLoader(); } static class Sub extends Thread implements Own {} | game.Main$Sub extends java.lang.Thread
          a default method | ((Own) null).toFile() | interface Own extends java.nio.file.Path {} | game.Main$Own extends java.nio.file.Path
          a lambda's interface | (java.io.FilenameFilter) (folder, name) -> true | | extends java.io.FilenameFilter
          a method reference | (java.util.function.Function<String, Object>) java.io.File::new | | java.io.File.<init>(String)
          a bootstrap called as a method | java.lang.invoke.StringConcatFactory.makeConcat(null, "", null) | | uses java.lang.invoke.StringConcatFactory.makeConcat(
          a native method | 1 | native void escape(); | has the native method escape: native code
          a native library | (Runnable) () -> System.loadLibrary("x") | | native code
          a finalizer | 1 | protected void finalize() {} | game.Main has a finalizer
          a class by name | Class.forName("x") | | java.lang.Class.forName(String): any part of Java
          a class literal | java.io.File.class | | uses java.io.File
          a loader | Main.class.getClassLoader() | | java.lang.Class.getClassLoader()
          a lookup | java.lang.invoke.MethodHandles.lookup() | | MethodHandles.lookup()
          a service | java.util.ServiceLoader.load(Runnable.class) | | any part of Java
          serialization | new java.io.ObjectInputStream(null).readObject() | | any part of Java
          XML | javax.xml.parsers.SAXParserFactory.newInstance() | | SAXParserFactory.newInstance(): your files
          a field | System.in | | uses java.lang.System.in
          a method that nothing calls | 1 | private static void spare() { System.exit(0); } | java.lang.System.exit(int)
          a class that only a field names | 1 | Other other; static class Other { static { System.exit(0); } } | game.Main$Other uses java.lang.System.exit(int)
          """)
  void caught(String what, String expression, String members, String explanation) {
    TestJar jar =
        TestJar.reporting("return " + expression + ";", members == null ? "" : members, null);

    assertThat(new Verdicts(root).explain(jar)).contains(explanation);
  }

  @Test
  void ordinaryJavaPlays() throws IOException {
    String members = Files.readString(Path.of("src/test/resources/ordinary-java.txt"));

    assertThat(new Verdicts(root).play(TestJar.reporting("return ordinary();", members, null)))
        .isEqualTo(
            "A-B {1=[a], 2=[bb, cc]} 12 1267650600228229401496703205376 3.14 2026-01-31 SATURDAY hi 42 Point[x=1, y=2] [RED] boom 55");
  }

  @Test
  void aLibrarysUnusedCornerCostsNothingButItsUsedOneDoes() {
    TestJar library =
        TestJar.of(
            Map.of(
                "Helpers.java",
                """
                package library;
                public class Helpers {
                  public static int twice(int n) { return 2 * n; }
                  public static Object home() { return inner(); }
                  private static Object inner() { return new Disk().file(); }
                }
                class Disk { Object file() { return new java.io.File("x"); } }
                """));
    Verdicts verdicts = new Verdicts(root);

    assertThat(verdicts.play(TestJar.reporting("return library.Helpers.twice(4);", "", library)))
        .isEqualTo("8");
    assertThat(verdicts.explain(TestJar.reporting("return library.Helpers.home();", "", library)))
        .isEqualTo("library.Disk uses java.io.File.<init>(String): your files");
  }

  @Test
  void aLibrarysMethodThatJavaCouldCallIsChecked() {
    TestJar library =
        TestJar.of(
            Map.of(
                "Shown.java",
                "package library; public class Shown { public String toString() { return System.getenv(\"x\"); } }"));

    assertThat(
            new Verdicts(root)
                .explain(TestJar.reporting("return new library.Shown();", "", library)))
        .contains("library.Shown uses java.lang.System.getenv(String)");
  }
}
