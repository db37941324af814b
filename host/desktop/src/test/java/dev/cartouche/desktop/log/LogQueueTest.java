package dev.cartouche.desktop.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LogQueueTest {
  private final LogQueue journal = new LogQueue();
  private final System.Logger host = new QueueLogger("cartouche.slot", journal);
  private final System.Logger game = new QueueLogger("cartridge.knot", journal);
  @TempDir private Path data;

  @Test
  void whatCameBeforeTheStartIsKeptInOrder() throws IOException {
    host.log(Level.INFO, "Level {0} of {1}", 1, "Nœud");
    host.log(Level.DEBUG, "too fine");
    journal.keepIn(data.resolve("logs"));
    Path file = journal.file().orElseThrow();
    journal.start();
    host.log(Level.ERROR, "Broken", new IllegalStateException("why"));
    journal.finish();

    List<String> lines = Files.readAllLines(file);
    assertThat(lines.get(0)).endsWith("INFO  cartouche.slot: Level 1 of Nœud");
    assertThat(lines.get(1)).endsWith("ERROR cartouche.slot: Broken");
    assertThat(lines.get(2)).isEqualTo("    | java.lang.IllegalStateException: why");
  }

  @Test
  void aQuietCommandWritesNothing() {
    journal.keepIn(data.resolve("logs"));
    host.log(Level.INFO, "Started");
    journal.finish();

    assertThat(data).isEmptyDirectory();
  }

  @Test
  void aGamesWordsStayText() throws IOException {
    journal.keepIn(data);
    Path file = journal.file().orElseThrow();
    game.log(Level.INFO, "${java:version} %d {0}\u001b[2J\r\n2026-01-01 00:00:00.000 ERROR forged");
    journal.finish();

    List<String> lines = Files.readAllLines(file);
    assertThat(lines).hasSize(2);
    assertThat(lines.get(0)).endsWith("cartridge.knot: ${java:version} %d {0}\\u001b[2J");
    assertThat(lines.get(1)).isEqualTo("    | 2026-01-01 00:00:00.000 ERROR forged");
  }

  @Test
  void aFloodKeepsItsLastWordsAndRollsOverWhateverTheFolderIsCalled() throws IOException {
    Path folder = data.resolve("100% ${date} %d");
    journal.keepIn(folder);
    Path file = journal.file().orElseThrow();
    for (int i = 1; i <= 2_500; i++) {
      game.log(Level.INFO, "x".repeat(3_000) + i);
    }
    journal.finish();

    assertThat(Files.readString(file).strip()).endsWith("x2500");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(
            "cartouche.log",
            "cartouche.1.log",
            "cartouche.2.log",
            "cartouche.3.log",
            "cartouche.4.log");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux has a device that is always full")
  @Timeout(60)
  void aLogOnAFullDiskIsNotOfferedAndCatchesUpAfterwards() throws Exception {
    Path file = Files.createSymbolicLink(data.resolve("cartouche.log"), Path.of("/dev/full"));
    journal.keepIn(data);
    journal.start();
    host.log(Level.ERROR, "While it was full");
    while (journal.file().isPresent()) {
      Thread.sleep(5);
    }

    Files.delete(file);
    host.log(Level.INFO, "Afterwards");
    journal.finish();

    assertThat(Files.readAllLines(journal.file().orElseThrow()))
        .satisfiesExactly(
            line -> assertThat(line).endsWith("While it was full"),
            line -> assertThat(line).endsWith("Afterwards"));
  }

  @Property(seed = "7", tries = 300)
  void noTextReachesTheMargin(@ForAll String source, @ForAll String first, @ForAll String second) {
    LogEntry entry = LogEntry.now(Level.INFO, source, first + "\r" + second, null);

    assertThat(entry.source()).doesNotContainPattern("\\R|\\p{Cc}");
    assertThat(entry.text().replace(System.lineSeparator() + "    | ", ""))
        .doesNotContainPattern("\\R|\\p{Cc}");
  }
}
