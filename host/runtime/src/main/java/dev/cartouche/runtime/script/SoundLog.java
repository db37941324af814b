package dev.cartouche.runtime.script;

import dev.cartouche.core.port.Motors;
import dev.cartouche.core.port.Speaker;
import dev.cartouche.spi.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notes what a game plays and vibrates, and passes the sound on. */
public final class SoundLog implements Speaker, Motors {
  /** A script that never dumps must not fill the memory. */
  private static final int MOST_NOTED = 100_000;

  private final @Nullable Speaker next;
  private final List<String> sounds = new ArrayList<>();
  private final List<List<Integer>> vibrations = new ArrayList<>();
  private @Nullable Sound music;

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

  public Optional<Sound> music() {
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
    if (next != null) {
      next.music(loop, gain, fadeSeconds);
    }
  }

  @Override
  public void startQueue(Sound first, double gain, double fadeSeconds) {
    music = first;
    if (next != null) {
      next.startQueue(first, gain, fadeSeconds);
    }
  }

  @Override
  public void queue(Sound piece) {
    if (next != null) {
      next.queue(piece);
    }
  }

  @Override
  public double queuedSeconds() {
    return next == null ? Double.POSITIVE_INFINITY : next.queuedSeconds();
  }

  @Override
  public void stopMusic(double fadeSeconds) {
    music = null;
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
