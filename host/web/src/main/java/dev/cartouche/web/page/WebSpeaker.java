package dev.cartouche.web.page;

import dev.cartouche.core.port.Speaker;
import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int16Array;

/** Hands sounds to Web Audio, each one once. */
final class WebSpeaker implements Speaker {
  /** A JavaScript object can be a map's value only inside a Java one. */
  private record Clip(JSObject handle) {}

  private final Glue.Sounds sounds;
  private final Map<Sound, Clip> clips = new WeakHashMap<>();

  WebSpeaker(Glue.Sounds sounds) {
    this.sounds = sounds;
  }

  @Override
  public void play(Sound sound, double gain, double pitch, double pan) {
    sounds.play(kept(sound), gain, pitch, pan);
  }

  @Override
  public void music(Sound loop, double gain, double fadeSeconds) {
    sounds.music(kept(loop), gain, fadeSeconds);
  }

  @Override
  public void startQueue(Sound first, double gain, double fadeSeconds) {
    sounds.startQueue(copy(first), gain, fadeSeconds);
  }

  @Override
  public void queue(Sound next) {
    sounds.queue(copy(next));
  }

  @Override
  public double queuedSeconds() {
    return sounds.queuedSeconds();
  }

  @Override
  public void stopMusic(double fadeSeconds) {
    sounds.stopMusic(fadeSeconds);
  }

  @Override
  public void volume(double effects, double music) {
    sounds.volume(effects, music);
  }

  private JSObject kept(Sound sound) {
    return clips.computeIfAbsent(sound, key -> new Clip(copy(key))).handle();
  }

  private JSObject copy(Sound sound) {
    ShortBuffer source = sound.samples();
    short[] samples = new short[source.remaining()];
    source.get(samples);
    return sounds.clip(Int16Array.copyFromJavaArray(samples), sound.sampleRate(), sound.channels());
  }
}
