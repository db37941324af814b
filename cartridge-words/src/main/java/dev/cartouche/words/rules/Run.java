package dev.cartouche.words.rules;

import dev.cartouche.words.rules.lexicon.Target;
import java.util.List;

/**
 * One game, from its first word until the clock runs out.
 *
 * @param seed decides the words to come
 * @param firstLevel the level that it began at
 * @param level the number of the present word, which sets its difficulty
 * @param solved the words that have been set and solved
 */
public record Run(
    long seed,
    int firstLevel,
    int level,
    int score,
    List<String> solved,
    Target target,
    Rack rack,
    Clock clock) {
  /** The counters stop here, so that no run is long enough to overflow them. */
  public static final int LAST_LEVEL = 999_999;

  public static final int TOP_SCORE = 999_999_999;

  public Run {
    solved = List.copyOf(solved);
  }

  public Run with(Rack moved) {
    return new Run(seed, firstLevel, level, score, solved, target, moved, clock);
  }

  /** A sixtieth of a second later. */
  public Run ticked() {
    return new Run(seed, firstLevel, level, score, solved, target, rack, clock.next());
  }

  public boolean isOver() {
    return clock.isOut();
  }

  /** What solving the word just now would earn. */
  public int points() {
    return rack.size() * (10 * rack.size() + clock.seconds());
  }

  /** How many words have been solved. */
  public int words() {
    return level - firstLevel;
  }
}
