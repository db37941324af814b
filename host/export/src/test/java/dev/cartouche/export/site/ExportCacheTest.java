package dev.cartouche.export.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCacheTest {
  private static final byte[] CONTENT = {1, 2, 3};

  @TempDir private Path folder;
  private final List<String> said = new ArrayList<>();

  @Test
  void findsOnlyWhatWasKeptWhole() throws IOException {
    open(folder).keep("a", CONTENT);
    assertThat(open(folder).find("a").orElseThrow()).isEqualTo(CONTENT);
    assertThat(open(folder).find("b")).isEmpty();

    Path file = folder.toFile().listFiles()[0].toPath();
    byte[] whole = Files.readAllBytes(file);
    for (int length = 0; length < whole.length; length++) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThat(open(folder).find("a")).isEmpty();
    }
  }

  @Test
  void pruningSparesWhatThisExportUsedAndWhatIsNotTheCaches() throws IOException {
    Path foreign = Files.writeString(folder.resolve("notes.txt"), "");
    foreign.toFile().setLastModified(0);
    ExportCache large = open(folder);
    for (int i = 0; i < 2 * ExportCache.MOST_UNUSED; i++) {
      large.keep("game " + i, CONTENT);
    }

    large.prune();
    assertThat(folder.toFile().list()).hasSize(2 * ExportCache.MOST_UNUSED + 1);
    open(folder).prune();
    assertThat(folder.toFile().list()).hasSize(ExportCache.MOST_UNUSED + 1).contains("notes.txt");
  }

  @Test
  void aFolderThatCannotBeWrittenCostsOneWarning() throws IOException {
    ExportCache cache = open(Files.writeString(folder.resolve("file"), ""));

    assertThat(cache.keep("a", CONTENT)).isEqualTo(CONTENT);
    assertThat(cache.keep("b", CONTENT)).isEqualTo(CONTENT);
    assertThat(said).singleElement().asString().contains("is in the way");
  }

  private ExportCache open(Path where) {
    return new ExportCache(where, said::add);
  }
}
