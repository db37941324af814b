package dev.cartouche.words.rules.lexicon;

/**
 * A word that can be set as a puzzle.
 *
 * @param word 3 to 10 letters from a to z
 * @param hint its definition, of at most 120 characters
 * @param commonness from 0 for the rarest to 100 for the commonest
 */
public record Target(String word, String hint, int commonness) {
  public static final int SHORTEST = 3;
  public static final int LONGEST = 10;

  public Difficulty difficulty() {
    return Difficulty.of(commonness);
  }
}
