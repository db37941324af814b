package dev.cartouche.runtime.script;

import dev.cartouche.core.port.Motors;
import dev.cartouche.core.port.Speaker;
import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notes what a game plays and vibrates, and passes the sound on. */
public final class SoundLog implements Speaker, Motors {
  /** A script that never dumps must not fill the memory. */
  private static final int MOST_NOTED = 100_000;

  private static final int OPENING_SECONDS = 60;

  /** As many as a sound can hold. */
  private static final int MOST_SAMPLES = 14_000_000;

  private final @Nullable Speaker next;
  private final List<String> sounds = new ArrayList<>();
  private final List<List<Integer>> vibrations = new ArrayList<>();
  private final List<Sound> opening = new ArrayList<>();
  private @Nullable Sound music;
  private boolean listening;

  /** {@code next} may be null, for silence. */
  public SoundLog(@Nullable Speaker next) {
    this.next = next;
  }

  /** The names of the sounds since the last call. Muted ones were not heard. */
  public List<String> takeSounds() {
    return take(sounds);
  }

  /** The patterns since the last call. */
  public List<List<Integer>> takeVibrations() {
    return take(vibrations);
  }

  /**
   * The loop that is playing, or the opening of queued music as one sound.
   *
   * @param step steps the machine, which composes a piece each time
   */
  public Optional<Sound> music(Runnable step) {
    if (!opening.isEmpty()) {
      listening = true;
      for (int had = 0; opening.size() > had && !hasOpening(); step.run()) {
        had = opening.size();
      }
      listening = false;
      music = music == null ? joinOpening() : music;
    }
    return Optional.ofNullable(music);
  }

  @Override
  public void play(Sound sound, double gain, double pitch, double pan) {
    note(sounds, sound.name());
    if (next != null) {
      next.play(sound, gain, pitch, pan);
    }
  }

  @Override
  public void music(Sound loop, double gain, double fadeSeconds) {
    music = loop;
    opening.clear();
    if (next != null) {
      next.music(loop, gain, fadeSeconds);
    }
  }

  @Override
  public void startQueue(Sound first, double gain, double fadeSeconds) {
    music = null;
    opening.clear();
    opening.add(first);
    if (next != null) {
      next.startQueue(first, gain, fadeSeconds);
    }
  }

  @Override
  public void queue(Sound piece) {
    if (listening) {
      opening.add(piece);
      music = null;
    }
    if (next != null) {
      next.queue(piece);
    }
  }

  @Override
  public double queuedSeconds() {
    if (next != null) {
      return next.queuedSeconds();
    }
    // Composing for nobody would only slow a script down.
    return listening ? 0 : Double.POSITIVE_INFINITY;
  }

  @Override
  public void stopMusic(double fadeSeconds) {
    music = null;
    opening.clear();
    if (next != null) {
      next.stopMusic(fadeSeconds);
    }
  }

  @Override
  public void volume(double effects, double musicVolume) {
    if (next != null) {
      next.volume(effects, musicVolume);
    }
  }

  @Override
  public void vibrate(List<Integer> millis) {
    note(vibrations, millis);
  }

  private boolean hasOpening() {
    return opening.stream().mapToDouble(Sound::seconds).sum() >= OPENING_SECONDS;
  }

  private Sound joinOpening() {
    int samples = opening.stream().mapToInt(piece -> piece.samples().limit()).sum();
    ShortBuffer all = ShortBuffer.allocate(Math.min(samples, MOST_SAMPLES));
    for (Sound piece : opening) {
      ShortBuffer part = piece.samples();
      all.put(part.limit(Math.min(part.limit(), all.remaining())));
    }
    Sound first = opening.get(0);
    return Sound.ofPcm16(first.name(), first.sampleRate(), first.channels(), all.array());
  }

  private static <T> void note(List<T> notes, T item) {
    if (notes.size() < MOST_NOTED) {
      notes.add(item);
    }
  }

  private static <T> List<T> take(List<T> notes) {
    List<T> taken = List.copyOf(notes);
    notes.clear();
    return taken;
  }
}
