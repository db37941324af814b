package dev.cartouche.desktop.audio;

import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK;
import static org.lwjgl.sdl.SDLAudio.SDL_AUDIO_F32;
import static org.lwjgl.sdl.SDLAudio.SDL_DestroyAudioStream;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioDeviceFormat;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioDeviceName;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioPlaybackDevices;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioStreamDevice;
import static org.lwjgl.sdl.SDLAudio.SDL_GetAudioStreamQueued;
import static org.lwjgl.sdl.SDLAudio.SDL_GetCurrentAudioDriver;
import static org.lwjgl.sdl.SDLAudio.SDL_OpenAudioDeviceStream;
import static org.lwjgl.sdl.SDLAudio.SDL_PutAudioStreamData;
import static org.lwjgl.sdl.SDLAudio.SDL_ResumeAudioStreamDevice;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_AUDIO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;
import static org.lwjgl.sdl.SDLStdinc.SDL_free;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_AudioSpec;

/** SDL's audio, with a stream open on the default sound card. */
public final class SoundCard implements AutoCloseable {
  /**
   * Held while SDL's audio starts or ends. Asking SDL for events reads the audio's state, so that
   * must hold it too.
   */
  public static final Lock CHANGING = new ReentrantLock(true);

  static final int FRAME_BYTES = 2 * Float.BYTES;
  private static final int CARD_FRAMES = 512;

  private final long stream;
  private final SDL_AudioSpec format = SDL_AudioSpec.create();
  private final IntBuffer frames = BufferUtils.createIntBuffer(1);
  private List<Integer> devices = devices();

  private SoundCard(long stream) {
    this.stream = stream;
  }

  /** Starts afresh each time, since some drivers look for a default card only as they start. */
  public static SoundCard open() throws IOException {
    LibraryMessages.hush();
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, Integer.toString(CARD_FRAMES));
    CHANGING.lock();
    try {
      if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) {
        throw failure();
      }
    } finally {
      CHANGING.unlock();
    }
    SDL_AudioSpec mixed = SDL_AudioSpec.create().format(SDL_AUDIO_F32).channels(2).freq(Mixer.RATE);
    long stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, mixed, null, 0);
    SoundCard card = new SoundCard(stream);
    if (stream == 0 || !SDL_ResumeAudioStreamDevice(stream)) {
      IOException failure = failure();
      card.close();
      throw failure;
    }
    return card;
  }

  /** Its name and its driver's. */
  public String describe() {
    return SDL_GetAudioDeviceName(SDL_GetAudioStreamDevice(stream))
        + " through "
        + SDL_GetCurrentAudioDriver();
  }

  /** The frames that it takes at once, less those queued. It changes with the default card. */
  long framesWanted() {
    long gulp =
        SDL_GetAudioDeviceFormat(SDL_GetAudioStreamDevice(stream), format, frames)
            ? (long) frames.get(0) * Mixer.RATE / Math.max(1, format.freq())
            : CARD_FRAMES;
    return gulp - SDL_GetAudioStreamQueued(stream) / FRAME_BYTES;
  }

  void put(ByteBuffer samples) throws IOException {
    if (!SDL_PutAudioStreamData(stream, samples)) {
      throw failure();
    }
  }

  /** A stream whose card has gone takes samples as before, so only the list of cards tells. */
  void checkPresent() throws IOException {
    List<Integer> now = devices();
    if (now.isEmpty() || !now.containsAll(devices)) {
      throw new IOException("A sound card has gone");
    }
    devices = now;
  }

  @Override
  public void close() {
    if (stream != 0) {
      SDL_DestroyAudioStream(stream);
    }
    CHANGING.lock();
    try {
      SDL_QuitSubSystem(SDL_INIT_AUDIO);
    } finally {
      CHANGING.unlock();
    }
  }

  private static List<Integer> devices() {
    List<Integer> ids = new ArrayList<>();
    IntBuffer found = SDL_GetAudioPlaybackDevices();
    if (found != null) {
      for (int i = 0; i < found.limit(); i++) {
        ids.add(found.get(i));
      }
      SDL_free(found);
    }
    return ids;
  }

  private static IOException failure() {
    return new IOException(Objects.requireNonNullElse(SDL_GetError(), "no reason given"));
  }
}
