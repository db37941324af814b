package dev.cartouche.desktop.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassDataMarksTest {
  @AfterEach
  void forgetTheLauncher() {
    System.clearProperty("cartouche.classData");
    System.clearProperty("cartouche.recording");
  }

  @Test
  void onlyACommandThatHasNotSettledStartsTheRecordingAgain(@TempDir Path folder)
      throws IOException {
    Path recording = folder.resolve("1.recording");
    System.setProperty("cartouche.classData", folder.toString());
    System.setProperty("cartouche.recording", recording.toString());
    ClassDataMarks.note("list");
    ClassDataMarks.settle(recording);
    System.clearProperty("cartouche.recording");

    ClassDataMarks.note("list");
    assertThat(folder.resolve("settled")).exists();

    ClassDataMarks.note("shelf");
    assertThat(folder.resolve("settled")).doesNotExist();
  }
}
