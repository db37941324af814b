package dev.cartouche.words.sound;

import java.util.Locale;

/** Everything the game can be heard doing. A cue's sound has its name, in lower case. */
public enum Cue {
  PICKUP,
  SNAP,
  CORRECT,
  WRONG,
  TICK,
  SHUFFLE,
  HINT,
  NUDGE,
  CLICK;

  String soundName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
