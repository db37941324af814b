package dev.cartouche.words.rules;

import dev.cartouche.words.rules.lexicon.Target;
import java.util.List;
import java.util.stream.Stream;

/**
 * One game, from its first word until the clock or a daily's words run out. A relaxed one has no
 * end.
 *
 * @param seed decides the words to come; a daily's is its day, counted from 1970-01-01
 * @param firstLevel the level that it began at
 * @param level the number of the present word, which sets its difficulty
 * @param solved the words that have been set and then solved or skipped
 * @param revealed the slots whose letters the player has been shown
 */
public record Run(
    Mode mode,
    long seed,
    int firstLevel,
    int level,
    int score,
    List<String> solved,
    Target target,
    Rack rack,
    List<Integer> revealed,
    Clock clock) {
  /** The counters stop here, so that no run is long enough to overflow them. */
  public static final int LAST_LEVEL = 999_999;

  public static final int TOP_SCORE = 999_999_999;

  public static final int DAILY_WORDS = 5;

  public Run {
    solved = List.copyOf(solved);
    revealed = List.copyOf(revealed);
  }

  public boolean isRelaxed() {
    return mode == Mode.RELAXED;
  }

  public boolean isTimed() {
    return mode == Mode.TIMED;
  }

  /** Whether it is a daily whose last word is solved. That word is then still on its rack. */
  public boolean isComplete() {
    return mode == Mode.DAILY && level > DAILY_WORDS;
  }

  /** A daily shows at most a third of a word. */
  public boolean canReveal() {
    return isRelaxed() || (mode == Mode.DAILY && revealed.size() < rack.size() / 3);
  }

  public Run with(Rack moved) {
    return with(moved, revealed, clock);
  }

  /** A sixtieth of a second later. */
  public Run ticked() {
    return isTimed() ? with(rack, revealed, clock.next()) : this;
  }

  /**
   * With the word's letter in the first slot that lacks it and has not been revealed. Letters that
   * were revealed before that slot go back to theirs.
   */
  public Run reveal() {
    String word = target.word();
    Rack moved = rack;
    for (int slot = 0; slot < word.length(); slot++) {
      if (!moved.agrees(word, slot)) {
        moved = moved.corrected(word, slot);
        if (!revealed.contains(slot)) {
          return with(moved, Stream.concat(revealed.stream(), Stream.of(slot)).toList(), clock);
        }
      }
    }
    return with(moved);
  }

  public boolean isOver() {
    return clock.isOut();
  }

  /** What solving the word just now would earn. */
  public int points() {
    int earned = rack.size() - revealed.size();
    return rack.size() * (10 * earned + (isTimed() ? clock.seconds() : 0));
  }

  /** How many words have been solved or skipped. */
  public int words() {
    return level - firstLevel;
  }

  private Run with(Rack moved, List<Integer> shown, Clock left) {
    return new Run(mode, seed, firstLevel, level, score, solved, target, moved, shown, left);
  }
}
