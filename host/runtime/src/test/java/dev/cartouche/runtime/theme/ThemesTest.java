package dev.cartouche.runtime.theme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.spi.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThemesTest {
  private static final String PLAIN = "{\"name\": \"Café\", \"palette\": {\"ink\": \"#aabbcc\"}}";

  @TempDir Path folder;

  @Test
  void theDefaultThatIsNeverParsedSaysWhatItsFileSays() {
    ThemeReader cosy = new ThemeReader(ThemeFile.shipped("cosy"));
    assertThat(cosy.theme()).isEqualTo(Theme.COSY);
    assertThat(themes().cards())
        .extracting(ThemeCard::id, ThemeCard::problem)
        .containsExactly(tuple("cosy", ""), tuple("midnight", ""), tuple("high-contrast", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF" + PLAIN,
        "// Mine\r\n{\"name\": \"Café\", /* text */ \"palette\": {\"ink\": \"#aabbcc\",},}\r\n\r\n",
        "{\"Name\": \" Café \", \"PALETTE\": {\"Ink\": \"#ABC\"}}",
        "{\"name\": \"Café\", \"colours\": {\"UI\": {\"ink\": \" aabbccFF \"}}}",
        "{\"name\": \"Café\", \"extends\": \"Cosy.json\", \"colors\": {\"ui.ink\": \"#abcf\"}}"
      })
  void aFileAsPeopleSaveItReadsLikeACleanOne(String text) throws IOException {
    assertThat(read(text).theme()).isEqualTo(read(PLAIN).theme()).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "windows-1252"})
  void soDoesOneInAnotherEncoding(String charset) throws IOException {
    Files.write(folder.resolve("Wide One.JSON"), PLAIN.getBytes(charset));
    assertThat(themes().card("wide-one").theme()).isEqualTo(read(PLAIN).theme()).isNotNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "palette": {~"ink": "#12345"}       | line 3: "ink" should be a colour such as
          "palette": {"ink": "#123",~"ink": 7}| line 3: "ink" should be a colour such as
          "colors": {"knot": {~~"a/b": []}}   | line 4: "a/b" should be a colour such as
          "palette": "dark"                   | line 2: "palette" should be a group in { }, not "dark"
          "type": {"body": 1e999}             | line 2: "body" should be a number from 10 to 26
          "shapes": {"depth": "4"}            | line 2: "depth" should be a number from 0 to 12, not "4"
          "numbers": {"ui.body-size": 900}    | line 2: "ui.body-size" should be a number from 10 to 26
          "extends": 3                        | line 2: "extends" should be text in quotes, not 3
          "extends": "dawn"                   | line 2: there is no theme or theme file called "dawn"
          "extends": "mine"                   | line 2: it goes round in a circle: mine.json extends mine.json
          "name": "A"~"type": {}              | line 3: Unexpected character
          """)
  void aBrokenThemeGivesItsFileLineAndCause(String body, String cause) throws IOException {
    ThemeCard card = read("{\n" + body.replace('~', '\n') + "\n}");
    assertThat(card.theme()).isNull();
    assertThat(card.problem()).startsWith("The theme mine.json, " + cause);
  }

  @Test
  void theLimitIs256KiB() throws IOException {
    assertThat(read("{}" + " ".repeat((256 << 10) - 2)).theme()).isNotNull();
    assertThat(read("{}" + " ".repeat((256 << 10) - 1)).problem()).contains("mine.json", "256 KiB");
  }

  @Test
  void aMisspeltKeyIsPointedOutAndTheRestIsUsed() throws IOException {
    ThemeCard card = read("{\"palette\": {\n\"acent\": \"#000\", \"ink\": \"#11223380\"}}");
    assertThat(card.problem()).contains("line 2", "\"acent\"");
    assertThat(card.theme().colors()).isEqualTo(Map.of("ui.ink", Color.argb(0x80112233)));
  }

  @Test
  void aThemeTakesWhatItLeavesOutFromThoseItExtends() throws IOException {
    Theme shipped = themes().card("midnight").theme();
    write("midnight", "{\"extends\": \"midnight\", \"type\": {\"body\": 20, \"small\": 16}}");
    Theme mine = read("{\"extends\": \"MIDNIGHT\", \"type\": {\"small\": 18}}").theme();
    assertThat(mine.name()).isEqualTo("mine");
    assertThat(mine.colors()).isEqualTo(shipped.colors()).isNotEmpty();
    assertThat(mine.numbers()).isEqualTo(Map.of("ui.body-size", 20.0, "ui.small-size", 18.0));
  }

  @Test
  void aCircleIsNamedInFull() throws IOException {
    write("a", "{\"extends\": \"b\"}");
    write("b", "{\"extends\": \"a\"}");
    assertThat(read("{\"extends\": \"a\"}").problem())
        .contains("mine.json extends a.json extends b.json extends a.json");
  }

  @Test
  void aFileFromElsewhereCanExtendItsNeighbour() throws IOException {
    write("base", PLAIN);
    String file = write("child", "{\"extends\": \"base\"}").toString();
    assertThat(Themes.scan(List.of(), file).card(file).theme().colors()).containsKey("ui.ink");
  }

  @Property(seed = "7", tries = 300)
  void anyDamageGivesAThemeOrALine(@ForAll @IntRange(max = 3000) int place, @ForAll byte value)
      throws IOException {
    byte[] bytes = ThemeFile.shipped("high-contrast").read();
    bytes[place % bytes.length] = value;
    Path file = Files.write(Files.createTempFile("damaged", ".json"), bytes);
    ThemeCard card = Themes.scan(List.of(), file.toString()).card(file.toString());
    Files.delete(file);
    assertThat(card.theme() != null || card.problem().matches(".*json, line \\d+: .*")).isTrue();
  }

  private ThemeCard read(String text) throws IOException {
    write("mine", text);
    return themes().card("mine");
  }

  private Path write(String id, String text) throws IOException {
    return Files.writeString(folder.resolve(id + ".json"), text);
  }

  private Themes themes() {
    return Themes.scan(List.of(folder), null);
  }
}
