package dev.cartouche.desktop.audio;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.BufferUtils;

/**
 * Plays a {@link Mixer} on the default sound card. While there is none, it keeps looking.
 *
 * <p>Its own thread finds the card, which can be slow, and then keeps a short queue topped up. A
 * queue rides out a pause for garbage collection, where a callback into Java would miss its turn.
 */
public final class AudioDevice implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(AudioDevice.class.getName());
  private static final int BLOCK_FRAMES = 256;

  /** Queued on top of what the card takes at once: 32 ms, which outlasts a full collection. */
  private static final int SPARE_FRAMES = 1536;

  private static final long NAP_NANOS = 4_000_000;
  private static final int NAPS_BETWEEN_CHECKS = 25;
  private static final int MOST_BLOCKS = 64;
  private static final int IDLE_MILLIS = 500;
  private static final int REST_MILLIS = 50;
  private static final int LONGEST_PAUSE_MILLIS = 4_000;
  private static final long CLOSE_MILLIS = 3_000;

  private final Mixer mixer;
  private final Thread thread = new Thread(this::run, "audio");
  private volatile boolean closed;

  private AudioDevice(Mixer mixer) {
    this.mixer = mixer;
  }

  /**
   * Starts playing, and returns at once. SDL's start and end are not thread-safe, so call this
   * after the window has been made, and {@link #close} before SDL is shut down.
   */
  public static AudioDevice open(Mixer mixer) {
    AudioDevice device = new AudioDevice(mixer);
    device.thread.setDaemon(true);
    device.thread.start();
    return device;
  }

  @Override
  public void close() {
    closed = true;
    thread.interrupt();
    try {
      thread.join(CLOSE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    try {
      keepPlaying();
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  private void keepPlaying() throws InterruptedException {
    // Zero until a card fails, and then longer with each failure in a row.
    int pause = 0;
    do {
      try (SoundCard card = SoundCard.open()) {
        if (pause > 0) {
          LOG.log(Level.INFO, "Sound is back, on " + card.describe());
          pause = 0;
        }
        feed(card);
      } catch (IOException failure) {
        if (pause == 0) {
          LOG.log(Level.INFO, "Carrying on without sound: " + failure.getMessage());
        }
        pause = Math.min(2 * pause + 2 * REST_MILLIS, LONGEST_PAUSE_MILLIS);
        playUnheard(pause);
      }
    } while (!closed);
  }

  private void feed(SoundCard card) throws IOException, InterruptedException {
    float[] block = new float[2 * BLOCK_FRAMES];
    ByteBuffer bytes =
        BufferUtils.createByteBuffer(MOST_BLOCKS * BLOCK_FRAMES * SoundCard.FRAME_BYTES);
    FloatBuffer floats = bytes.asFloatBuffer();
    for (long nap = 1; !closed; nap++) {
      // A card plays silence by itself once its queue is empty.
      boolean sounding = mixer.awaitSound(IDLE_MILLIS);
      floats.clear();
      for (long missing = sounding ? card.framesWanted() + SPARE_FRAMES : 0;
          missing > 0 && floats.hasRemaining();
          missing -= BLOCK_FRAMES) {
        mixer.mix(block);
        floats.put(block);
      }
      if (floats.position() > 0) {
        // All at once, or the card could take a sound's first block and then run dry.
        card.put(bytes.limit(floats.position() * Float.BYTES));
      }
      if (!sounding || nap % NAPS_BETWEEN_CHECKS == 0) {
        card.checkPresent();
      }
      if (sounding) {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
  }

  /**
   * Lets sounds run their course, so that a card plugged in later does not get them all at once.
   */
  private void playUnheard(int millis) throws InterruptedException {
    float[] unheard = new float[2 * Mixer.RATE * REST_MILLIS / 1000];
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    while (System.nanoTime() < end && !closed) {
      if (mixer.awaitSound(Math.min(millis, IDLE_MILLIS))) {
        Thread.sleep(REST_MILLIS);
        mixer.mix(unheard);
      }
    }
  }
}
