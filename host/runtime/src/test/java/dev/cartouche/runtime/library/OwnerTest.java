package dev.cartouche.runtime.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.store.Trees;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.ReleasedLibrary;
import dev.cartouche.runtime.testing.ReleasedLibrary.Known;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Different games with one id: which of them plays, and on whose save. */
class OwnerTest {
  private static final String FIRST_PLAYS = "First 1.0.0 ready";
  private static final String OTHER_IS_REFUSED = "Other 9.0.0 refused";

  @TempDir Path root;

  @Test
  void installRefusesADifferentGameForAsLongAsAJarOrASaveIsThere() throws IOException {
    library().install(download(first()));
    assertThatThrownBy(() -> library().install(download(other())))
        .hasMessageContainingAll("was not installed", "different game from First", "--replace");
    assertThat(states()).containsExactly(FIRST_PLAYS);

    count();
    library().remove("game");
    assertThatThrownBy(() -> library().install(download(other())))
        .hasMessageContaining("while its save is here");

    Files.delete(save("game.json"));
    assertThat(library().install(download(other()))).startsWith("Installed Other 9.0.0.");
    assertThat(count()).isEqualTo(1);
  }

  @Test
  void anUpdateMayChangeItsNameOrItsAuthors() {
    game("First", "1.0.0", "Ann").writeTo(jar("c.jar"));
    library().keepCopies();
    game("Renamed", "3.0.0", "Bob").writeTo(jar("a.jar"));
    game("Renamed", "2.0.0", "", "ANN").writeTo(jar("b.jar"));
    game("Other", "9.0.0", "").writeTo(jar("d.jar"));

    assertThat(states())
        .containsExactly(
            "Renamed 3.0.0 ready",
            "Renamed 2.0.0 superseded",
            "First 1.0.0 superseded",
            OTHER_IS_REFUSED);
  }

  @Test
  void oneCopiedInIsRefusedEvenOverTheFirstGamesJar() throws IOException {
    first().writeTo(jar("game.jar"));
    count();
    other().writeTo(jar("z.jar"));
    assertThat(states()).containsExactly(FIRST_PLAYS, OTHER_IS_REFUSED);
    assertThat(library().catalog().require("game").hasEarlier()).isFalse();

    Files.delete(jar("z.jar"));
    other().writeTo(jar("game.jar"));
    assertThat(states()).containsExactly(OTHER_IS_REFUSED, FIRST_PLAYS);
    assertThat(count()).isEqualTo(2);

    library().replace(library().catalog().entries().get(0));
    assertThat(states())
        .as("its kept copy was the last")
        .containsExactlyInAnyOrder("Other 9.0.0 ready", "First 1.0.0 refused");
  }

  @Test
  void aReplacedGamesFilesAreSetAsideAndComeBackWithIt() throws IOException {
    library().install(download(first()));
    count();
    library().install(download(game("First", "2.0.0").file("schema.txt", "2")));
    count();
    Files.writeString(save("game-two.json"), "not this game's");
    Map<String, String> before = saveFiles();
    assertThat(before).containsKeys("game.json", "game.json.bak", "game.schema-1.json");

    assertThat(replace(other()))
        .isEqualTo("Installed Other 9.0.0 in place of First. The save of First is set aside.");
    assertThat(saveFiles()).containsOnlyKeys("game-two.json");
    assertThat(count()).isEqualTo(1);
    assertThatThrownBy(() -> library().rollback("game")).hasMessageContaining("no version");
    library().remove("game");
    assertThat(states()).containsExactly("First 1.0.0 refused", "First 2.0.0 refused");

    assertThat(replace(first())).endsWith("The save of First is back.");
    assertThat(saveFiles()).isEqualTo(before);
    replace(other());
    assertThat(count()).isEqualTo(2);
  }

  @Test
  void theFirstGameReturnsWithItsSaveWhenItsReplacementLeavesNothing() {
    library().install(download(first()));
    count();
    replace(other());

    library().remove("game");

    assertThat(states()).containsExactly(FIRST_PLAYS);
    assertThat(count()).isEqualTo(2);
  }

