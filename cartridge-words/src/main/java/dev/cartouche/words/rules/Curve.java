package dev.cartouche.words.rules;

import dev.cartouche.words.rules.lexicon.Difficulty;
import dev.cartouche.words.rules.lexicon.Target;

/** Which words suit each level of a run. */
final class Curve {
  /** The length of each word from the first. A shorter one now and then lets the player breathe. */
  private static final int[] LENGTHS = {
    3, 3, 4, 4, 4, 5, 4, 5, 5, 6, 5, 6, 6, 7, 6, 7, 7, 8, 7, 8, 8, 9, 8, 9, 9, 10, 9, 10
  };

  /** A relaxed run goes round these, so that a long word is always followed by a short one. */
  private static final int[] MIXED_LENGTHS = {5, 4, 7, 6, 8, 3, 6, 5, 9, 4, 7, 5, 8, 6, 10, 4, 6};

  private static final int FIRST_FAMILIAR = 13;
  private static final int FIRST_HARD = 30;

  private Curve() {}

  static int length(int level) {
    return LENGTHS[Math.min(level, LENGTHS.length) - 1];
  }

  /** Whether a word suits a daily's level: 4 letters for the first, and one more for each. */
  static boolean suitsDaily(Target target, int level) {
    return target.word().length() == level + 3 && target.difficulty() != Difficulty.HARD;
  }

  static Difficulty difficulty(int level) {
    if (level < FIRST_FAMILIAR) {
      return Difficulty.EVERYDAY;
    }
    return level < FIRST_HARD ? Difficulty.FAMILIAR : Difficulty.HARD;
  }

  /** How badly a word suits a level: 0 is exactly right, and length matters most. */
  static int misfit(Target target, Mode mode, int level) {
    if (mode == Mode.RELAXED) {
      int length = MIXED_LENGTHS[(level - 1) % MIXED_LENGTHS.length];
      int rarity = target.difficulty() == Difficulty.HARD ? 1 : 0;
      return 3 * Math.abs(target.word().length() - length) + rarity;
    }
    int rarity = Math.abs(target.difficulty().compareTo(difficulty(level)));
    return 3 * Math.abs(target.word().length() - length(level)) + rarity;
  }
}
