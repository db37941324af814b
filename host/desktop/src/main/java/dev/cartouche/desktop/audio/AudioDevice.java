package dev.cartouche.desktop.audio;

import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK;
import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_F32;
import static org.lwjgl.sdl.SDLAudio.SDL_DestroyAudioStream;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioDeviceFormat;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioStreamDevice;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioStreamQueued;
import static org.lwjgl.sdl.SDLAudio.SDL_OpenAudioDeviceStream;
import static org.lwjgl.sdl.SDLAudio.SDL_PutAudioStreamData;
import static org.lwjgl.sdl.SDLAudio.SDL_ResumeAudioStreamDevice;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_AUDIO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;

import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_AudioSpec;

/**
 * Plays a {@link Mixer} on the default sound card, or nowhere if there is none.
 *
 * <p>Its own thread finds the card, which can be slow, and then keeps a short queue topped up. A
 * queue rides out a pause for garbage collection, where a callback into Java would miss its turn.
 */
public final class AudioDevice implements AutoCloseable {
  private static final int BLOCK_FRAMES = 256;
  private static final int CARD_FRAMES = 512;

  /** Queued on top of what the card takes at once: 21 ms. */
  private static final int SPARE_FRAMES = 1024;

  private static final int FRAME_BYTES = 2 * Float.BYTES;
  private static final long NAP_NANOS = 4_000_000;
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
    try {
      thread.join(CLOSE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    Alsa.hush();
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, Integer.toString(CARD_FRAMES));
    if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) {
      reportSilence();
      return;
    }
    SDL_AudioSpec format =
        SDL_AudioSpec.create().format(SDL_AUDIO_F32).channels(2).freq(Mixer.RATE);
    long stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, format, null, 0);
    if (stream == 0 || !SDL_ResumeAudioStreamDevice(stream) || !feed(stream)) {
      reportSilence();
    }
    // Waiting keeps the teardown clear of whatever the window's thread is doing with SDL.
    while (!closed) {
      LockSupport.parkNanos(10 * NAP_NANOS);
    }
    if (stream != 0) {
      SDL_DestroyAudioStream(stream);
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  /** Plays until closed, or returns false if the stream fails first. */
  private boolean feed(long stream) {
    float[] block = new float[2 * BLOCK_FRAMES];
    ByteBuffer bytes = BufferUtils.createByteBuffer(BLOCK_FRAMES * FRAME_BYTES);
    FloatBuffer floats = bytes.asFloatBuffer();
    SDL_AudioSpec card = SDL_AudioSpec.create();
    IntBuffer cardFrames = BufferUtils.createIntBuffer(1);
    while (!closed) {
      // Asked each time, since the default card changes when headphones are plugged in.
      long gulp =
          SDL_GetAudioDeviceFormat(SDL_GetAudioStreamDevice(stream), card, cardFrames)
              ? (long) cardFrames.get(0) * Mixer.RATE / Math.max(1, card.freq())
              : CARD_FRAMES;
      long missing = gulp + SPARE_FRAMES - SDL_GetAudioStreamQueued(stream) / FRAME_BYTES;
      for (; missing > 0; missing -= BLOCK_FRAMES) {
        mixer.mix(block);
        floats.put(0, block);
        if (!SDL_PutAudioStreamData(stream, bytes)) {
          return false;
        }
      }
      LockSupport.parkNanos(NAP_NANOS);
    }
    return true;
  }

  private static void reportSilence() {
    String cause = SDL_GetError();
    System.getLogger(AudioDevice.class.getName())
        .log(Level.INFO, "Carrying on without sound: " + cause);
  }
}
