package dev.cartouche.kit.sound;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Sound;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A game's sounds, made in background jobs so that none delays the first frame. Use it on the game
 * thread.
 *
 * <pre>{@code
 * SoundBank sounds = new SoundBank(console, List.of(
 *     () -> Track.effect().add(Percussion.woodBlock(900), 0, 1).toSound("drop", 0.6)));
 * sounds.perform(new Performance(2, Theme::passage), 0.4);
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

  /**
   * Starts making the effects, which are then known by their {@linkplain Sound#name names}. Each
   * has a job of its own, in this order, so that none holds a browser up for long.
   */
  public SoundBank(Console console, List<Supplier<Sound>> makers) {
    this.console = console;
    makeNext(List.copyOf(makers).iterator());
  }

  /** Starts making all the effects in one job. */
  public SoundBank(Console console, Supplier<List<Sound>> makeEffects) {
    this.console = console;
    console.background(makeEffects, made -> receive(made, true));
  }

  /** Fades in music that is composed as it plays. The cartridge must ask for SPI 1.1. */
  public void perform(Performance music, double gain) {
    musicRequests++;
    console.audio().queueMusic(music, gain, MUSIC_FADE_SECONDS);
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
   * Plays an effect, with arguments as for {@link dev.cartouche.spi.Audio#play}. Until it is ready
   * the latest request waits and earlier ones are dropped, so they never come in a burst.
   *
   * @throws IllegalArgumentException if no effect has that name
   */
  public void play(String name, double gain, double pitch, double pan) {
    waiting = () -> {};
    Sound sound = effects.get(name);
    if (sound != null) {
      console.audio().play(sound, gain, pitch, pan);
    } else if (ready) {
      throw new IllegalArgumentException("there is no sound effect called '" + name + "'");
    } else {
      waiting = () -> play(name, gain, pitch, pan);
    }
  }

  private void makeNext(Iterator<Supplier<Sound>> makers) {
    if (!makers.hasNext()) {
      receive(List.of(), true);
      return;
    }
    console.background(
        makers.next(),
        made -> {
          receive(List.of(made), false);
          makeNext(makers);
        });
  }

  private void receive(List<Sound> sounds, boolean last) {
    for (Sound sound : sounds) {
      effects.put(sound.name(), sound);
    }
    ready = last;
    waiting.run();
  }
}
