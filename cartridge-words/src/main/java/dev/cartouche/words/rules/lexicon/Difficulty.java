package dev.cartouche.words.rules.lexicon;

/** How well known a target is, whatever its length. */
public enum Difficulty {
  EVERYDAY,
  FAMILIAR,
  HARD;

  static Difficulty of(int commonness) {
    return commonness >= 60 ? EVERYDAY : commonness >= 30 ? FAMILIAR : HARD;
  }
}
