package dev.cartouche.words.distiller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListFileTest {
  @TempDir Path folder;

  @Test
  void readsAListAsAnEditorSavesIt() throws IOException {
    Path file =
        Files.writeString(folder.resolve("a"), "\uFEFF# Pets\r\nCat\tdog \r\n\r\nowl # wise");
    assertThat(ListFile.read(file)).containsExactly("cat", "dog", "owl");
  }

  @Test
  void namesTheLineOfAMistake() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "cat\ndog, owl");
    assertThatThrownBy(() -> ListFile.read(file)).hasMessageContaining("line 2: \"dog,\"");
  }
}
