package dev.cartouche.sort.sound;

/** The {@link Glade}'s tunes, in quavers, with their chords. */
enum Strain {
  THEME(
      "Dadd9 | Bm7 | Gmaj7 | Asus4 A | Dadd9 | F#m7 | Gmaj7 | Asus2",
      """
      F#5 - - A5? E5 - D5 -     | B4 - - - . D5? F#5 -
      A5 - - F#5? D5 - B4 -     | D5 - - - E5 - . .
      F#5 - - A5? B5! - A5 -    | E5 - - - . F#5? A5 -
      B5 - A5? F#5 D5 - F#5 -   | E5 - - - . . A4? B4?
      """),
  /** It settles on a suspension, which leads back to the theme. */
  CLIMB(
      "Bm7 | Gmaj7 | D/F# | Em7 | Gmaj7 | F#m7 Bm7 | Em7 | A7sus4",
      """
      D5 - F#5 - B5! - - A5?    | B5 - D6! - B5 - F#5 -
      A5 - - - . F#5? E5 D5?    | E5 - - - B4 - . .
      D5 - - F#5? A5 - B5 -     | A5! - E5 - F#5 - D5 -
      B4 - - D5? E5 - G5 -      | E5 - - - D5 - . .
      """),
  HIGH_THEME(
      THEME.chords,
      """
      A5 - F#5? A5 E6 - D6 -    | B5 - - A5? F#5 - D5 F#5?
      A5 B5? D6 - B5 A5? F#5 -  | E5 - D5 - C#5 - E5 -
      F#5 A5? D6 - F#6! - E6 D6? | C#6 - - A5? E5 - F#5 A5?
      B5 - D6? B5 A5 - F#5 D5?  | E5 - - - . . . .
      """),
  STREAM(
      "Gmaj7 | D/F# | Em7 | Bm7 | Gmaj7 | D/F# | Em9 | Asus4 A",
      """
      B5 A5? F#5 - D5 - F#5 A5? | A5 - - - . . E5? F#5?
      G5 F#5? E5 - B4 - D5 E5?  | F#5 - - - . . . .
      B5 A5? F#5 - A5 - B5 D6?  | E6! - - D6? A5 - - -
      B5 - G5? F#5 E5 - F#5 G5? | D5 - - - C#5 - . .
      """),
  /** In B minor, with one chord from outside the key. */
  DUSK(
      "Bm7 | F#m7 | Gmaj7 | Dadd9 | Em7 | Bm7 | Cmaj7 | Asus2",
      """
      F#5 - - - - - D5 E5?      | C#5 - - - A4 - . .
      B4 - D5 - F#5 - - G5?     | E5 - - - . . . .
      G5 - - - - - E5 F#5?      | D5 - - - B4 - . .
      E5 - G5 - B5! - - G5?     | E5 - - - . . . .
      """),
  /** The only one that closes on D. */
  HOME(
      "Gmaj7 | A | F#m7 | Bm7 | Em7 | Asus4 A | Dadd9 | Dadd9",
      """
      D6! - - B5? A5 - F#5 -    | E5 - - - . E5? F#5 A5?
      C#6 - - A5? F#5 - E5 -    | D5 - - - . D5? E5 F#5?
      G5 - B5 - A5 G5? F#5 E5?  | D5 - E5 - - - C#5 -
      D5 - - - - - . .          | . . . . . . . .
      """),
  /** Four bars that are left to the birds. */
  CLEARING(
      "Dadd9 | G/D | Dmaj7 | G/D",
      ". . . . A5? - . . | . . . . . . . . | . . . . E6? - D6? - | . . . . . . . .");

  final String chords;
  final String tune;

  Strain(String chords, String tune) {
    this.chords = chords;
    this.tune = tune;
  }
}
