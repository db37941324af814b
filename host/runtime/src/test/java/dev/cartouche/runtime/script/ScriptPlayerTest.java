package dev.cartouche.runtime.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.testing.Bench;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptPlayerTest {
  @TempDir Path root;
  private Bench bench;

  @BeforeEach
  void open() {

    bench = Bench.inMemory(root);
  }

  @AfterEach
  void close() {
    bench.close();
  }

  @Test
  void everyInputCommandReachesTheGameAsRealEvents() throws IOException {
    Path file = Files.writeString(root.resolve("my puzzle.txt"), "hello");

    bench
        .start("probe")
        .play(
            "tap aimed",
            "tap aimed right",
            "drag aimed seed",
            "press 7 300",
            "move 8 301.5",
            "release",
            "pointer finger",
            "press 9 300",
            "pinch 1.5",
            "release",
            "wheel -2",
            "key ctrl+z",
            "key x",
            "type É",
            "pad south",
            "drop " + file,
            "resize 800x600",
            "keydown left",
            "focus off",
            "keyup left",
            "key f5");

    assertThat(bench.value("events"))
        .isEqualTo(
            "down 101 102, up 101 102, right 101 102, up 101 102, down 101 102, up 300 0, down 7 300, up 8 301, touch 9 300, cancel 9 300, pinch 1.5, wheel -2.0, "
                + "key ctrl+z, keyup z, key x, typed x, keyup x, key é, typed É, keyup é, pad a, file my puzzle.txt hello, size 800x600, key left, keyup left, focus false");
  }

  @Test
  void theLeftStickAlsoHoldsADirection() {
    bench
        .start("probe")
        .play(
            "stick right 1 -1",
            "stick LEFT 1 0",
            "stick left .5 0",
            "stick left 0 -1",
            "stick left 0 0",
            "stick left 0 -1");
    assertThat(bench.value("events"))
        .isEqualTo(
            "right stick 0.70710677 -0.70710677, left stick 1.0 0.0, pad right, left stick 0.5 0.0, "
                + "left stick 0.0 -1.0, pad up, left stick 0.0 0.0, left stick 0.0 -1.0, pad up");
  }

  @Test
  void whatWouldBeSilentlyMisreadIsRefused() {
    bench.start("probe").play("# café\ntap count".getBytes(StandardCharsets.ISO_8859_1));
    assertThatThrownBy(() -> bench.play("type café".getBytes(StandardCharsets.ISO_8859_1)))
        .hasMessageContaining("not in UTF-8");
    assertThatThrownBy(() -> bench.play("seed 5", "tap count"))
        .hasMessageContainingAll("line 2", "start ID");
  }

  @Test
  void onlyInputAndWaitingTakeTime() {
    bench.start("probe").play("dump", "expect ticks", "shot a b.png", "wait 1.5");

    assertThat(bench.value("ticks")).isEqualTo("90");
    assertThat(bench.printed().get(1)).isEqualTo("2 layers at 540x960 to a b.png");
  }

  @Test
  void dumpListsRegionsAndWhatWasHeardSinceTheLastOne() {
    bench.start("probe").play("tap count", "dump", "dump");

    assertThat(bench.printed().get(0))
        .startsWith(
            "{\"regions\":[{\"id\":\"count\",\"role\":\"button\",\"label\":\"Press\",\"value\":\"1\",\"enabled\":true,\"x\":0,\"y\":0,\"w\":50,\"h\":50},")
        .endsWith("\"sounds\":[\"blip\"],\"vibrations\":[[30,50,30]]}");
    assertThat(bench.printed().get(1)).endsWith("\"sounds\":[],\"vibrations\":[]}");
    assertThat(root.resolve("data/saves/probe.json")).content().contains("\"count\" : 1");
  }

  @Test
  void aLargeWindowIsMagnifiedButScriptsStayInItsOwnUnits() {
    bench.start("probe").play("resize 3840x2160", "tap count", "dump");

    assertThat(bench.value("events")).isEqualTo("size 1280x720, down 25 25, up 25 25");
    assertThat(bench.printed().get(0)).contains("\"x\":0,\"y\":0,\"w\":150,\"h\":150");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aScriptAsAnEditorSavedItReadsLikeACleanOne(String charset) {
    String script =
        "\ufeffTAP\tcount  # one\r\n\r\n  # a comment\r\nTap count\rexpect count \"2\" # or \"3\"  ";

    bench.start("probe").play(script.getBytes(Charset.forName(charset)));

    assertThat(bench.value("count")).isEqualTo("2");
  }

  @Test
  void aCommandThatFailsNamesItsLineAndTheCause() {
    bench.start("probe");
    Map<String, String> causes = new LinkedHashMap<>();
    causes.put("jump", "There is no command \"jump\"");
    causes.put("tap", "Something is missing; write: tap ID [right]");
    causes.put("tap count left", "\"left\" is not expected");
    causes.put("tap nothing", "There is no region \"nothing\"; on screen are count, mute");
    causes.put("tap disabled", "\"disabled\" is disabled");
    causes.put("drag count far", "\"far\" is off screen");
    causes.put("wait NaN", "\"NaN\" is not a number");
    causes.put("wait -1", "is not between 0 and 86400");
    causes.put("resize 0x5", "is not a size");
    causes.put("ticks 1.5", "1.5 is not a whole number");
    causes.put("stick left 2 0", "is not between -1 and 1");
    causes.put("key hyper", "There is no key \"hyper\"");
    causes.put("pad z", "There is no gamepad button \"z\"");
    causes.put("release", "Nothing is pressed");
    causes.put("drop nowhere.non", "There is no file nowhere.non");
    causes.put(
        "expect count 5",
        "Expected \"5\" in \"count\", but its label is \"Press\" and its value is \"0\"");

    causes.forEach(
        (line, cause) ->
            assertThatThrownBy(() -> bench.play("# first", line))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("Script line 2 (" + line + "): ")
                .hasMessageContaining(cause));
    assertThatThrownBy(() -> bench.play("tap card", "tap count"))
        .hasMessageContaining("under the card \"dialog\"");
    assertThat(bench.value("count")).isEqualTo("0");
  }

  @Test
  void theDeathOfAGameStartedByIdEndsTheRun() {
    bench.start("probe");

    assertThatThrownBy(() -> bench.play("type tick", "key enter", "dump"))
        .hasMessage(
            "Script line 2 (key enter): Probe probe stopped: IllegalStateException: asked to [31m fail.");
    assertThat(bench.printed()).isEmpty();
  }

  @Test
  void aLineIsCarriedOutBeforeTheNextIsRead() {
    SoundLog soundLog = new SoundLog(null);
    List<Integer> printedAtEachRead = new ArrayList<>();
    InputStream slow =
        new InputStream() {
          private final InputStream text =
              new ByteArrayInputStream("dump\ndump\n".getBytes(StandardCharsets.UTF_8));

          @Override
          public int read() throws IOException {
            printedAtEachRead.add(bench.printed().size());
            return text.read();
          }

          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            int next = read();
            into[offset] = (byte) next;
            return next < 0 ? -1 : 1;
          }
        };

    new ScriptPlayer(bench.machine(), soundLog, bench).play(slow);

    assertThat(printedAtEachRead).containsExactly(0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2);
  }
}
