package dev.cartouche.core.font;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.core.play.FileAssets;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Font;
import dev.cartouche.spi.TextStyle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnFontTest {
  private static final byte[] SOUND = read("Fredoka_700Bold.ttf");
  private static final FontFile LAYOUT = new FontFile(ByteBuffer.wrap(SOUND));
  private static final List<String> TABLES =
      List.of("head", "maxp", "hhea", "hmtx", "cmap", "loca", "glyf", "GPOS");
  private static final int[] EXTREMES = {0, 1, 16, 0x7fff, 0x8000, 0xffff};

  private final ByteBuffer file = ByteBuffer.wrap(SOUND.clone());

  @Test
  void itComesFirstAndTheHostsFontsHaveTheRest() {
    Typeface own = face(SOUND);
    Typeface regular = Typeface.ofWeight(400);
    List<Boolean> foreign = new ArrayList<>();
    own.place("AЖé", (font, glyph, offset) -> foreign.add(font.isForeign()));
    assertThat(foreign).containsExactly(true, false, true);
    assertThat(own.width("Ж倉")).isEqualTo(regular.width("Ж倉"));
  }

  @Test
  void itsCapitalsAreAsTallAsTheHostsWhateverItsEm() {
    file.putChar(LAYOUT.table("head") + 18, (char) 2000);
    assertThat(face(file.array()).width("HAVE")).isEqualTo(face(SOUND).width("HAVE"));
  }

  @Test
  void withNoGposItKernsByTheOlderTable() {
    int entry = new String(SOUND, 0, 400, US_ASCII).indexOf("GPOS");
    file.put(entry, "kern".getBytes(US_ASCII)).position(LAYOUT.table("GPOS"));
    for (int word : new int[] {0, 1, 0, 20, 1, 1, 6, 0, 0}) {
      file.putChar((char) word);
    }
    file.putChar((char) LAYOUT.glyph('H')).putChar((char) LAYOUT.glyph('I')).putShort((short) -200);
    Typeface face = face(file.array());
    assertThat(face.width("IH") - face.width("HI")).isCloseTo(0.2, within(0.01));
  }

  @ParameterizedTest
  @CsvSource({"OTTO, CFF", "wOF2, WOFF", "ttcf, collection", "<htm, not a TrueType file"})
  void otherKindsAreRefusedByName(String tag, String cause) {
    assertRefused(file.put(0, tag.getBytes(US_ASCII)).array(), cause);
  }

  @Test
  void emptyCutAndHugeFilesAreRefused() {
    assertRefused(new byte[0], "not a TrueType file");
    assertRefused(Arrays.copyOf(SOUND, 20_000), "it ends before");
    assertRefused(Arrays.copyOf(SOUND, (16 << 20) + 1), "16 MiB");
    assertThat(face(Arrays.copyOf(SOUND, 16 << 20)).width("H")).isPositive();
  }

  @Test
  void aGlyphThatIsPartOfItselfIsRefused() {
    int glyph = LAYOUT.glyph('é');
    file.putChar(LAYOUT.description(glyph) + 12, (char) glyph);
    assertRefused(file.array(), "part of itself");
  }

  @Test
  void aGlyphWithTooManyPointsIsRefused() {
    file.putChar(LAYOUT.description(LAYOUT.glyph('l')) + 10, (char) 60_000);
    assertRefused(file.array(), "limit of 8000 points");
  }

  @Property(seed = "23", tries = 400)
  void aDamagedFontIsRefusedOrStaysWithinTheRenderersBounds(@ForAll long seed) {
    FontFile font;
    Typeface face;
    try {
      Font damaged = Font.of(damaged(new Random(seed)));
      font = FontFile.of(damaged);
      face = Typeface.of(TextStyle.of(1, Color.BLACK).font(damaged));
    } catch (IllegalArgumentException refusal) {
      assertThat(refusal).hasMessageStartingWith("The font");
      count("refused");
      return;
    }
    count("read");
    String text = "AVATAR To f.j é ß שלום Ж \uffff" + Character.toString(0x10ffff);
    double width = face.width(text);
    face.place(
        text,
        (from, glyph, offset) -> {
          assertThat(offset).isBetween(0.0, width);
          assertThat(offset + from.advance(glyph)).isLessThan(width + 3.01);
          return true;
        });
    for (int glyph = 0; glyph < font.glyphCount(); glyph++) {
      float[] edges = font.outline(glyph, 8);
      for (int at = 0; at < edges.length; at += 2) {
        if (!(edges[at] > -8 && edges[at] < 8 * 3.6 && Math.abs(edges[at + 1] - 8 * 0.35) < 8)) {
          throw new AssertionError("Glyph " + glyph + " is out of bounds");
        }
      }
    }
  }

  private static void count(String outcome) {
    Statistics.collect(outcome);
    Statistics.coverage(
        seen -> {
          seen.check("refused").count(count -> count > 40);
          seen.check("read").count(count -> count > 40);
        });
  }

  /** Damage falls mostly near the starts of tables, where their counts and offsets are. */
  private static byte[] damaged(Random random) {
    ByteBuffer file = ByteBuffer.wrap(SOUND.clone());
    for (int blows = 1 + random.nextInt(8); blows > 0; blows--) {
      String table = TABLES.get(random.nextInt(TABLES.size()));
      int reach = Math.min(LAYOUT.tableLength(table) - 1, 16 << random.nextInt(12));
      int at =
          random.nextInt(12) == 0
              ? random.nextInt(268)
              : LAYOUT.table(table) + random.nextInt(reach);
      int value = random.nextBoolean() ? random.nextInt() : EXTREMES[random.nextInt(6)];
      file.putChar(at, (char) value);
    }
    return random.nextInt(20) == 0
        ? Arrays.copyOf(file.array(), random.nextInt(SOUND.length))
        : file.array();
  }

  private static void assertRefused(byte[] font, String cause) {
    FileAssets assets =
        new FileAssets(
            path -> new ByteArrayInputStream(font),
            FileAssets.NONE.images(),
            FileAssets.NONE.sounds());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> assets.font("my.ttf"))
        .withMessageStartingWith("my.ttf: The font")
        .withMessageContaining(cause);
  }

  private static Typeface face(byte[] font) {
    return Typeface.of(TextStyle.of(1, Color.BLACK).font(Font.of(font)));
  }

  private static byte[] read(String name) {
    try (InputStream in = Typeface.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