  @Test
  void aGameThatIsBeingPlayedIsNotReplaced() {
    first().writeTo(jar("game.jar"));
    try (Bench bench = Bench.in(root).start("game").play("tap count")) {
      assertThatThrownBy(() -> replace(other())).hasMessageContaining("First is being played");
      assertThat(states()).containsExactly(FIRST_PLAYS);
    }
    assertThat(count()).isEqualTo(2);
  }

  @Test
  void aHostThatHasNotSeenAReplacementPlaysTheOldGameOnItsOwnSave() {
    first().writeTo(jar("game.jar"));
    count();
    Library stale = library();
    try (Bench window = new Bench(stale, Timing.WINDOW, Diagnostics.NONE)) {
      Host host = window.machine().host();
      // Holding the library keeps this window from looking at the folders again.
      synchronized (stale) {
        replace(other());
        window.machine().advance(1);
        window.start("game");
      }
      window.runUntil(() -> host.playing().orElseThrow().activity() == Host.Activity.PLAYING);
      window.runUntil(() -> window.value("count").equals("1"));
      assertThat(window.value("edition")).isEqualTo("1.0.0");
    }
    assertThat(count()).as("the replacement's").isEqualTo(1);
  }

  @Test
  void aReplacementThatCannotBeRecordedLeavesTheSaveInPlace() throws IOException {
    first().writeTo(jar("game.jar"));
    count();
    Map<String, String> before = saveFiles();
    Files.createDirectories(root.resolve("data/cartridges.json.tmp/in-the-way"));

    assertThatThrownBy(() -> replace(other())).hasMessageContaining("Could not write");

    assertThat(saveFiles()).isEqualTo(before);
    assertThat(states()).containsExactlyInAnyOrder(FIRST_PLAYS, OTHER_IS_REFUSED);
  }

  @Test
  void aReplacementThatWasKilledAfterAnyRenameIsUndoneAtTheNextStart() throws IOException {
    first().writeTo(jar("game.jar"));
    count();
    Map<String, String> before = saveFiles();
    Owner first = library().ownerOf("game").orElseThrow();
    SaveFolders saves = new SaveFolders(Bench.foldersIn(root));
    for (String notYetMoved : List.of("", "game.json", "game.json.bak")) {
      Runnable kill =
          () -> {
            throw new Killed();
          };
      assertThatThrownBy(() -> saves.exchange("game", first, first, kill))
          .isInstanceOf(Killed.class);
      if (!notYetMoved.isEmpty()) {
        Files.move(save("set-aside/id-game/1/" + notYetMoved), save(notYetMoved));
      }
      assertThat(saveFiles()).isNotEqualTo(before);

      Bench.in(root).start("game").play("expect count 1").close();

      assertThat(saveFiles()).isEqualTo(before);
    }
  }

  @Test
  void aJarThatIsOnlyPlayedSharesTheSaveOfItsOwnGameAlone() {
    first().writeTo(jar("game.jar"));
    assertThat(countIn(other())).as("before any owner is on record").isEqualTo(1);
    assertThat(count()).isEqualTo(1);
    assertThat(countIn(game("First", "1.1.0"))).isEqualTo(2);
    assertThat(countIn(other().file("schema.txt", "2"))).isEqualTo(2);
    assertThat(countIn(other())).as("its own older schema").isEqualTo(2);
    assertThat(count()).isEqualTo(3);

    replace(other());
    assertThat(count()).isEqualTo(3);
  }

  @Test
  void inALibraryOfRelease1TheIdIsTheGamesThatPlayedLast() throws IOException {
    Jar impostor = Jar.inspect(other().writeTo(jar("a.jar")));
    Jar original = Jar.inspect(first().writeTo(jar("b.jar")));

    ReleasedLibrary.write(root, new Known(impostor, "untried"), new Known(original, "working"));
    assertThat(states()).containsExactly(OTHER_IS_REFUSED, FIRST_PLAYS);
    assertThat(library().catalog().require("game").hasEarlier()).isFalse();

    ReleasedLibrary.write(root, new Known(impostor, "untried"), new Known(original, "untried"));
    assertThat(states()).as("or was seen first").containsExactly(OTHER_IS_REFUSED, FIRST_PLAYS);

    ReleasedLibrary.write(root, new Known(impostor, "working"), new Known(original, "working"));
    assertThat(states()).containsExactly("Other 9.0.0 ready", "First 1.0.0 refused");

    ReleasedLibrary.write(root, new Known(original, "working"));
    Files.move(jar("a.jar"), jar("b.jar"), StandardCopyOption.REPLACE_EXISTING);
    assertThat(states()).as("overwritten").containsExactly(OTHER_IS_REFUSED, FIRST_PLAYS);
  }

