package dev.cartouche.export.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.guest.Guest;
import dev.cartouche.guest.modules.UnpackedCartridge;
import dev.cartouche.spi.Cartridge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WasmCompilerTest {
  @TempDir Path folder;

  @Test
  void everyGapIsNamedHoweverManyComeBeforeIt() throws IOException {
    build(
        """
        java.util.concurrent.CompletableFuture.supplyAsync(() -> new Late()).join().run();
        new Handler();
        new Thread().start();
        List.of(1.0).forEach(java.util.concurrent.ForkJoinPool.commonPool()::equals);
        Stream.of("a").map(javax.swing.JLabel::new).toList();
        nowhere();
        """,
        """
        static native void nowhere();
        """,
        """
        class Late {
          void run() {
            System.out.println(Math.fma(1.0, 2, 3) + " " + java.awt.Color.RED);
          }
        }

        class Handler extends org.xml.sax.helpers.DefaultHandler {
          @Override
          public void endDocument() {
            Character.getName('a');
          }
        }
        """);

    List<String> gaps = WasmCompiler.inspect(folder).gaps();

    assertThat(gaps)
        .containsExactly(
            "game.Main.nowhere(), used by game.Main",
            "java.awt.Color.RED, used by game.Late",
            "java.lang.Character.getName(int), used by game.Handler",
            "java.lang.Math.fma(double, double, double), used by game.Late",
            "java.lang.Thread.start(), used by game.Main",
            "java.util.concurrent.CompletableFuture.join(), used by game.Main",
            "java.util.concurrent.CompletableFuture.supplyAsync(Supplier), used by game.Main",
            "java.util.concurrent.ForkJoinPool.commonPool(), used by game.Main",
            "new javax.swing.JLabel(String), used by game.Main",
            "new org.xml.sax.helpers.DefaultHandler(), used by game.Handler");
    assertThatThrownBy(() -> WasmCompiler.game(folder, warning -> {}))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll(gaps.toArray(String[]::new));
  }

  @Test
  void onlyWhatAGameReachesCounts() throws IOException {
    build(
        """
        try {
          new HashSet<>(List.of(StrictMath.sin(console.seed()))).forEach(System.out::println);
        } catch (java.util.concurrent.CompletionException never) {
          return null;
        }
        new TreeSet<>(List.of("a".split("\\\\G"))).forEach(System.out::println);
        System.out.println("a".getBytes(java.nio.charset.Charset.forName("UTF-8")).length);
        System.out.println("a".getBytes(java.nio.charset.Charset.forName("IBM437")).length);
        System.out.println(console instanceof java.awt.Shape);
        """,
        """
        java.awt.Frame window;

        public String name() {
          return "tool" + StrictMath.cos(1);
        }

        public int run(java.io.PrintWriter out, java.io.PrintWriter err, String... arguments) {
          return ProcessHandle.current().hashCode();
        }
        """,
        "");
    List<String> warnings = new ArrayList<>();

    Map<String, byte[]> files = WasmCompiler.game(folder, warnings::add);

    assertThat(files).containsOnlyKeys("program.wasm", "META-INF/cartridge.json", "words.txt");
    assertThat(new String(files.get("program.wasm"), ISO_8859_1))
        .startsWith("\0asm")
        .contains("IBM437")
        .doesNotContain("Vorbis", "PNG or JPEG");
    assertThat(warnings)
        .map(warning -> warning.substring(0, warning.indexOf(", used by game.Main: ")))
        .containsExactly(
            "The pattern \\G",
            "java.lang.StrictMath.sin(double)",
            "java.nio.charset.Charset.forName(String)",
            "java.util.HashSet.forEach(Consumer)");
  }

  /** Packs a cartridge with these statements in {@code start}, members and other classes. */
  private void build(String statements, String members, String classes) throws IOException {
    Path out = Files.createDirectories(folder.resolve("classes/META-INF")).getParent();
    Files.writeString(out.resolve("META-INF/cartridge.json"), "{\"cover\": \"cover.png\"}");
    Files.writeString(out.resolve("cover.png"), "");
    Files.writeString(out.resolve("words.txt"), "");
    Path module =
        Files.writeString(
            folder.resolve("module-info.java"),
            """
            module game {
              requires dev.cartouche.spi;
              requires java.desktop;
              provides dev.cartouche.spi.Cartridge with game.Main;
            }
            """);
    Path main =
        Files.writeString(
            folder.resolve("Main.java"),
            """
            package game;

            import dev.cartouche.spi.*;
            import java.util.*;
            import java.util.stream.*;

            public class Main implements Cartridge%s {
              public Game start(Console console) {
                %s
                return frame -> {};
              }
              %s
            }
            %s
            """
                .formatted(
                    members.contains(" run(") ? ", java.util.spi.ToolProvider" : "",
                    statements,
                    members,
                    classes));
    run("javac", "--release", 17, "-p", Guest.locationOf(Cartridge.class), "-d", out, module, main);
    run("jar", "cf", folder.resolve(UnpackedCartridge.JAR), "-C", out, ".");
  }

  private static void run(String tool, Object... arguments) {
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
