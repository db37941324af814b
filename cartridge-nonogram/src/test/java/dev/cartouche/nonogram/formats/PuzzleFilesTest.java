package dev.cartouche.nonogram.formats;

import static dev.cartouche.nonogram.formats.Samples.judge;
import static dev.cartouche.nonogram.formats.Samples.read;
import static dev.cartouche.nonogram.formats.Samples.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.nonogram.rules.Run;
import dev.cartouche.nonogram.rules.Verdict;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleFilesTest {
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
          "goal-only.xml",
          "columns-first.nono",
          "plain.g",
          "one-color.g",
          "game-id.txt",
          "tatham-link.txt",
          "puzz-link.txt",
          "plain.pbm",
          "color-letters.non",
          "color-names.non",
          "color-goal.non",
          "color.g",
          "color.xml",
          "color-goal.xml");

  @Test
  void everyQuirkReadsTheSameUnderAnyName() throws Exception {
    for (String sample : SAMPLES) {
      for (String name :
          List.of(sample, "a.NON", "a.xml", "a.nin", "a.MK", "a.cwd", "a.txt", "a")) {
        if (sample.endsWith(".nono") && name.equals("a.MK")) {
          continue; // That is a sound .mk too, of the transposed picture.
        }
        assertThat(read(name, text(sample).getBytes(UTF_8)).clues())
            .as("%s as %s", sample, name)
            .isEqualTo(Samples.heldBy(sample));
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
          assertThat(read(sample, text.getBytes(charset)).clues())
              .as("%s in %s", text, charset)
              .isEqualTo(Samples.heldBy(sample));
        }
      }
    }
  }

  @Test
  void emptyCluesTrimmedOffTheEndAreRestored() throws Exception {
    assertThat(read("a.non", bytes("width 2|height 1|rows|1|columns|1")).clues().columns())
        .containsExactly(runs(1), List.of());
  }

  @Test
  void theShelfOpensEveryEndingThatIsOffered() {
    String manifest = text("/META-INF/cartridge.json");
    assertThat(PuzzleFiles.FORMATS.split(", "))
        .filteredOn(format -> format.startsWith("."))
        .isNotEmpty()
        .allSatisfy(ending -> assertThat(manifest).contains('"' + ending + '"'));
  }

  @Test
  void theEndingSettlesTheOrderOfASquare() throws Exception {
    byte[] file = bytes("2 2|2|0|1|1");
    assertThat(read("a.nin", file).clues().rows()).containsExactly(runs(2), List.of());
    assertThat(read("a.NONO", file).clues().columns()).containsExactly(runs(2), List.of());
  }

  @Test
  void columnsMayComeFirstAfterASizeOnTwoLines() throws Exception {
    assertThat(read("a.txt", bytes("2|3|2|1|2|3|1 1")).clues().rows())
        .containsExactly(runs(3), runs(1, 1));
  }

  @Test
  void blankLinesInAGFileAreDecorationOnlyIfTheCluesNeedThat() throws Exception {
    assertThat(read("a.g", bytes(":||2||1||:||2||1||:")).clues().rows())
        .containsExactly(runs(2), runs(1));
    assertThat(read("a.g", bytes(":|2|1||:|2|1||")).clues().rows())
        .containsExactly(runs(2), runs(1), List.of());
  }

  @Test
  void anAddressListsRunsFromTheGridOutwardsInHexadecimal() throws Exception {
    String address =
        "https://puzz.link/p?nonogram_edit/v:/20/1/" + "1".repeat(17) + "g11" + "2-11n";
    assertThat(read("a.txt", bytes(address)).clues().rows()).containsExactly(runs(17, 2));
  }

  @Test
  void anAddressMayLackItsLastUnusedPlacesButNoClue() throws Exception {
    String address = text("puzz-link.txt").strip();
    assertThat(read("a.txt", bytes(address.replace("4h", "4"))).clues()).isEqualTo(Samples.BOAT);
    refused(address.replace("4h", ""), 1, "cut short");
  }

  @Test
  void theNameIsTheTitleOrElseTheFile() throws Exception {
    for (String sample : List.of("plain.non", "plain.xml")) {
      assertThat(read(sample, text(sample).getBytes(UTF_8)).name()).isEqualTo("Café & boat");
      byte[] latin = text(sample).replace("&eacute; &amp;", "é\t&").getBytes(ISO_8859_1);
      assertThat(read(sample, latin).name()).isEqualTo("Café & boat");
    }
    assertThat(read("some/my_boat.nin", text("plain.nin").getBytes(UTF_8)).name())
        .isEqualTo("my boat");
    assertThat(read("a", text("plain.non").replace("boat", "o".repeat(999)).getBytes(UTF_8)).name())
        .hasSize(60);
  }

  @Test
  void theEncodingsDecodedByHandAgreeWithTheJdk() {
    byte[] every = new byte[255];
    for (int i = 0; i < every.length; i++) {
      every[i] = (byte) (i + 1);
    }
    assertThat(Encodings.decode(every))
        .isEqualTo(new String(every, Charset.forName("windows-1252")));
    for (String wide : List.of("UTF-32LE", "UTF-32BE")) {
      byte[] bytes = "\uFEFFé € 🐕".getBytes(Charset.forName(wide));
      assertThat(Encodings.decode(bytes)).isEqualTo("\uFEFFé € 🐕");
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
    assertThat(read("a.xml", xml.getBytes(Charset.forName("windows-1251"))).name())
        .isEqualTo("Лодка <R&D> 🐕");
  }

  @Test
  void refusalsNameTheLineAndTheCause() {
    refused("", 1, "empty");
    refused("Dear diary|1 2", 1, PuzzleFiles.FORMATS);
    refused("GIF89a\0\0", 1, PuzzleFiles.FORMATS);
    refused("2 2|1|1|1", 4, "ends after 1 of 2 columns");
    refused("2 2|1|one|1|1", 3, "\"one\" is not a run length");
    refused("2 2|1|-1|1|1", 3, "not a run length");
    refused("2 2|1|99999999999|1|1", 3, "too large");
    refused("# big|201 5", 2, "width is 201 and the limit is 200");
    refused("width 0|height 1", 1, "from 1 to 200");
    refused("width 1|height 1|rows|1", 4, "\"columns\"");
    refused("width 1|height 3|rows|1|columns|3", 5, "rows stop after 1 of 3");
    refused("width 1|height 1|rows|1|1|columns|2", 5, "more than 1 rows");
    refused("width 1|width 2", 2, "twice");
    refused(
        "width 1|height 1|rows|1a 1b 1c 1d 1e 1f 1g 1h 1i 1j 1k 1l 1m 1n 1o 1p 1q|columns|1",
        4,
        "the limit is 16");
    refused(
        "color red f00|width 1|height 1|rows|1 red|columns|1", 5, "no run length follows \"red\"");
    refused("<html>|</html>", 1, PuzzleFiles.FORMATS);
    refused("<puzzleset>|<puzzle type='triddler'/>|</puzzleset>", 2, "triangular");
    refused("<puzzleset>|<puzzle></line>|</puzzleset>", 2, "malformed");
    refused("<puzzleset>|<puzzle>|<clu", 3, "cut short");
    refused("<a>|".repeat(5000), 65, "more than 64 deep");
    refused("#d|a:/ white/black|: rows|1a|: columns|1a|: end", 2, "triangular");
    refused("#triddler|:|1|:|1|:|1|:|1|:|1|:|1|:", 1, "triangular");
    refused(": rows|2|: columns|1", 4, "cut short");
    refused("5x5#697217", 1, "random seed");
    refused("2x1:1//1,aA", 1, "cells given");
    refused("2x1:1/1", 1, "2 clues instead of 3");
    refused("https://puzz.link/p?nonogram/2/1/1g", 1, "cut short");
    refused("https://puzz.link/p?nonogram/2/1/1g11", 1, "more clues");
    refused("https://puzz.link/p?nonogram/2/1/1.1", 1, "no clue at");
    refused("https://puzz.link/p?nurikabe/2/1/1g", 1, PuzzleFiles.FORMATS);

    refused(
        text("plain.xml").replace("<count>1</count><count>1", "<count>1</count><count>0"),
        11,
        "blotted");
    refused(text("plain.xml").replace("<line></line>", "<line/>".repeat(198)), 15, "height is 201");
  }

  @Test
  void contradictoryCluesAreJudgedButNotPlayable() throws Exception {
    byte[] file = bytes("2 2|2|1|1|1");
    assertThat(judge("a.nin", file).verdict()).isEqualTo(Verdict.NONE);
    assertThatThrownBy(() -> read("a.nin", file))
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
        assertThatThrownBy(() -> judge(sample, cut), "%s cut at %d", sample, length)
            .isInstanceOf(PuzzleFileException.class)
            .hasMessageStartingWith(sample + ", line ");
      }
    }
  }

  @Test
  void coloursThatAFileLeavesUnsaidOrAlikeCanBeToldApart() throws Exception {
    byte[] file = bytes("color a #000000|width 4|height 1|rows|1,1a,1b,1c|columns|1|1a|1b|1c");
    assertThat(read("a.non", file).clues().colors())
        .hasSize(4)
        .startsWith(0)
        .doesNotHaveDuplicates();
  }

  @Test
  void eachColourMustAddUp() {
    assertThatThrownBy(() -> read("a.non", bytes("width 2|height 1|rows|1a,1b|columns|1a|1a")))
        .hasMessageContaining("in colour 1, the rows add up to 1 but the columns to 2");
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
    assertThat(read("a.xml", xml.getBytes(UTF_8)).name()).isEqualTo("&a; &b;");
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
            "\n:",
            "\n====\n",
            "/",
            "z",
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
      PuzzleFile file = PuzzleFiles.open(sample, text.toString().getBytes(ISO_8859_1));
      for (int i = 0; i < file.count(); i++) {
        assertThat(file.judge(i).name()).matches("\\P{Cc}+");
      }
    } catch (PuzzleFileException e) {
      assertThat(e.getMessage())
          .matches(
              sample
                  + (sample.endsWith(".pbm") ? "(, line \\d+)?" : ", line [1-9][0-9]*")
                  + ": \\P{Cc}{10,250}");
    }
  }

  private static List<Run> runs(int... lengths) {
    return Arrays.stream(lengths).mapToObj(length -> new Run(length, 0)).toList();
  }

  /** A bar stands for a line end. */
  private static byte[] bytes(String lines) {
    return lines.replace('|', '\n').getBytes(UTF_8);
  }

  private static void refused(String lines, int line, String cause) {
    assertThatThrownBy(() -> judge("a.txt", bytes(lines)), "%s", cause)
        .isInstanceOf(PuzzleFileException.class)
        .hasMessageStartingWith("a.txt, line " + line + ": ")
        .hasMessageContaining(cause);
  }
}
