package dev.cartouche.core.wire;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Sound;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a guest tells the host. Effects are sent as they happen, so that a save still arrives when
 * the game dies later in the same step. Each record checks itself, and so is checked twice: at the
 * game's call, and again as the host reads it.
 */
public sealed interface Reply {

  /** A guest has turned to the cartridge: from here on, a fault or a delay is its own. */
  record Loading() implements Reply {}

  /** A cover. */
  record Decoded(Image image) implements Reply {}

  /** The cartridge is ready to start. */
  record Loaded(int saveSchema) implements Reply {
    public Loaded {
      within("saveSchema()", saveSchema, 1, Integer.MAX_VALUE);
    }
  }

  /** A step is done. */
  record Stepped(@Nullable Drawing drawing, @Nullable Regions regions) implements Reply {}

  /** The game thread began or stopped waiting for a background job. */
  record Waiting(boolean waiting) implements Reply {}

  /** The game threw, and the guest is about to exit. */
  record Failed(String cause) implements Reply {}

  /** A sound effect. */
  record Play(Sound sound, double gain, double pitch, double pan) implements Reply {
    public Play {
      Objects.requireNonNull(sound, "sound is null");
      within("A gain", gain, 0, 4);
      within("A pitch", pitch, 0.125, 8);
      within("A pan", pan, -1, 1);
    }
  }

  /** New music, or none. */
  record Music(@Nullable Sound loop, double gain, double fadeSeconds) implements Reply {
    public Music {
      checkFade(gain, fadeSeconds);
    }
  }

  /** New music that comes a piece at a time. */
  record StartQueue(Sound first, double gain, double fadeSeconds) implements Reply {
    public StartQueue {
      checkPiece(first);
      checkFade(gain, fadeSeconds);
    }
  }

  /** The next piece of that music. */
  record NextPiece(Sound piece) implements Reply {
    public NextPiece {
      checkPiece(piece);
    }
  }

  /** The player used the game's mute button. */
  record Mute(boolean muted) implements Reply {}

  /** A vibration pattern. */
  record Vibrate(List<Integer> millis) implements Reply {
    public Vibrate {
      within("The length of a vibration pattern", millis.size(), 1, 32);
      millis.forEach(time -> within("A vibration's milliseconds", time, 0, 5000));
    }
  }

  /** A document to store: a part of the save or, with no name, its main one. */
  record Saved(String part, Data document) implements Reply {
    public Saved {
      Objects.requireNonNull(document, "document is null");
      if (!part.isEmpty()) {
        SavePart.checkName(part);
      }
    }
  }

  /** A line for the shelf, and the one that follows it at midnight. */
  record Status(String today, String fromTomorrow) implements Reply {
    public Status {
      today = SafeText.line(today, 40).strip();
      fromTomorrow = SafeText.line(fromTomorrow, 40).strip();
    }
  }

  /** The player used the game's settings button. */
  record OpenSettings() implements Reply {}

  /** The player used the game's button for opening a file. */
  record AskForFile() implements Reply {}

  /** The game wrote a document that no packet can hold, and so is past a save's limit too. */
  record SaveTooLarge() implements Reply {}

  /** The game is over, at the player's wish. */
  record Leave() implements Reply {}

  /** Refuses a level or a fade that music cannot have. */
  static void checkFade(double gain, double seconds) {
    within("A gain", gain, 0, 4);
    within("A fade's seconds", seconds, 0, 600);
  }

  private static void checkPiece(Sound piece) {
    Objects.requireNonNull(piece, "a piece of music is null");
    within("The seconds in a piece of music", piece.seconds(), 0.25, 30);
  }

  private static void within(String what, double value, Number least, Number most) {
    if (!(value >= least.doubleValue() && value <= most.doubleValue())) {
      throw new IllegalArgumentException(
          what + " must be from " + least + " to " + most + ", but is " + value);
    }
  }
}
