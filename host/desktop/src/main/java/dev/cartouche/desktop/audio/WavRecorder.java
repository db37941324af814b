package dev.cartouche.desktop.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes what a {@link Mixer} plays to a 16-bit stereo WAV file, on a script's virtual clock. The
 * file is whole after every call, so a run that is killed still leaves its sound. Failures are
 * {@link Refusal}s that name the file.
 */
public final class WavRecorder implements AutoCloseable {
  private static final int TICK_FRAMES = Mixer.RATE / 60;
  private static final int FRAME_BYTES = 2 * Short.BYTES;
  private static final int HEADER_BYTES = 44;
  private static final long MOST_DATA_BYTES = 0xFFFF_FFFFL - HEADER_BYTES;

  private final Mixer mixer;
  private final Path path;
  private final FileChannel file;
  private final float[] mixed = new float[2 * TICK_FRAMES];
  private final ByteBuffer tick = littleEndian(TICK_FRAMES * FRAME_BYTES);
  private long dataBytes;

  /** Starts the file, replacing any that is there. */
  public WavRecorder(Mixer mixer, Path path) {
    this.mixer = mixer;
    this.path = path;
    try {
      Path folder = path.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      file = FileChannel.open(path, CREATE, WRITE, TRUNCATE_EXISTING);
      write(header(), 0);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Records that many sixtieths of a second. */
  public void advance(int ticks) {
    try {
      if (dataBytes + (long) ticks * tick.capacity() > MOST_DATA_BYTES) {
        throw new IOException("a WAV file holds at most 4 GiB, which is six hours");
      }
      for (int i = 0; i < ticks; i++) {
        mixer.mix(mixed);
        tick.clear();
        for (float sample : mixed) {
          tick.putShort((short) Math.round(sample * Short.MAX_VALUE));
        }
        write(tick.flip(), HEADER_BYTES + dataBytes);
        dataBytes += tick.capacity();
      }
      write(header(), 0);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private ByteBuffer header() {
    short pcm = 1;
    short channels = 2;
    return littleEndian(HEADER_BYTES)
        .put("RIFF".getBytes(US_ASCII))
        .putInt((int) (HEADER_BYTES - 8 + dataBytes))
        .put("WAVEfmt ".getBytes(US_ASCII))
        .putInt(16)
        .putShort(pcm)
        .putShort(channels)
        .putInt(Mixer.RATE)
        .putInt(Mixer.RATE * FRAME_BYTES)
        .putShort((short) FRAME_BYTES)
        .putShort((short) Short.SIZE)
        .put("data".getBytes(US_ASCII))
        .putInt((int) dataBytes)
        .flip();
  }

  private void write(ByteBuffer bytes, long at) throws IOException {
    while (bytes.hasRemaining()) {
      file.write(bytes, at + bytes.position());
    }
  }

  private Refusal failure(IOException cause) {
    return new FileRefusal("Cannot record sound to " + path, cause);
  }

  private static ByteBuffer littleEndian(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
