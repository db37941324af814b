package dev.cartouche.knot.sound;

/** The {@link Waltz}'s tunes: eight bars of quavers each, with their chords. */
enum Strain {
  QUESTION(
      "F | C/E | Dm7 | Am7 | Bbmaj7 | F/A | Gm7 | C7sus4 C7sus4 C7",
      """
      A4 - C5 - F5! -    | E5 - - D5? C5 -  | D5 - F5 - A5! -   | G5 - - - E5 -
      F5 - - G5? F5 D5?  | C5 - - - A4 -    | Bb4 - D5 - F5 D5? | C5 - - - . G4?
      """),
  ANSWER(
      "F | C/E | Dm7 | F7/C | Bb6 | Bbm6 | F/C F/C C7 | F",
      """
      A4 - C5 - F5! -    | G5 - - E5? C5 -  | D5 - F5 - A5 -    | C6! - - - A5 -
      Bb5 - - A5? F5 D5? | Db5 - F5 - G5 -  | A5 - - F5? E5 G5? | F5 - - - . .
      """),
  /** Its long notes leave room for echoes. */
  BRIDGE(
      "Bbmaj7 | C | Am7 | Dm7 | Gm7 | Am7 | Bbmaj7 | C7",
      """
      D5 - - - F5 A5?    | G5! - - - - .    | C5 - - - E5 G5?   | F5! - - - - .
      Bb4 - - - D5 F5?   | E5 - - - G5 -    | A5! - - F5? D5 -  | E5 - D5 - Bb4 -
      """),
  RUNNING_QUESTION(
      QUESTION.chords,
      """
      A4 C5? F5 A5? C6! A5?  | G5 - E5 G5? C5 - | D5 F5? A5 C6? D6! A5?  | C6 - G5 E5? G5 -
      F5 A5? D6 C6? Bb5 A5?  | C6 - A5 F5? C5 - | Bb4 D5? G5 Bb5? A5 F5? | G5 - F5 - E5 .
      """),
  RUNNING_ANSWER(
      ANSWER.chords,
      """
      F5 G5? A5 Bb5? C6! - | C6 G5? E5 G5? C6 -   | D6 C6? A5 F5? A5 D6? | Eb6! - - C6? A5 -
      D6 - Bb5 G5? F5 G5?  | Db6 - Bb5 G5? F5 G5? | A5 C6? A5 F5? G5 E5? | F5 - - - . .
      """),
  /** The question turned upside down, in D minor. */
  MINOR_QUESTION(
      "Dm | Am/C | Bbmaj7 | F/A | Gm7 | Dm/F | Em7b5 | A7",
      """
      A5! - - - F5 D5?   | E5 - - - C5 E5?  | F5 - - G5? A5 -    | C5 - - - . .
      Bb5! - - - G5 D5?  | F5 - - E5? D5 -  | G5 - Bb5 - G5 D5?  | E5 - - - C#5 .
      """),
  MINOR_ANSWER(
      "Dm | Am/C | Bbmaj7 | D7/A | Gm7 | Dm7 | G7 | C7sus4 C7sus4 C7",
      """
      A5! - - - F5 D5?   | C6 - - - A5 E5?  | D6 - - C6? Bb5 A5? | F#5 - - - A5 -
      Bb5 - - A5? G5 D5? | F5 - - - A5 -    | B5 - - G5? F5 D5?  | F5 - - - E5 .
      """),
  LULLABY(
      "Bb | F/A | Gm7 | Dm7 | Eb | Bb/D | Gm7 | C7",
      """
      F5 - - - D5 -      | C5 - - - - .     | D5 - F5 - Bb5 -    | A5 - - - - .
      G5 - - - Eb5 -     | F5 - - - D5 -    | Bb4 - D5 - F5 -    | E5 - - - - .
      """),
  /** The tune rests, but for two sighs and a lead back in. */
  BREATH(
      "F | Bb/F | Fmaj7 | Bb/F | Dm7 | Bbmaj7 | Gm7 | C7sus4",
      """
      . . . . . .        | . . . . . .      | . . C6? - A5? -    | . . . . . .
      . . . . . .        | . . D6? - A5? -  | . . . . . .        | . . . . F4? G4?
      """);

  final String chords;
  final String tune;

  Strain(String chords, String tune) {
    this.chords = chords;
    this.tune = tune;
  }
}
