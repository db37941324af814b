package dev.cartouche.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In Turkish, the capital of i is İ and the small letter of I is ı. */
class TurkishIT {
  /** The game's process inherits this variable from the one that plays. */
  @Test
  void theGameIsTheSameUnderATurkishLocale(@TempDir Path here, @TempDir Path there)
      throws Exception {
    ProcessBuilder turkish =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dcartridge.jar=" + Words.JAR,
                "-cp",
                System.getProperty("java.class.path"),
                TurkishIT.class.getName(),
                there.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    turkish.environment().put("JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR");
    Process process = turkish.start();
    String expected = play(here);
    String actual = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).isZero();
    assertThat(expected).contains("\"MEDICAL\"");
    assertThat(actual).isEqualTo("tr\n" + expected);
  }

  public static void main(String[] arguments) throws IOException {
    String transcript = Locale.getDefault().getLanguage() + "\n" + play(Path.of(arguments[0]));
    System.out.write(transcript.getBytes(UTF_8));
    System.out.flush();
  }

  /** Everything seen and heard in a short game that types each of the four i's. */
  private static String play(Path data) throws IOException {
    StringBuilder transcript = new StringBuilder();
    try (Player player = Words.atDecimal(data)) {
      for (String i : List.of("i", "I", "ı", "İ")) {
        player.type(i);
        assertThat(Words.row(player)).isEqualTo("I------");
        player.key("backspace");
      }
      player.type("MEDİÇAL");
      for (int round = 0; round < 6; round++) {
        transcript.append(player.regions()).append(player.sounds());
        player.type(Words.answer(player));
      }
      player.waitSeconds(61);
      return transcript.append(player.regions()).append(player.sounds()).toString();
    }
  }
}
