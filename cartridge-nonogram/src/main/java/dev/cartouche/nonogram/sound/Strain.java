package dev.cartouche.nonogram.sound;

/**
 * The {@link LoFi} music's tunes, in quavers, with their chords and what the guitar replies where
 * the tune draws breath.
 */
enum Strain {
  /** It walks down from the subdominant. */
  DESCENT(
      "Abmaj9 | Gm7 | Fm9 | Ebmaj9 | Abmaj9 | Gm7 C7b9 | Fm9 | Bb7sus4 Bb13",
      """
      . . C5 Eb5? G5! - - -      | F5 - - D5? Bb4 - - -
      . . Ab4 C5? Eb5 - G5 F5?   | D5 - - - Bb4? - . .
      . . C5 Eb5? G5 - Bb5! -    | F5 - - D5? E5 - G5 -
      Ab5! - - G5? Eb5 - C5 -    | Eb5 - - - D5 - . .
      """,
      ". G4? F4 - | . G4? F4 Eb4? | . . . . | . F4? G4 Bb4?"),
  TURN(
      "Cm9 | F9 | Abmaj9 | Gm7 | Abmaj9 | Abm6 | Gm7 Cm9 | Fm9 Bb13",
      """
      . G5 - Eb5? D5 - Eb5 G5?   | A5! - - G5? F5 - - -
      . G5 - Eb5? C5 - Eb5 G5?   | Bb5! - - - F5 - - -
      . . C6 Bb5? G5 - Eb5 -     | F5 - - Eb5? B4 - - -
      Bb4 - D5 F5? Eb5 - D5 -    | C5 - - - . . . .
      """,
      ". C5? A4 - | . Bb4? G4 - | . Ab4? F4 - | F4 - G4? Bb4?"),
  HIGH_DESCENT(
      DESCENT.chords,
      """
      . G5? Bb5 C6? Eb6! - C6 Bb5? | . . D6 Bb5? F5 - - -
      . Eb5? G5 Ab5? C6 - Ab5 G5?  | . . Bb5 G5? D5 - F5 -
      G5 - - Eb5? C5 Eb5? G5 Bb5?  | D6! - Bb5 F5? E5 G5? Bb5 Db6?
      C6 - - G5? Ab5 - Eb5 F5?     | F5 - - - . . . .
      """,
      ". D5? Bb4 - | . . . . | . . . . | D5 C5? Bb4 G4?"),
  /** The only one that starts at home. */
  WINDOW(
      "Ebmaj9 | Cm9 | Fm9 | Bb13 | Gm7 | C7b9 | Fm9 | Abm6",
      """
      . Bb4 D5 F5? G5! - - -     | . . Eb5 D5? Bb4 - G4 -
      . Ab4 C5 Eb5? G5 - - F5?   | D5 - - - . . . .
      . Bb4 D5 F5? Bb5! - - -    | . . G5 E5? Db5 - Bb4 -
      Ab4 C5? Eb5 - G5 - F5 Eb5? | F5 - - - B4 - . .
      """,
      ". . . . | G4 Ab4? Bb4 G4? | . . . . | . . Ab4 F4?"),
  /** In C minor, with one chord from outside the key. */
  RAIN(
      "Cm9 | Abmaj9 | Fm9 | Gm7 | Cm9 | Dbmaj9 | Fm9 | Bb7sus4 Bb13",
      """
      G5 - - - . G5? Bb5 G5?     | Eb5 - - - . . . .
      G5 - - - . G5? Ab5 G5?     | D5 - - - . . Bb4? C5?
      D5 - Eb5 - G5 - D6! -      | C6 - - Ab5? F5 - Eb5 -
      . C5? Eb5 G5? Ab5 - G5 -   | Eb5 - - - G5 - . .
      """,
      "C5 Bb4? G4 - | F4 - . . | . . . . | . . D5? Bb4?"),
  /** Four bars with no tune. */
  BREAK("Fm9 | Gm7 | Abmaj9 | Bb7sus4", ".", "Bb4 D5? F5 - | Eb5 C5? Bb4 -");

  final String chords;
  final String tune;

  /** The second half of every other bar. */
  final String replies;

  Strain(String chords, String tune, String replies) {
    this.chords = chords;
    this.tune = tune;
    this.replies = replies;
  }
}
