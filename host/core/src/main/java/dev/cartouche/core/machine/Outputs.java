package dev.cartouche.core.machine;

import dev.cartouche.core.port.Motors;
import dev.cartouche.core.port.Speaker;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.spi.Sound;

/** Sends games' sounds and vibrations to the devices, as the settings allow. */
final class Outputs {
  private static final double FADE_ON_LEAVING = 0.3;

  /** Enough to ride out a game that is busy for a while, or a device that draws slowly. */
  private static final double MUSIC_AHEAD_SECONDS = 3;

  private final Speaker speaker;
  private final Motors motors;
  private final PlayerSettings settings;
  private double effectsGain = -1;
  private double musicGain = -1;

  Outputs(Speaker speaker, Motors motors, PlayerSettings settings) {
    this.speaker = speaker;
    this.motors = motors;
    this.settings = settings;
    applyVolume();
  }

  Choices choices() {
    return settings.choices();
  }

  /** Ignores a reply that is not for a device. */
  void accept(Reply reply) {
    if (reply instanceof Reply.Play play && !settings.get(Setting.MUTED)) {
      speaker.play(play.sound(), play.gain(), play.pitch(), play.pan());
    } else if (reply instanceof Reply.Music music) {
      Sound loop = music.loop();
      if (loop == null) {
        speaker.stopMusic(music.fadeSeconds());
      } else {
        speaker.music(loop, music.gain(), music.fadeSeconds());
      }
    } else if (reply instanceof Reply.StartQueue start) {
      speaker.startQueue(start.first(), start.gain(), start.fadeSeconds());
    } else if (reply instanceof Reply.NextPiece next) {
      speaker.queue(next.piece());
    } else if (reply instanceof Reply.Mute mute) {
      settings.set(Setting.MUTED, mute.muted());
      applyVolume();
    } else if (reply instanceof Reply.Vibrate vibrate && settings.get(Setting.VIBRATION)) {
      motors.vibrate(vibrate.millis());
    }
  }

  /** The speaker's clock decides, so lost ticks and drift neither starve nor flood the queue. */
  boolean wantsMusic() {
    return musicGain > 0 && speaker.queuedSeconds() < MUSIC_AHEAD_SECONDS;
  }

  void gameEnded() {
    speaker.stopMusic(FADE_ON_LEAVING);
  }

  void applyVolume() {
    double effects = settings.gain(Setting.EFFECTS_VOLUME);
    double music = settings.gain(Setting.MUSIC_VOLUME);
    if (effects != effectsGain || music != musicGain) {
      effectsGain = effects;
      musicGain = music;
      speaker.volume(effects, music);
    }
  }
}
