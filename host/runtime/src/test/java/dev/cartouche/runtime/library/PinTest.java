package dev.cartouche.runtime.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.signing.PublisherKey;
import dev.cartouche.runtime.store.Trees;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every jar here has one id and one name, so only keys tell them apart. */
class PinTest {
  private static final PublisherKey ANN = PublisherKey.generate("Ann");
  private static final PublisherKey FORGER = PublisherKey.generate("Ann");

  @TempDir Path root;

  @Test
  void anotherKeyOrNoneIsRefusedHoweverItArrives() {
    library().install(download("1.0.0", ANN));

    assertThatThrownBy(() -> library().install(download("2.0.0", FORGER)))
        .hasMessageContainingAll(
            "another key",
            ANN.publisher().fingerprint(),
            FORGER.publisher().fingerprint(),
            "--replace");
    assertThatThrownBy(() -> library().install(download("2.0.0", null)))
        .hasMessageContaining("not signed");
    game("3.0.0", FORGER).writeTo(plugin("copied.jar"));
    game("4.0.0", null).writeTo(plugin("game-1.0.0.jar"));
    assertThat(states()).containsExactly("3.0.0 refused", "4.0.0 refused", "1.0.0 ready");

    library().install(download(game("5.0.0", ANN).field("name", "Renamed")));
    assertThat(playing()).isEqualTo("5.0.0");
  }

  @Test
  void aJarThatWasOnlyListedSetsAPinThatOutlastsIt() {
    game("1.0.0", ANN).writeTo(plugin("game.jar"));
    library().remove("game");

    game("2.0.0", null).writeTo(plugin("game.jar"));
    Trees.delete(root.resolve("data/cache"));

    assertThat(states()).containsExactly("2.0.0 refused");
  }

  @Test
  void theFirstSignedUpdateSetsThePinAndCanBeRolledBack() {
    library().install(download("1.0.0", null));
    game("2.0.0", ANN).writeTo(plugin("signed.jar"));
    assertThat(states()).containsExactly("1.0.0 superseded", "2.0.0 ready");

    library().rollback("game");
    game("3.0.0", null).writeTo(plugin("unsigned.jar"));

    assertThat(states()).containsExactly("1.0.0 ready", "2.0.0 superseded", "3.0.0 refused");
  }

  @Test
  void aSignedJarOfADifferentGameDoesNotTakeAnUnsignedOnesId() {
    library().install(download("1.0.0", null));
    game("2.0.0", FORGER).field("name", "Other").writeTo(plugin("other.jar"));

    assertThat(states()).containsExactly("1.0.0 ready", "2.0.0 refused");
    library().install(download("3.0.0", null));
    assertThat(playing()).isEqualTo("3.0.0");
  }

  @Test
  void aKeptCopyStandsInForASignedJarThatWasChanged() throws IOException {
    library().install(download("1.0.0", ANN));
    Files.writeString(plugin("game-1.0.0.jar"), "!", StandardOpenOption.APPEND);

    assertThat(states()).containsExactly("1.0.0 refused", "1.0.0 ready");
    assertThat(library().catalog().entries()).noneMatch(Library::isOtherGame);
  }

  @Test
  void anUnsignedBuildThatIsOnlyPlayedLeavesTheSaveAlone() {
    library().install(download("1.0.0", ANN));

    assertThat(saveOf(Jar.inspect(download("2.0.0", null))))
        .isNotEqualTo(saveOf(Jar.inspect(download("2.0.0", ANN))));
  }

  @Test
  void whoeverTheIdWasLastGivenToPlaysOnItsOwnSave() throws IOException {
    PublisherKey[] keys = {ANN, FORGER, null};
    Map<Integer, String> left = new HashMap<>();
    Random random = new Random(20);
    for (int step = 0; step < 16; step++) {
      // Both keys have had the id before an unsigned jar does, so neither can pass for its update.
      int who = step < 2 ? step : random.nextInt(keys.length);
      String version = step + ".0.0";
      library().install(download(version, keys[who]), true, placed -> {});

      assertThat(playing()).isEqualTo(version);
      Path save = saveOf(library().catalog().require("game").jar());
      assertThat(Files.exists(save) ? Files.readString(save) : null).isEqualTo(left.get(who));
      Files.createDirectories(save.getParent());
      Files.writeString(save, version);
      left.put(who, version);
    }
    assertThat(left).hasSize(keys.length);
  }

  private Path saveOf(Jar jar) {
    return new SaveFolders(Bench.foldersIn(root))
        .open(jar, library().ownerOf("game"))
        .resolve("game.json");
  }

  private String playing() {
    return library().catalog().require("game").cartridge().version().text();
  }

  private List<String> states() {
    List<Entry> entries = library().catalog().entries();
    return entries.stream()
        .map(entry -> entry.cartridge().version() + " " + entry.state().word())
        .toList();
  }

  private Library library() {
    return Library.open(Bench.foldersIn(root), message -> {});
  }

  private static TestJar game(String version, PublisherKey key) {
    return TestJar.tame("game").field("version", version).signedBy(key);
  }

  private Path download(String version, PublisherKey key) {
    return download(game(version, key));
  }

  private Path download(TestJar game) {
    return game.writeTo(Trees.unusedName(root.resolve("downloads"), "game", ".jar"));
  }

  private Path plugin(String name) {
    return root.resolve("plugins").resolve(name);
  }
}
