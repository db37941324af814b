package dev.cartouche.runtime.machine;

import dev.cartouche.guest.wire.Choices;
import dev.cartouche.guest.wire.Reply;
import dev.cartouche.runtime.Motors;
import dev.cartouche.runtime.Speaker;
import dev.cartouche.runtime.store.Settings;
import dev.cartouche.spi.Sound;

/** Sends games' sounds and vibrations to the devices, as the settings allow. */
final class Outputs {
  private static final double FADE_ON_LEAVING = 0.3;

  private final Speaker speaker;
  private final Motors motors;
  private final Settings settings;

  Outputs(Speaker speaker, Motors motors, Settings settings) {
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
    if (reply instanceof Reply.Play play && !settings.muted()) {
      speaker.play(play.sound(), play.gain(), play.pitch(), play.pan());
    } else if (reply instanceof Reply.Music music) {
      Sound loop = music.loop();
      if (loop == null) {
        speaker.stopMusic(music.fadeSeconds());
      } else {
        speaker.music(loop, music.gain(), music.fadeSeconds());
      }
    } else if (reply instanceof Reply.Mute mute) {
      settings.setMuted(mute.muted());
      applyVolume();
    } else if (reply instanceof Reply.Vibrate vibrate) {
      motors.vibrate(vibrate.millis());
    }
  }

  void gameEnded() {
    speaker.stopMusic(FADE_ON_LEAVING);
  }

  private void applyVolume() {
    double volume = settings.muted() ? 0 : 1;
    speaker.volume(volume, volume);
  }
}
