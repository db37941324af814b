package dev.cartouche.desktop.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassListTest {
  @TempDir private Path folder;
  private final ClassList classes = new ClassList();

  @Test
  void mergesRecordingsThatNumberTheirClassesDifferently() throws IOException {
    assertThat(add("# note\na/A id: 0\na/B id: 1\n@lambda-proxy a/B run\n")).isEqualTo(2);
    assertThat(add("a/B id: 0\r\na/C id: 1\r\n@lambda-proxy a/B run\r\n")).isOne();

    assertThat(written()).hasContent("a/A\na/B\n@lambda-proxy a/B run\na/C");
  }

  @Test
  void leavesOutWhatWouldFailADump() throws IOException {
    add("a/A id: 0\nb/Custom id: 1 super: 0 source: /b.jar\n@lambda-pro");

    assertThat(classes.add(folder.resolve("never written"))).isZero();
    assertThat(written()).hasContent("a/A");
  }

  private int add(String recording) throws IOException {
    return classes.add(Files.writeString(folder.resolve("recording"), recording));
  }

  private Path written() throws IOException {
    classes.write(folder.resolve("list"));
    return folder.resolve("list");
  }
}