  @Test
  void listingRecordsAnOwnerOnlyWhereThereIsASave() throws IOException {
    first().writeTo(jar("game.jar"));
    library();
    assertThat(root.resolve("data/cartridges.json")).doesNotExist();

    Files.writeString(Files.createDirectories(save("")).resolve("game.json"), "{}");
    library();
    other().writeTo(jar("game.jar"));

    assertThat(states()).containsExactly(OTHER_IS_REFUSED);
  }

  @Property(seed = "16", tries = 15)
  void whateverIsDoneEachGameFindsTheSaveThatItLeft(@ForAll long seed) throws IOException {
    root = Files.createTempDirectory(Path.of("target"), "owners");
    Random random = new Random(seed);
    Map<String, String> left = new HashMap<>();
    library().install(download(first()));
    for (int step = 0; step < 14; step++) {
      TestJar some = game(List.of("First", "Other", "Third").get(random.nextInt(3)), "1.0.0");
      Path file = jar(random.nextInt(2) + ".jar");
      try {
        switch (random.nextInt(6)) {
          case 0 -> library().install(download(some));
          case 1 -> replace(some);
          case 2 -> library().remove("game");
          case 3 -> some.writeTo(file);
          case 4 -> Files.deleteIfExists(file);
          default -> library().keepCopies();
        }
      } catch (Refusal refusal) {
        assertThat(refusal).hasMessageFindingMatch("different game|no cartridge");
      }
      Jar played =
          library().catalog().current("game").map(Entry::jar).orElse(Jar.inspect(download(some)));
      Path save =
          new SaveFolders(Bench.foldersIn(root))
              .open(played, library().ownerOf("game"))
              .resolve("game.json");
      String name = played.cartridge().name();
      assertThat(Files.exists(save) ? Files.readString(save) : null).isEqualTo(left.get(name));
      if (random.nextBoolean()) {
        left.put(name, name + step);
        Files.createDirectories(save.getParent());
        Files.writeString(save, name + step);
      }
    }
  }

  /** Gets past every handler, as a kill does. */
  private static final class Killed extends RuntimeException {}

  /** Makes one move in the installed game, and returns how many its save now has. */
  private int count() {
    return count(library());
  }

  private int countIn(TestJar uninstalled) {
    return count(Library.only(download(uninstalled), Bench.foldersIn(root)));
  }

  private static int count(Library library) {
    try (Bench bench = new Bench(library, Timing.SCRIPT, Diagnostics.NONE)) {
      return Integer.parseInt(bench.start("game").play("tap count").value("count"));
    }
  }

  private String replace(TestJar game) {
    return library().install(download(game), true, placed -> {});
  }

  private Map<String, String> saveFiles() throws IOException {
    Map<String, String> files = new HashMap<>();
    for (Path file : Trees.children(save(""))) {
      if (Files.isRegularFile(file)) {
        files.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return files;
  }

  private List<String> states() {
    return library().catalog().entries().stream()
        .map(
            entry ->
                entry.cartridge().name()
                    + " "
                    + entry.cartridge().version()
                    + " "
                    + entry.state().word())
        .toList();
  }

  private Library library() {
    return Library.open(Bench.foldersIn(root), message -> {});
  }

  private static TestJar first() {
    return game("First", "1.0.0", "Ann");
  }

  private static TestJar other() {
    return game("Other", "9.0.0", "Bob");
  }

  private static TestJar game(String name, String version, String... authors) {
    return TestJar.probe("game", version).field("name", name).field("authors", List.of(authors));
  }

  private Path download(TestJar game) {
    return game.writeTo(Trees.unusedName(root.resolve("downloads"), "game", ".jar"));
  }

  private Path jar(String name) {
    return root.resolve("plugins").resolve(name);
  }

  private Path save(String name) {
    return root.resolve("data/saves").resolve(name);
  }
}
