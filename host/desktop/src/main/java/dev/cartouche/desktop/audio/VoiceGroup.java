package dev.cartouche.desktop.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A bounded group of voices under one volume control. */
final class VoiceGroup {
  private static final double VOLUME_SECONDS = 0.03;

  private final int mostVoices;
  private final List<Voice> voices = new ArrayList<>();
  private final GainRamp volume = new GainRamp(1);
  private float[] sum = new float[0];

  VoiceGroup(int mostVoices) {
    this.mostVoices = mostVoices;
  }

  /** Oldest first. */
  List<Voice> voices() {
    return voices;
  }

  boolean isSilent() {
    for (Voice voice : voices) {
      if (!voice.hasRunOut()) {
        return false;
      }
    }
    return true;
  }

  /** Starts a voice. Past the bound the oldest fades out quickly to make room. */
  void add(Voice voice) {
    voices.add(voice);
    if (voices.size() > mostVoices) {
      voices.get(voices.size() - 1 - mostVoices).stop(0);
    }
    // Fades end only as they are mixed, which a script may never ask for.
    if (voices.size() > 2 * mostVoices) {
      voices.remove(0);
    }
  }

  void volume(double gain) {
    if (isSilent()) {
      // Nothing can click, and a slide would let the start of a muted sound through.
      volume.jumpTo(gain);
    } else {
      volume.slideTo(gain, VOLUME_SECONDS);
    }
  }

  void addTo(float[] out) {
    if (sum.length != out.length) {
      sum = new float[out.length];
    }
    Arrays.fill(sum, 0);
    for (Voice voice : voices) {
      voice.addTo(sum);
    }
    voices.removeIf(Voice::finished);
    for (int i = 0; i < out.length; i += 2) {
      float level = volume.next();
      out[i] += level * sum[i];
      out[i + 1] += level * sum[i + 1];
    }
  }
}
