package dev.cartouche.words.distiller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.words.rules.lexicon.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HintFileTest {
  private static final Target CAT = new Target("cat", "a feline mammal", 70);
  private static final Target DOG = new Target("dog", "a canine mammal", 80);

  @TempDir Path folder;

  @Test
  void replacesOnlyTheHintsThatItHasFromAFileAsAnEditorSavesIt() throws IOException {
    assertThat(apply("\uFEFF# Pets\r\n\r\n Cat\t a pet that purrs # or not\r\n"))
        .containsExactly(new Target("cat", "a pet that purrs", 70), DOG);
  }

  @Test
  void namesTheLineOfAMistake() {
    assertThatThrownBy(() -> apply("\nowl a bird")).hasMessageContaining("2: \"owl\" is not a");
    assertThatThrownBy(() -> apply("cat")).hasMessageContaining("1: \"cat\" needs a hint");
    assertThatThrownBy(() -> apply("cat a\tpet")).hasMessageContaining("plain ASCII");
    assertThatThrownBy(() -> apply("cat a\ncat b")).hasMessageContaining("2: \"cat\" has a hint");
  }

  private List<Target> apply(String text) throws IOException {
    return HintFile.apply(Files.writeString(folder.resolve("a"), text), List.of(CAT, DOG));
  }
}
