package dev.cartouche.nonogram.formats;

import static dev.cartouche.nonogram.formats.Samples.BOAT;
import static dev.cartouche.nonogram.formats.Samples.judge;
import static dev.cartouche.nonogram.formats.Samples.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Clues;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PacksTest {
  private static final String PACK =
      text("plain.non")
          + "====\nwidth 2\nheight 2\nrows\n1\n====\n"
          + text("goal-only.non")
          + "====\n";

  @Test
  void aBadPuzzleSpoilsNoOtherHoweverThePackWasSaved() throws Exception {
    for (byte[] bytes :
        List.of(
            PACK.getBytes(UTF_8),
            gzip(PACK.getBytes(UTF_8)),
            gzip(("\uFEFF" + PACK.replace("\n", "\r\n") + "\r\n").getBytes(UTF_8)))) {
      PuzzleFile file = PuzzleFiles.open("my_boats.nonpack.gz", bytes);
      assertThat(file.count()).isEqualTo(3);
      assertThat(file.title()).isEqualTo("my boats");
      assertThat(file.read(0).clues()).isEqualTo(BOAT);
      assertThatThrownBy(() -> file.read(1)).hasMessageContaining("line 21: the file is cut short");
      assertThat(file.read(2).clues()).isEqualTo(BOAT);
      assertThat(file.read(2).name()).isEqualTo("my boats 3");
    }
  }

  @Test
  void xmlSetsListsOfLinksAndRawBitmapsArePacksToo() throws Exception {
    String dot = "<puzzle><solution><image>|X.|</image></solution></puzzle></puzzleset>";
    String set = text("plain.xml").replace("</puzzleset>", dot);
    assertThat(PuzzleFiles.open("a", set.getBytes(UTF_8)).title()).isEqualTo("A set");
    for (String pack :
        List.of(
            set,
            text("puzz-link.txt") + "\n2x1:1//1\n",
            "P4\n# A boat\n5 4\n \0\u00D8\u00F7" + "P4 2 1 \u0080")) {
      PuzzleFile file = PuzzleFiles.open("a", pack.getBytes(ISO_8859_1));
      assertThat(file.count()).isEqualTo(2);
      assertThat(file.read(0).clues()).isEqualTo(BOAT);
      assertThat(file.read(1).clues()).isEqualTo(Clues.of(Board.decode(2, 1, "#.")));
    }
  }

  @Test
  void limitsAreNamed() throws Exception {
    assertThat(PuzzleFiles.open("a", "1x1:1/1\n".repeat(1000).getBytes(UTF_8)).count())
        .isEqualTo(1000);
    assertThatThrownBy(() -> PuzzleFiles.open("a", "1x1:1/1\n".repeat(1001).getBytes(UTF_8)))
        .hasMessageContaining("limit is 1000 puzzles");
    byte[] large = new byte[PuzzleFiles.MAX_BYTES + 1];
    for (byte[] file : List.of(large, gzip(large))) {
      assertThatThrownBy(() -> PuzzleFiles.open("a", file)).hasMessageContaining("limit is 8 MiB");
    }
  }

  @Property(seed = "3", tries = 300)
  void aDamagedGzipGivesTheSamePuzzleOrAMessage(@ForAll long seed) throws IOException {
    var random = new Random(seed);
    byte[] bytes = gzip(text("plain.non").getBytes(UTF_8));
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    int length = random.nextBoolean() ? bytes.length : random.nextInt(bytes.length);
    try {
      assertThat(judge("a.gz", Arrays.copyOf(bytes, length)).clues()).isEqualTo(BOAT);
    } catch (PuzzleFileException e) {
      assertThat(e.getMessage()).matches("a.gz\\P{Cc}{10,260}");
    }
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }
}
