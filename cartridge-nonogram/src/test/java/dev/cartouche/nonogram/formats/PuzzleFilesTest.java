package dev.cartouche.nonogram.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Verdict;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleFilesTest {
  /** Every sample holds this picture. */
  private static final Clues BOAT =
      Clues.of(Board.decode(5, 4, "..#.." + "....." + "##.##" + "####."));

  private static final List<String> SAMPLES =
      List.of(
          "plain.non",
          "any-order.non",
          "blank-is-empty.non",
          "blank-is-nothing.non",
          "counted-keys.non",
          "goal-only.non",
          "one-color.non",
          "bundle.non",
          "plain.nin",
          "comments.nin",
          "blank-is-empty.nin",
          "plain.mk",
          "blank-is-empty.mk",
          "plain.cwd",
          "blank-is-empty.cwd",
          "plain.xml",
          "one-color.xml",
          "goal-only.xml");

  @Test
  void everyQuirkReadsTheSameUnderAnyName() throws Exception {
    for (String sample : SAMPLES) {
      for (String name :
          List.of(sample, "a.NON", "a.xml", "a.nin", "a.MK", "a.cwd", "a.txt", "a")) {
        assertThat(PuzzleFiles.read(name, text(sample).getBytes(UTF_8)).clues())
            .as("%s as %s", sample, name)
            .isEqualTo(BOAT);
      }
    }
  }

  @Test
  void everyQuirkReadsTheSameHoweverItWasSaved() throws Exception {
    for (String sample : SAMPLES) {
      String clean = text(sample);
      for (String text :
          List.of(
              clean,
              "\uFEFF" + clean,
              clean.replace("\n", "\r\n"),
              clean.replace('\n', '\r'),
              clean.replace(' ', '\t'),
              clean.replace(' ', '\u00A0'),
              clean.replace("\n", " \t\n  "),
              clean.strip(),
              "\n\n" + clean + "\n\n")) {
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
          assertThat(PuzzleFiles.read(sample, text.getBytes(charset)).clues())
              .as("%s in %s", text, charset)
              .isEqualTo(BOAT);
        }
      }
    }
  }

  @Test
  void emptyCluesTrimmedOffTheEndAreRestored() throws Exception {
    assertThat(
            PuzzleFiles.read("a.non", bytes("width 2|height 1|rows|1|columns|1")).clues().columns())
        .containsExactly(List.of(1), List.of());
  }

  @Test
  void theNameIsTheTitleOrElseTheFile() throws Exception {
    for (String sample : List.of("plain.non", "plain.xml")) {
      assertThat(PuzzleFiles.read(sample, text(sample).getBytes(UTF_8)).name())
          .isEqualTo("Café & boat");
      byte[] latin = text(sample).replace("&eacute; &amp;", "é\t&").getBytes(ISO_8859_1);
      assertThat(PuzzleFiles.read(sample, latin).name()).isEqualTo("Café & boat");
    }
    assertThat(PuzzleFiles.read("some/my_boat.nin", text("plain.nin").getBytes(UTF_8)).name())
        .isEqualTo("my boat");
    assertThat(
            PuzzleFiles.read(
                    "a", text("plain.non").replace("boat", "o".repeat(999)).getBytes(UTF_8))
                .name())
        .hasSize(60);
  }

  @Test
  void theEncodingsDecodedByHandAgreeWithTheJdk() {
    byte[] every = new byte[255];
    for (int i = 0; i < every.length; i++) {
      every[i] = (byte) (i + 1);
    }
    assertThat(Encodings.decode(every, every.length))
        .isEqualTo(new String(every, Charset.forName("windows-1252")));
    for (String wide : List.of("UTF-32LE", "UTF-32BE")) {
      byte[] bytes = "\uFEFFé € 🐕".getBytes(Charset.forName(wide));
      assertThat(Encodings.decode(bytes, bytes.length)).isEqualTo("\uFEFFé € 🐕");
    }
  }

  @Test
  void xmlMayDeclareItsEncodingAndHoldCommentsAndCdata() throws Exception {
    String xml =
        "<!-- saved -->\n"
            + text("plain.xml")
                .replace("UTF-8", "windows-1251")
                .replace(
                    "Caf&eacute; &amp; boat", "Лодка <!-- a & b --><![CDATA[<R&D>]]> &#x1F415;");
    assertThat(PuzzleFiles.read("a.xml", xml.getBytes(Charset.forName("windows-1251"))).name())
        .isEqualTo("Лодка <R&D> 🐕");
  }

  @Test
  void refusalsNameTheLineAndTheCause() {
    refused("", 1, "empty");
    refused("Dear diary|1 2", 1, "not a nonogram");
    refused("2 2|1|1|1", 4, "ends after 1 of 2 columns");
    refused("2 2|1|one|1|1", 3, "\"one\" is not a run length");
    refused("2 2|1|-1|1|1", 3, "not a run length");
    refused("2 2|1|99999999999|1|1", 3, "too large");
    refused("# big|101 5", 2, "width is 101 and the limit is 100");
    refused("width 0|height 1", 1, "from 1 to 100");
    refused("width 1|height 1|rows|1", 4, "\"columns\"");
    refused("width 1|height 3|rows|1|columns|3", 5, "rows stop after 1 of 3");
    refused("width 1|height 1|rows|1|1|columns|2", 5, "more than 1 rows");
    refused("width 1|width 2", 2, "twice");
    refused("width 2|height 1|rows|1a,1b|columns|1a|1b", 4, "colour");
    refused("<html>|</html>", 1, "not a webpbn");
    refused("<puzzleset>|<puzzle type='triddler'/>|</puzzleset>", 2, "triangular");
    refused("<puzzleset>|<puzzle></line>|</puzzleset>", 2, "malformed");
    refused("<puzzleset>|<puzzle>|<clu", 3, "cut short");
    refused("<a>|".repeat(5000), 65, "more than 64 deep");
    refused("1 1|" + "# padding|".repeat(300_000), 209_716, "too large");
    refused(text("plain.xml").replace("<count>4", "<count color='red'>4"), 19, "colour");
    refused(
        text("plain.xml").replace("<count>1</count><count>1", "<count>1</count><count>0"),
        11,
        "blotted");
    refused(text("plain.xml").replace("<line></line>", "<line/>".repeat(98)), 15, "height is 101");
  }

  @Test
  void contradictoryCluesAreJudgedButNotPlayable() throws Exception {
    byte[] file = bytes("2 2|2|1|1|1");
    assertThat(PuzzleFiles.judge("a.nin", file).verdict()).isEqualTo(Verdict.NONE);
    assertThatThrownBy(() -> PuzzleFiles.read("a.nin", file))
        .hasMessage(
            "a.nin: the clues contradict each other: the rows add up to 3 but the columns to 2.");
  }

  @Test
  void aFileCutAnywhereIsRefusedWithItsLine() {
    for (String sample :
        List.of(
            "plain.non",
            "plain.nin",
            "plain.mk",
            "plain.cwd",
            "plain.xml",
            "blank-is-empty.cwd",
            "blank-is-empty.mk",
            "blank-is-empty.non")) {
      String whole = text(sample).strip();
      for (int length = 0; length < whole.length(); length++) {
        byte[] cut = whole.substring(0, length).getBytes(UTF_8);
        assertThatThrownBy(() -> PuzzleFiles.judge(sample, cut), "%s cut at %d", sample, length)
            .isInstanceOf(PuzzleFileException.class)
            .hasMessageStartingWith(sample + ", line ");
      }
    }
  }

  @Test
  void xmlNeverReadsAnotherFile(@TempDir Path folder) throws Exception {
    Path words = Files.writeString(folder.resolve("words.txt"), "leaked");
    Path dtd = Files.writeString(folder.resolve("a.dtd"), "<!ENTITY b 'leaked'>");
    String doctype =
        "<!DOCTYPE pbn SYSTEM '" + dtd.toUri() + "' [<!ENTITY a SYSTEM '" + words.toUri() + "'>]>";
    String xml =
        text("plain.xml")
            .replace("<!DOCTYPE pbn SYSTEM \"absent.dtd\">", doctype)
            .replace("Caf&eacute; &amp; boat", "&a; &b;");
    assertThat(PuzzleFiles.read("a.xml", xml.getBytes(UTF_8)).name()).isEqualTo("&a; &b;");
  }

  @Property(seed = "7", tries = 6000)
  void damageGivesAPuzzleOrAMessage(@ForAll long seed) {
    var random = new Random(seed);
    String sample = SAMPLES.get(random.nextInt(SAMPLES.size()));
    var text = new StringBuilder(text(sample));
    List<String> scraps =
        List.of(
            "\n",
            "#",
            "0",
            "100",
            "2147483647",
            "-",
            "<",
            ">",
            "&#x110000;",
            "&",
            "\"",
            "|",
            " ",
            ",",
            "rows",
            "goal",
            "<![CDATA[",
            "<!DOCTYPE a [",
            "\0");
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      String scrap =
          random.nextBoolean()
              ? scraps.get(random.nextInt(scraps.size()))
              : String.valueOf((char) random.nextInt(256)).repeat(random.nextInt(2));
      text.replace(at, at + random.nextInt(1 << random.nextInt(5)), scrap);
    }
    try {
      assertThat(PuzzleFiles.judge(sample, text.toString().getBytes(ISO_8859_1)).name())
          .matches("\\P{Cc}+");
    } catch (PuzzleFileException e) {
      assertThat(e.getMessage()).matches(sample + ", line [1-9][0-9]*: \\P{Cc}{10,250}");
    }
  }

  /** A bar stands for a line end. */
  private static byte[] bytes(String lines) {
    return lines.replace('|', '\n').getBytes(UTF_8);
  }

  private static void refused(String lines, int line, String cause) {
    assertThatThrownBy(() -> PuzzleFiles.judge("a.txt", bytes(lines)), "%s", cause)
        .isInstanceOf(PuzzleFileException.class)
        .hasMessageStartingWith("a.txt, line " + line + ": ")
        .hasMessageContaining(cause);
  }

  private static String text(String sample) {
    try (var in = PuzzleFilesTest.class.getResourceAsStream(sample)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new AssertionError(sample, e);
    }
  }
}
