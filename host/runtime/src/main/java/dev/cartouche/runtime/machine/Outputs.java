package dev.cartouche.runtime.machine;

import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.runtime.Motors;
import dev.cartouche.runtime.Setting;
import dev.cartouche.runtime.Speaker;
import dev.cartouche.spi.Sound;

/** Sends games' sounds and vibrations to the devices, as the settings allow. */
final class Outputs {
  private static final double FADE_ON_LEAVING = 0.3;

  private final Speaker speaker;
  private final Motors motors;
  private final Dials dials;
  private double effectsGain = -1;
  private double musicGain = -1;

  Outputs(Speaker speaker, Motors motors, Dials dials) {
    this.speaker = speaker;
    this.motors = motors;
    this.dials = dials;
    applyVolume();
  }

  Choices choices() {
    return dials.choices();
  }

  /** Ignores a reply that is not for a device. */
  void accept(Reply reply) {
    if (reply instanceof Reply.Play play && !dials.get(Setting.MUTED)) {
      speaker.play(play.sound(), play.gain(), play.pitch(), play.pan());
    } else if (reply instanceof Reply.Music music) {
      Sound loop = music.loop();
      if (loop == null) {
        speaker.stopMusic(music.fadeSeconds());
      } else {
        speaker.music(loop, music.gain(), music.fadeSeconds());
      }
    } else if (reply instanceof Reply.Mute mute) {
      dials.set(Setting.MUTED, mute.muted());
      applyVolume();
    } else if (reply instanceof Reply.Vibrate vibrate && dials.get(Setting.VIBRATION)) {
      motors.vibrate(vibrate.millis());
    }
  }

  void gameEnded() {
    speaker.stopMusic(FADE_ON_LEAVING);
  }

  void applyVolume() {
    double effects = dials.gain(Setting.EFFECTS_VOLUME);
    double music = dials.gain(Setting.MUSIC_VOLUME);
    if (effects != effectsGain || music != musicGain) {
      effectsGain = effects;
      musicGain = music;
      speaker.volume(effects, music);
    }
  }
}
