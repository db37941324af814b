package dev.cartouche.words.sound;

/** The {@link Tune}'s chords, each with a bass line that walks into every new root. */
enum Changes {
  FIRST_EIGHT(
      "Bbmaj9 | G7b9 | Cm9 | F13 | Dm7 | G7b9 | Cm9 | F7b9",
      """
      Bb1 D2 F2 Ab2  | G2 F2 D2 B1    | C2 D2 Eb2 E2   | F2 A2 F2 Eb2
      D2 F2 A2 Ab2   | G2 D2 G2 B1    | C2 Eb2 G2 Gb2  | F2 Eb2 C2 A1
      """),
  SECOND_EIGHT(
      "Bbmaj9 | Fm9 Bb13 | Ebmaj9 | Ab13 | Dm7 G7b9 | Cm9 F13 | Bb6 | Am7b5 D7b9",
      """
      Bb1 D2 F2 G2   | F2 Ab2 Bb2 D2  | Eb2 G2 Bb2 A2  | Ab2 Gb2 F2 Eb2
      D2 F2 G2 B1    | C2 Eb2 F2 A1   | Bb1 D2 F2 G2   | A2 Eb2 D2 F#2
      """),
  /** It falls by fifths. */
  MIDDLE_EIGHT(
      "Gm9 | C13 | Fm9 | Bb13 | Ebmaj9 | Em7b5 A7b9 | Dm7 G7b9 | Cm9 F7b9",
      """
      G2 F2 D2 Bb1   | C2 D2 E2 G2    | F2 Eb2 C2 A1   | Bb1 C2 D2 F2
      Eb2 G2 Bb2 F2  | E2 G2 A2 C#2   | D2 F2 G2 B1    | C2 Eb2 F2 A1
      """),
  LAST_EIGHT(
      "Bbmaj9 | Fm9 Bb13 | Ebmaj9 | Ab13 | Dm7 G7b9 | Cm9 F13 | Bb6 G7b9 | Cm9 F7b9",
      """
      Bb1 D2 F2 G2   | F2 Ab2 Bb2 D2  | Eb2 G2 Bb2 A2  | Ab2 Gb2 F2 Eb2
      D2 F2 G2 B1    | C2 Eb2 F2 A2   | Bb2 F2 G2 B1   | C2 Gb2 F2 A1
      """),
  BLUES(
      """
      Bb13 | Eb9 | Bb13 | Fm9 Bb13 | Eb9 | Edim7 | Bb13 | Dm7 G7b9
      Cm9 | F13 | Bb6 G7b9 | Cm9 F7b9
      """,
      """
      Bb1 D2 F2 E2   | Eb2 G2 Bb2 A2  | Bb2 Ab2 G2 Gb2 | F2 C2 Bb1 D2
      Eb2 G2 Bb2 Eb2 | E2 G2 Db2 B1   | Bb1 D2 F2 Eb2  | D2 A2 G2 B1
      C2 D2 Eb2 E2   | F2 Eb2 C2 A1   | Bb1 F2 G2 B1   | C2 Gb2 F2 A1
      """),
  VAMP("Ebmaj9 | Dm7 | Cm9 | F13", "Eb2 G2 Bb2 Eb2 | D2 F2 A2 Db2 | C2 Eb2 G2 Gb2 | F2 Eb2 C2 A1");

  final String chords;
  final String walk;

  Changes(String chords, String walk) {
    this.chords = chords;
    this.walk = walk;
  }
}
