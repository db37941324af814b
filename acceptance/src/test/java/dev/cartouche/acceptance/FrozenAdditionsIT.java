package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds what release 1.1 added: its SPI, signatures, a site's index and the stored formats. */
class FrozenAdditionsIT {
  private static final Path RELEASE = ReleasedIT.RELEASES.resolve("1.1");
  private static final Path JAR = RELEASE.resolve("frozen.jar");
  private static final String FINGERPRINT = "5f34-d55f-e60b-db45-4422-c536-1434-a1a3";

  /** The share of a picture that may differ: less than one of its characters. */
  private static final double TOLERANCE = 0.002;

  @TempDir private Path folder;

  @Test
  void itGetsTheDateALanguageItsFontItsPartsAndAFile() throws Exception {
    Options options = Options.defaults().date(LocalDate.of(2031, 2, 3)).language("pt-BR");
    try (Player player = Player.start(JAR, folder.resolve("data"), options)) {
      player.exact("today", "2031-02-03");
      player.exact("language", "pt-BR");
      player.exact("width", "100");
      player.exact("font", "676 Optional.empty");

      player.type("wwr");
      player.quitAndResume();
      player.exact("parts", "[p-2]");
      assertThat(player.status()).isEqualTo("Removed");

      player.key("o");
      player.pick(Files.writeString(folder.resolve("a.frozen"), "text"));
      player.exact("file", "a.frozen text");
    }
  }

  @Test
  void itsPiecesOfMusicFollowEachOther() {
    try (Player player = Player.start(JAR, folder)) {
      ShortBuffer samples = player.music().orElseThrow().samples();
      assertThat(Stream.of(7999, 8000, 15999, 16000).map(at -> samples.get(at) > 0))
          .containsExactly(true, false, false, true);
    }
  }

  @Test
  void itLooksAsItDid() throws Exception {
    Needs.gl();
    play("shot frozen.png", JAR, "--size=360x640", "--quality=low");
    Picture then = Picture.read(RELEASE.resolve("frozen.png"));
    assertThat(Picture.read(folder.resolve("frozen.png")).difference(then)).isLessThan(TOLERANCE);
  }

  @Test
  void itsSiteInstallsAndItsKeyStillSigns() throws Exception {
    try (StaticHost host = new StaticHost()) {
      succeeds("install", host.publish("/", RELEASE.resolve("site")));
    }
    assertThat(succeeds("info", "frozen", "--json")).contains(FINGERPRINT, "\"sandboxed\"");

    Path again = Files.copy(JAR, folder.resolve("again.jar"));
    succeeds("sign", again, "--key", RELEASE.resolve("test-only.key"));
    assertThat(again).hasSameBinaryContentAs(JAR);
  }

  @Test
  void itsLibraryKeepsThePinTheSourceAPermissionAndASaveSetAside() throws Exception {
    ReleasedIT.copyData(RELEASE, folder);
    assertThat(succeeds("info", "frozen", "--json")).contains("http://127.0.0.1:8417/");
    play("tap cartridge-probe \n absent trust-card \n expect given", "--ask");
    play(
        """
        expect cartridge-frozen Gefroren
        exact status-frozen Written before
        tap cartridge-frozen
        key s
        expect settings-done
        """,
        "--date=2026-01-02",
        "--language=de");

    Path rival = folder.resolve("data/plugins/frozen-3.0.0.jar");
    assertThat(cartouche("", "install", rival).err()).contains("not signed", FINGERPRINT);
    succeeds("install", "--replace", rival);
    play("exact parts [p-1, p-2, p-3]", "frozen");
  }

  @Test
  void itsFileOfSavesLoads() throws Exception {
    Files.copy(JAR, Files.createDirectories(folder.resolve("data/plugins")).resolve("frozen.jar"));
    play("drop \"" + RELEASE.resolve("my-games.cartouche-saves") + "\"");
    play(Files.readString(RELEASE.resolve("frozen.script")), "frozen");
  }

  private void play(String script, Object... arguments) throws Exception {
    Stream<Object> command = Stream.concat(Stream.of("run", "--script", "-"), Stream.of(arguments));
    assertThat(cartouche(script, command.toArray())).isEqualTo(new Result(0, "", ""));
  }

  private String succeeds(Object... arguments) throws Exception {
    Result result = cartouche("", arguments);
    assertThat(result.exit()).as(result.err()).isZero();
    return result.out();
  }

  private Result cartouche(String input, Object... arguments) throws Exception {
    Path plugins = Files.createDirectories(folder.resolve("data/plugins"));
    return new Launch(folder)
        .reading(input)
        .run(Stream.concat(Stream.of("--plugins", plugins), Stream.of(arguments)).toArray());
  }
}
