package dev.cartouche.kit.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.rig.Rig;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private final Rig rig =
      new Rig(
          Map.of(
              "messages/en.properties",
                  "hello = Hello, {0} and {1}\nbye = Bye\nyes = Yes".getBytes(UTF_8),
              "messages/de.properties",
                  "\ufeffhello = Grüß dich, {1} & {0}\r\n\r\nbye = Tschüs\r\nkit.level = Stufe {0}"
                      .getBytes(UTF_8),
              "messages/de-AT.properties", "bye = Baba".getBytes(UTF_8)));
  private final Messages words = Messages.of(rig.console(), "en");

  @Test
  void eachKeyComesFromTheClosestLanguageThatHasIt() {
    rig.language("de-AT");
    assertThat(words.get("bye") + "/" + words.get("hello", "A", 2) + "/" + words.get("yes"))
        .isEqualTo("Baba/Grüß dich, 2 & A/Yes");

    rig.language("ja");
    assertThat(words.get("bye")).isEqualTo("Bye");
  }

  @Test
  void bracesInAValueStayText() {
    assertThat(words.get("hello", "{1}", "{")).isEqualTo("Hello, {1} and {");
  }

  @Test
  void aMissingKeyIsNamed() {
    assertThatThrownBy(() -> words.get("helo"))
        .hasMessage("messages/en.properties has no message \"helo\"");
  }

  @Test
  void theKitsOwnWordsAreReplaced() {
    rig.language("de");
    Look look = Look.COSY.with(words).with(Measure.BODY, 20);

    assertThat(look.word("level", "Level {0}", 3)).isEqualTo("Stufe 3");
    assertThat(look.word("mute", "Mute")).isEqualTo("Mute");
  }
}
