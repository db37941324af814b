package dev.cartouche.kit.sound;

/** Note names. A key is a MIDI note number: middle C, {@code C4}, is 60. */
public final class Pitch {
  private static final String SCALE = "C D EF G A B";

  private Pitch() {}

  /** The key of a name such as {@code A4}, {@code F#3} or {@code Bb5}. */
  public static int key(String name) {
    int letters = classLength(name);
    char octave = name.length() == letters + 1 ? name.charAt(letters) : ' ';
    if (letters == 0 || octave < '0' || octave > '8') {
      throw new IllegalArgumentException("'" + name + "' is not a note such as C4, F#3 or Bb5");
    }
    return 12 * (octave - '0' + 1) + pitchClass(name);
  }

  /** The frequency of a named note. */
  public static double hertz(String name) {
    return hertz(key(name));
  }

  /** The frequency of a key, in equal temperament with A4 at 440 Hz. */
  public static double hertz(int key) {
    return 440 * ratio(key - 69);
  }

  /** The factor that raises a frequency by so many semitones. */
  public static double ratio(double semitones) {
    return StrictMath.pow(2, semitones / 12);
  }

  /** How many characters at the start make a letter and its accidental; 0 if there is none. */
  static int classLength(String text) {
    if (text.isEmpty() || text.charAt(0) < 'A' || text.charAt(0) > 'G') {
      return 0;
    }
    return text.startsWith("#", 1) || text.startsWith("b", 1) ? 2 : 1;
  }

  /** The semitones above C of the letter and accidental that the text starts with. */
  static int pitchClass(String text) {
    int natural = SCALE.indexOf(text.charAt(0));
    if (text.startsWith("#", 1)) {
      return natural + 1;
    }
    return text.startsWith("b", 1) ? natural - 1 : natural;
  }
}
