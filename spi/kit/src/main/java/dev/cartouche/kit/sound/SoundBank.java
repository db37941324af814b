package dev.cartouche.kit.sound;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Sound;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A game's sounds, made in background jobs so that none delays the first frame. Use it on the game
 * thread.
 *
 * <pre>{@code
 * SoundBank sounds = new SoundBank(console, () -> List.of(
 *     Track.effect().add(Percussion.woodBlock(900), 0, 1).toSound("drop", 0.6)));
 * sounds.music(Theme::compose, 0.4);
 * sounds.play("drop");
 * }</pre>
 */
public final class SoundBank {
  private static final double MUSIC_FADE_SECONDS = 1.5;

  private final Console console;
  private final Map<String, Sound> effects = new HashMap<>();
  private boolean ready;
  private Runnable waiting = () -> {};
  private int musicRequests;

  /** Starts making the effects, which are then known by their {@linkplain Sound#name names}. */
  public SoundBank(Console console, Supplier<List<Sound>> makeEffects) {
    this.console = console;
    console.background(makeEffects, this::receive);
  }

  /** Composes a loop, and fades it in when it is ready unless other music was asked for since. */
  public void music(Supplier<Sound> compose, double gain) {
    int request = ++musicRequests;
    Consumer<Sound> start =
        loop -> {
          if (request == musicRequests) {
            console.audio().music(loop, gain, MUSIC_FADE_SECONDS);
          }
        };
    console.background(compose, start);
  }

  /** Plays an effect as it is. */
  public void play(String name) {
    play(name, 1, 1, 0);
  }

  /**
   * Plays an effect, with arguments as for {@link dev.cartouche.spi.Audio#play}. Until the effects
   * are ready the latest request waits and earlier ones are dropped, so they never come in a burst.
   *
   * @throws IllegalArgumentException if no effect has that name
   */
  public void play(String name, double gain, double pitch, double pan) {
    if (!ready) {
      waiting = () -> play(name, gain, pitch, pan);
      return;
    }
    Sound sound = effects.get(name);
    if (sound == null) {
      throw new IllegalArgumentException("there is no sound effect called '" + name + "'");
    }
    console.audio().play(sound, gain, pitch, pan);
  }

  private void receive(List<Sound> sounds) {
    for (Sound sound : sounds) {
      effects.put(sound.name(), sound);
    }
    ready = true;
    waiting.run();
  }
}
