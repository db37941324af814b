package dev.cartouche.words.sound;

/** The {@link Tune}'s melodies and solos, in quavers. */
enum Strain {
  THEME(
      Changes.FIRST_EIGHT,
      """
      . D5 F5 A5! - - G5 F5?       | Ab5 - F5? D5 - B4 - .
      . Eb5 G5 Bb5! - - G5 Eb5?    | D5 - - - . . C5? C#5?
      D5 F5? A5 C6! - A5 - F5?     | Ab5 - G5? F5 - D5 B4? D5?
      Eb5 - G5? D5 - - C5 Bb4?     | A4 - C5? Gb5 - Eb5? C5 .
      """),
  ANSWER(
      Changes.SECOND_EIGHT,
      """
      . D5 F5 A5! - - G5 F5?       | Ab5 - C6? G5 - - F5 D5?
      . G5 Bb5 D6! - - Bb5 G5?     | F5 - - Gb5? F5 Eb5? C5 Eb5?
      F5 - A5? F5 Ab5 - F5? D5     | Eb5 - G5? Eb5 D5 - A4 C5?
      Bb4 - - - . . . .            | . . Eb5 C5? F#5 A5? C6 Eb6?
      """),
  BRIDGE(
      Changes.MIDDLE_EIGHT,
      """
      D6! - - A5 - - Bb5 G5?       | A5 - - E5 - - . .
      C6! - - G5 - - Ab5 F5?       | G5 - - D5 - - . .
      . Bb4? D5 F5? G5 Bb5? D6 -   | Bb5 - G5? E5 C#5 E5? G5 Bb5?
      A5 - F5? D5 B4 D5? F5 Ab5?   | G5 - Eb5? D5 C5 A4? Gb4 .
      """),
  /** The answer with a second voice under its long notes, and a blue note near its end. */
  REPRISE(
      Changes.LAST_EIGHT,
      """
      . D5 F5 D5+A5 - - G5 F5?     | C5+Ab5 - C6? C5+G5 - - F5 D5?
      . G5 Bb5 G5+D6 - - Bb5 G5?   | C5+F5 - - Gb5? F5 Eb5? C5 Eb5?
      F5 A5? C6 A5? Ab5 - F5? D5   | Eb5 G5? Bb5 G5? Db5? D5 F5 C5?
      Bb4 - - - . . Ab5? F5?       | G5 - - Eb5? Gb5 - . .
      """),
  SOLO_OPENING(
      Changes.FIRST_EIGHT,
      """
      . . F5 G5? A5 F5? D5 C5?       | B4 D5? F5 Ab5? G5 - . .
      . . G5 Bb5? D6 Bb5? G5 Eb5?    | D5 Eb5? F5 A5? G5 - . .
      . A5? C6 A5? F5 E5? F5 A5?     | B5! - Ab5 F5? D5 F5? Ab5 G5?
      Eb5 D5? C5 Eb5? G5 - Bb5 G5?   | A5 Gb5? Eb5 C5? A4 - . .
      """),
  SOLO_CLIMB(
      Changes.SECOND_EIGHT,
      """
      D5 - . D5? F5 A5? C6 -         | . C6? Ab5 Eb5? G5 - F5 D5?
      Eb5 - . G5? Bb5 D6? F6! -      | . F6? Eb6 C6? Gb5 - F5 Eb5?
      F5 A5? C6 A5? B5 Ab5? F5 D5?   | Eb5 G5? Bb5 D6? C6 A5? G5 Eb5?
      D5 - Bb4 G4? Bb4 - . .         | . C5? Eb5 G5? F#5 - Eb5 C5?
      """),
  SOLO_BRIDGE(
      Changes.MIDDLE_EIGHT,
      """
      Bb4 D5? F5 A5! - - G5 -        | . . E5 G5? A5 - . .
      Ab4 C5? Eb5 G5! - - F5 -       | . . D5 F5? G5 - . .
      G5 Bb5? D6 F6! - D6? Bb5 G5?   | Bb5 - D6 Bb5? C#6 Bb5? G5 E5?
      F5 - A5 C6? B5 Ab5? G5 F5?     | Eb5 - G5 Bb5? A5 Gb5? Eb5 C5?
      """),
  SOLO_CLOSE(
      Changes.LAST_EIGHT,
      """
      D5+F5? - - D5+F5? - - . .      | Eb5+Ab5? - - D5+G5? - - . .
      G5+Bb5? - - G5+Bb5? - - . .    | Gb5+C6? - - F5+Bb5? - - Gb5 Eb5?
      F5 - . A5? Ab5 F5? D5 B4?      | C5 Eb5? G5 Bb5? A5 - F5 Eb5?
      D5 - Bb4 - . . . .             | . . . . . . . .
      """),
  RIFF(
      Changes.BLUES,
      """
      . F5 G5 Bb5! - Db5? D5 F5?     | G5 - F5 Db5? Bb4 - . .
      . F5 G5 Bb5! - Db5? D5 F5?     | Ab5 - G5 F5? D5 - . .
      . F5 G5 Bb5! - Db6? C6 Bb5?    | G5 - E5 Db5? Bb4 - . .
      . F5 G5 Bb5! - G5? F5 D5?      | F5 - A5 F5? Ab5 - . .
      G5 - Eb5 G5? Bb5 - D6 C6       | - - A5 F5? Eb5 C5? Db5 D5?
      Bb4 - - - . . . .              | . . . . . . . .
      """),
  SHOUT(
      Changes.BLUES,
      """
      Bb5! - . Ab5? Bb5 - . .        | Db6! - . Bb5? G5 - . .
      Bb5! - . Ab5? Bb5 D6? F6 D6?   | C6 Ab5? F5 Eb5? D5 F5? Ab5 C6?
      Db6! - . Bb5? Db6 - . .        | Db6 Bb5? G5 E5? G5 - . .
      F5 G5? Bb5 Db6? D6 - Bb5 G5?   | A5 - F5 D5? B4 D5? F5 Ab5?
      G5 - . Eb5? G5 Bb5? D6 Bb5?    | A5 - F5 D5? Eb5 - Db5 D5?
      Bb4 - . . . . B4 D5?           | Eb5 - G5 - Gb5 - . .
      """),
  /** Four bars with no melody. */
  BREAK(Changes.VAMP, ".");

  final Changes changes;
  final String tune;

  Strain(Changes changes, String tune) {
    this.changes = changes;
    this.tune = tune;
  }
}
