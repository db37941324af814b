package dev.cartouche.desktop.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.text.Refusal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WavRecorderTest {
  @TempDir Path folder;

  @Test
  void soundsLandOnTheirTickInAFileThatIsWholeBeforeItIsClosed() throws Exception {
    Mixer mixer = new Mixer();
    Path file = folder.resolve("new/run.wav");
    try (WavRecorder recorder = new WavRecorder(mixer, file)) {
      recorder.advance(30);
      mixer.play(Signals.level(0.5f), 1, 1, 0);
      recorder.advance(30);

      try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
        assertThat(in.getFormat().matches(new AudioFormat(48_000, 16, 2, true, false))).isTrue();
        assertThat(in.getFrameLength()).isEqualTo(48_000);
        ShortBuffer pcm =
            ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        assertThat(pcm.remaining()).isEqualTo(96_000);
        assertThat(pcm.get(47_999)).isZero();
        assertThat((int) pcm.get(48_000)).isEqualTo(16_383);
      }
    }
  }

  @Test
  void aPathThatCannotBeWrittenIsNamed() throws Exception {
    Path file = Files.createFile(folder.resolve("plain")).resolve("run.wav");
    assertThatThrownBy(() -> new WavRecorder(new Mixer(), file).close())
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("run.wav", "is in the way");
  }
}
