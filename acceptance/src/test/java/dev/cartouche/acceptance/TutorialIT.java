package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles every piece of Java in the guide, and plays its first cartridge. */
class TutorialIT {
  private static final Path PAGE = Launch.ROOT.resolve("docs/writing-a-cartridge.md");
  private static final Path LIB = Launch.ROOT.resolve("host/desktop/target/lib");

  @TempDir Path work;

  @Test
  void everyExampleCompiles() throws IOException {
    List<Object> arguments = new ArrayList<>(List.of("-proc:none", "-d", work));
    arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
    List<String> examples = blocks("java");
    assertThat(examples).hasSizeGreaterThan(4);
    for (String code : examples) {
      if (code.startsWith("package ")) {
        arguments.add(write(code.replaceFirst("(?s).*?class (\\w+).*", "$1.java"), code));
      } else if (!code.startsWith("module ")) {
        String name = "Example" + arguments.size();
        String around =
            "import dev.cartouche.spi.*; import dev.cartouche.kit.sound.*; class %s { void run(Console console) { %s } }";
        arguments.add(write(name + ".java", around.formatted(name, code)));
      }
    }
    tool("javac", arguments.toArray());
  }

  @Test
  void theFirstCartridgePlays() throws IOException {
    try (Player player = Player.start(hello(code -> code), work.resolve("data"))) {
      player.tap("card");
      assertThat(player.sounds()).containsExactly("ping");
      player.quitAndResume();
      assertThat(player.value("card")).isEqualTo("1");
    }
  }

  @Test
  void theRealTimeExampleSteersByStickAndPauses() throws IOException {
    String glide =
        blocks("java").stream()
            .filter(code -> code.contains("class Glide"))
            .findFirst()
            .orElseThrow();
    String hello =
        "public final class Hello implements Cartridge { public Game start(Console c) { return new Glide(c); } }";

    try (Player player = Player.start(hello(code -> glide + hello), work.resolve("data"))) {
      player.stick("left", 0.5, 0);
      double from = player.region("ship").pickX();
      player.waitSeconds(1);
      assertThat(player.region("ship").pickX() - from).isBetween(119.9, 120.1);

      player.pad("b");
      Region stopped = player.region("ship");
      player.waitSeconds(1);
      assertThat(player.region("ship")).isEqualTo(stopped);
    }
  }

  @Test
  void aMistakeReachesItsAuthorWithItsLine() throws Exception {
    Path jar =
        hello(
            code ->
                code.replace("turns++;", "System.out.println(\"so far\"); Color.of(255, 0, 0);"));
    String[] clues = {"so far", "must be from 0 to 1", "pointerDown(Hello.java:"};

    try (Player player = Player.start(jar, work.resolve("data"))) {
      assertThatThrownBy(() -> player.tap("card")).hasMessageContainingAll(clues);
    }
    Launch run = new Launch(work).reading("tap card");
    assertThat(run.run("run", "hello", "--plugins", work, "--script", "-", "--verbose").err())
        .contains(clues);
  }

  private Path hello(UnaryOperator<String> edit) throws IOException {
    Path source = write("Hello.java", edit.apply(blocks("java").get(0)));
    Path module = write("module-info.java", blocks("java").get(1));
    write(
        "jar/META-INF/cartridge.json",
        blocks("json").get(0).replace("${project.version}", "1.0.0"));
    Path libraries = Files.createDirectory(work.resolve("jar/META-INF/lib"));
    Files.copy(LIB.resolve("cartouche-kit.jar"), libraries.resolve("cartouche-kit.jar"));
    tool("javac", "-proc:none", "-p", LIB, "-d", work.resolve("jar"), source, module);
    tool("jar", "-cf", work.resolve("hello.jar"), "-C", work.resolve("jar"), ".");
    return work.resolve("hello.jar");
  }

  private static List<String> blocks(String language) throws IOException {
    Pattern block = Pattern.compile("(?s)```" + language + "\n(.*?)```");
    return block.matcher(Files.readString(PAGE)).results().map(found -> found.group(1)).toList();
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(work.resolve(name).getParent());
    return Files.writeString(work.resolve(name), text);
  }

  private static void tool(String name, Object... arguments) {
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said);
    String[] words = List.of(arguments).stream().map(Object::toString).toArray(String[]::new);
    int exit = ToolProvider.findFirst(name).orElseThrow().run(out, out, words);
    assertThat(exit).as(said.toString()).isZero();
  }
}
