package dev.cartouche.desktop.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.guest.Guest;
import dev.cartouche.spi.Cartridge;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuickCompilerTest {
  private static final String NESTED = "package game; class Game { class Piece {} }";

  @TempDir Path root;

  @Test
  void anEditIsCompiledIntoACopyOfTheJar() throws IOException {
    QuickCompiler shortcut = prove("-g").orElseThrow();
    write(
        "src/game/Game.java",
        "package game; class Game { dev.cartouche.spi.Rect mine; } class Rule {}");

    assertThat(shortcut.build(root.resolve("next.jar"))).isTrue();
    try (ZipFile jar = new ZipFile(root.resolve("next.jar").toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("module-info.class", "cover.png", "game/Rule.class")
          .doesNotContain("game/Game$Piece.class");
      assertThat(jar.getInputStream(jar.getEntry("game/Game.class")))
          .asString(StandardCharsets.ISO_8859_1)
          .contains("mine");
    }
  }

  @Test
  void anErrorAnUnreadModuleAndANewPackageAreLeftToMaven() throws IOException {
    QuickCompiler shortcut = prove("-g").orElseThrow();
    write("src/game/Game.java", "package game; class Game {");
    assertThat(shortcut.build(root.resolve("1.jar"))).isFalse();
    write("src/game/Game.java", "package game; class Game { java.sql.Date day; }");
    assertThat(shortcut.build(root.resolve("2.jar"))).isFalse();
    write("src/game/Game.java", NESTED);
    assertThat(shortcut.build(root.resolve("3.jar"))).isTrue();
    write("src/more/More.java", "package more; class More {}");
    assertThat(shortcut.build(root.resolve("4.jar"))).isFalse();
  }

  @Test
  void thereIsNoneForABuildThatMakesOtherClasses() throws IOException {
    assertThat(prove("-g:none")).isEmpty();
  }

  private Optional<QuickCompiler> prove(String compilerOption) throws IOException {
    Path module = write("src/module-info.java", "module game { requires dev.cartouche.spi; }");
    Path game = write("src/game/Game.java", NESTED);
    Path classes = write("classes/cover.png", "").getParent();
    Path api = Guest.locationOf(Cartridge.class);
    run(
        "javac",
        compilerOption,
        "-proc:none",
        "--release",
        17,
        "-p",
        api,
        "-d",
        classes,
        module,
        game);
    run("jar", "-cf", root.resolve("game.jar"), "-C", classes, ".");
    return QuickCompiler.prove(root.resolve("src"), root.resolve("game.jar"), root.resolve("work"));
  }

  private static void run(String tool, Object... arguments) {
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.writeString(root.resolve(name), text);
  }
}
