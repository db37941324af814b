package dev.cartouche.words.rules;

import dev.cartouche.words.rules.lexicon.Lexicon;
import dev.cartouche.words.rules.lexicon.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the words, scrambles them and judges the answers. */
public final class Dealer {
  /** Enough to find the one fair order of a short word many times over. */
  private static final int MOST_STIRS = 1000;

  private record Deal(Target target, Rack rack) {}

  private final Lexicon lexicon;
  private final List<Target> targets;

  public Dealer(Lexicon lexicon) {
    this.lexicon = lexicon;
    targets = lexicon.targets();
  }

  /** A new run, whose first word is as hard as that of this level, or of the nearest there is. */
  public Run start(long seed, int wantedLevel) {
    int level = Math.max(1, Math.min(wantedLevel, Run.LAST_LEVEL));
    Deal deal = deal(seed, level, List.of()).orElseThrow();
    return new Run(seed, level, level, 0, List.of(), deal.target(), deal.rack(), Clock.FULL);
  }

  /** Whether the slots hold a word that uses every tile. */
  public boolean isSolved(Run run) {
    String row = run.rack().row();
    return run.rack().emptySlots() == 0
        && (row.equals(run.target().word()) || lexicon.accepts(row));
  }

  /** Scores the present word and deals the next. */
  public Run next(Run run) {
    int level = Math.min(run.level() + 1, Run.LAST_LEVEL);
    int score = Math.min(run.score() + run.points(), Run.TOP_SCORE);
    List<String> solved = new ArrayList<>(run.solved());
    solved.add(run.target().word());
    Optional<Deal> fresh = deal(run.seed(), level, solved);
    if (fresh.isEmpty()) {
      // Play is endless, so someone who has solved the whole dictionary goes round again.
      solved.clear();
      fresh = deal(run.seed(), level, solved);
    }
    Deal deal = fresh.orElseThrow();
    return new Run(
        run.seed(), run.firstLevel(), level, score, solved, deal.target(), deal.rack(), Clock.FULL);
  }

  /** The pool in another order that is fit to show, if there is one. */
  public Optional<Rack> shuffled(Rack rack, Random random) {
    return Stream.generate(() -> rack.stirred(random))
        .limit(MOST_STIRS)
        .filter(stirred -> !stirred.pool().equals(rack.pool()) && isFair(stirred))
        .findFirst();
  }

  /** The target that a row spells, if it is one, for its meaning. */
  public Optional<Target> meaning(Run run) {
    String row = run.rack().row();
    return row.equals(run.target().word()) ? Optional.of(run.target()) : lexicon.target(row);
  }

  /** The pool must also be fair once the placed tiles are taken back. */
  private boolean isFair(Rack rack) {
    return lexicon.isFairScramble(rack.cleared().pool()) && !lexicon.isOffensive(rack.pool());
  }

  /** Anagrams of a solved word are left out too, since the same answer would do again. */
  private Optional<Deal> deal(long seed, int level, List<String> solved) {
    Random random = new Random(new SplittableRandom(seed + level).nextLong());
    Set<String> spent = solved.stream().map(Dealer::sorted).collect(Collectors.toSet());
    List<Target> candidates = new ArrayList<>(targets);
    Collections.shuffle(candidates, random);
    candidates.sort(Comparator.comparingInt(target -> Curve.misfit(target, level)));
    for (Target target : candidates) {
      if (!spent.contains(sorted(target.word()))) {
        // Going by way of a second fair order makes sure that Shuffle has one to go to.
        Optional<Rack> rack =
            shuffled(Rack.dealt(target.word()), random).flatMap(first -> shuffled(first, random));
        if (rack.isPresent()) {
          return Optional.of(new Deal(target, Rack.dealt(rack.get().pool())));
        }
      }
    }
    return Optional.empty();
  }

  /** What a word has in common with its anagrams. */
  public static String sorted(String word) {
    char[] letters = word.toCharArray();
    Arrays.sort(letters);
    return new String(letters);
  }
}
