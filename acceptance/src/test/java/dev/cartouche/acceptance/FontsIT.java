package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.core.font.Typeface;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Font;
import dev.cartouche.spi.TextStyle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game with a font of its own and text in other scripts, through the real commands. */
@Tag("soak")
class FontsIT {
  /** Each tap shows the next text. The export can see the Japanese, but not the Cyrillic. */
  private static final String SOURCE =
      """
      package tiny;

      import dev.cartouche.spi.*;

      public final class Tiny implements Cartridge, Game {
        private final String[] texts = {"AVATAR", new String(new char[] {0x413, 0x410}), "\\u2588", "\\u5009\\ud55c"};
        private TextStyle style;
        private int taps;

        public Game start(Console console) {
          style = TextStyle.of(100, Color.BLACK).centered().font(%s);
          return this;
        }

        public void pointerUp(Pointer pointer) {
          taps++;
        }

        public void draw(Frame frame) {
          String text = texts[taps %% texts.length];
          Rect window = frame.window();
          frame.backdrop(Color.WHITE, Color.WHITE);
          frame.canvas().text(text, window.centerX(), window.centerY(), style);
          frame.region(Region.button("text", text, window).value("" + (long) (1e9 * frame.canvas().measure(text, style))));
        }
      }
      """;

  private static final String READ = "console.assets().font(\"own.ttf\")";

  @TempDir private Path folder;

  @Test
  void itIsSandboxedAndCheckNotesOnlyWhatNoFontHas() throws Exception {
    Result result = new Launch(folder).run("check", game(READ, font()));

    assertThat(result.exit()).as(result.err()).isZero();
    assertThat(result.out().lines().filter(line -> !line.startsWith("ok")))
        .satisfiesExactly(
            line -> assertThat(line).startsWith("note  text"),
            line -> assertThat(line).contains("U+D55C"));
  }

  @Test
  void aDamagedFontThatReachesTheHostEndsOnlyItsGame() throws Exception {
    Path jar = game("Font.of(console.assets().bytes(\"own.ttf\"))", Arrays.copyOf(font(), 9000));
    Path script = Files.writeString(folder.resolve("script"), "dump\n");

    Result result = new Launch(folder).run("run", jar, "--script", script);

    assertThat(result.exit()).isOne();
    assertThat(result.err()).contains("The font is damaged: it ends before");
  }

  @Test
  void aBrowserMeasuresAsTheJvmDoesAndKeepsWhatItNeedsOffline() throws Exception {
    Path site = ExportedSite.of(folder, "site", game(READ, font()));
    try (Browser phone = Browser.phone(folder, 360, 640)) {
      try (StaticHost host = new StaticHost()) {
        phone.open(host.publish("/deep/", site));
        awaitText(phone, "AVATAR");
        phone.awaitStored();
        assertThat(host.requests()).noneMatch(path -> path.contains("Nunito"));
        phone.tap("text");
        awaitText(phone, "ГА");
        Await.until(
            "both files of Nunito are stored",
            () ->
                phone
                    .script(
                        """
                        const cache = await caches.open((await caches.keys())[0]);
                        return (await cache.keys()).filter(({ url }) => url.includes("Nunito")).length;
                        """)
                    .equals(2L));
      }

      phone.reload();
      phone.tap("text");
      awaitText(phone, "ГА");
      phone.tap("text");
      awaitText(phone, "█");
      // The middle of a solid block is ink, where that of a box or a gap is not.
      Await.until(
          "the block is drawn",
          () -> {
            BufferedImage shot = phone.screenshot();
            return (shot.getRGB(shot.getWidth() / 2, shot.getHeight() / 2) & 0xff) < 40;
          });
    }
  }

  @Test
  void ourGamesFetchNoFallback() throws Exception {
    try (Browser phone = Browser.phone(folder, 360, 640);
        StaticHost host = new StaticHost()) {
      phone.open(host.publish("/", ExportedSite.ofOurGames()));
      phone.awaitStored();

      assertThat(host.requests()).isNotEmpty().noneMatch(path -> path.contains(".ttf"));
    }
  }

  private static void awaitText(Browser phone, String text) throws Exception {
    Typeface face = Typeface.of(TextStyle.of(100, Color.BLACK).font(Font.of(font())));
    phone.awaitValue("text", Long.toString((long) (1e9 * (face.width(text) * 100))));
  }

  private Path game(String reading, byte[] font) throws IOException {
    return TinyGame.write(
        folder.resolve("fonts.jar"),
        "tiny",
        "Tiny",
        SOURCE.formatted(reading),
        Map.of("own.ttf", font));
  }

  private static byte[] font() throws IOException {
    try (InputStream in = Typeface.class.getResourceAsStream("Fredoka_700Bold.ttf")) {
      return in.readAllBytes();
    }
  }
}
