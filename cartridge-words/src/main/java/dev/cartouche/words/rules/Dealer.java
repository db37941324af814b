package dev.cartouche.words.rules;

import dev.cartouche.words.rules.lexicon.Lexicon;
import dev.cartouche.words.rules.lexicon.Target;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the words, scrambles them and judges the answers. */
public final class Dealer {
  /** Enough to find the one fair order of a short word many times over. */
  private static final int MOST_STIRS = 1000;

  private record Deal(Target target, Rack rack) {
    Run in(Mode mode, long seed, int firstLevel, int level, int score, List<String> solved) {
      return new Run(
          mode, seed, firstLevel, level, score, solved, target, rack, List.of(), Clock.FULL);
    }
  }

  private final Lexicon lexicon;
  private final List<Target> targets;

  public Dealer(Lexicon lexicon) {
    this.lexicon = lexicon;
    targets = lexicon.targets();
  }

  /** A new run, whose first word is as hard as that of this level, or of the nearest there is. */
  public Run start(Mode mode, long seed, int wantedLevel) {
    int level = Math.max(1, Math.min(wantedLevel, Run.LAST_LEVEL));
    return deal(mode, seed, level, List.of())
        .orElseThrow()
        .in(mode, seed, level, level, 0, List.of());
  }

  /** The first word of a day's set. */
  public Run daily(LocalDate day) {
    return start(Mode.DAILY, day.toEpochDay(), 1);
  }

  /** Whether the slots hold a word that uses every tile. */
  public boolean isSolved(Run run) {
    String row = run.rack().row();
    return run.rack().emptySlots() == 0
        && (row.equals(run.target().word()) || lexicon.accepts(row));
  }

  /** Scores the present word and deals the next. */
  public Run next(Run run) {
    return advance(run, run.points());
  }

  /** Deals the next word, with no points for the present one. */
  public Run skip(Run run) {
    return advance(run, 0);
  }

  /** The pool in another order that is fit to show, if there is one. */
  public Optional<Rack> shuffled(Rack rack, Random random) {
    return stirred(rack, random, lexicon::isFairScramble);
  }

  /** The target that a row spells, if it is one, for its meaning. */
  public Optional<Target> meaning(Run run) {
    String row = run.rack().row();
    return row.equals(run.target().word()) ? Optional.of(run.target()) : lexicon.target(row);
  }

  private Run advance(Run run, int points) {
    int level = Math.min(run.level() + 1, Run.LAST_LEVEL);
    int score = Math.min(run.score() + points, Run.TOP_SCORE);
    List<String> solved = new ArrayList<>(run.solved());
    solved.add(run.target().word());
    Optional<Deal> fresh =
        run.mode() == Mode.DAILY && level > Run.DAILY_WORDS
            ? Optional.of(new Deal(run.target(), run.rack()))
            : deal(run.mode(), run.seed(), level, solved);
    if (fresh.isEmpty()) {
      // Play is endless, so someone who has solved the whole dictionary goes round again.
      solved.clear();
      fresh = deal(run.mode(), run.seed(), level, solved);
    }
    return fresh.orElseThrow().in(run.mode(), run.seed(), run.firstLevel(), level, score, solved);
  }

  /** The pool must also be fair once the placed tiles are taken back. */
  private Optional<Rack> stirred(Rack rack, Random random, Predicate<String> fair) {
    return Stream.generate(() -> rack.stirred(random))
        .limit(MOST_STIRS)
        .filter(stirred -> !stirred.pool().equals(rack.pool()))
        .filter(
            stirred -> fair.test(stirred.cleared().pool()) && !lexicon.isOffensive(stirred.pool()))
        .findFirst();
  }

  /** Anagrams of a solved word are left out too, since the same answer would do again. */
  private Optional<Deal> deal(Mode mode, long seed, int level, List<String> solved) {
    Random random = new Random(new SplittableRandom(seed + level).nextLong());
    Set<String> spent = solved.stream().map(Dealer::sorted).collect(Collectors.toSet());
    for (Target target : mode == Mode.DAILY ? inTurn(seed, level) : byFit(mode, level, random)) {
      if (!spent.contains(sorted(target.word()))) {
        Optional<Rack> rack = scrambled(target.word(), random);
        if (rack.isPresent()) {
          return Optional.of(new Deal(target, rack.get()));
        }
      }
    }
    return Optional.empty();
  }

  private List<Target> byFit(Mode mode, int level, Random random) {
    List<Target> candidates = new ArrayList<>(targets);
    Collections.shuffle(candidates, random);
    candidates.sort(Comparator.comparingInt(target -> Curve.misfit(target, mode, level)));
    return candidates;
  }

  /** The days walk through one fixed order, so no word comes again until all have had a day. */
  private List<Target> inTurn(long day, int level) {
    List<Target> order =
        new ArrayList<>(targets.stream().filter(one -> Curve.suitsDaily(one, level)).toList());
    Collections.shuffle(order, new Random(level));
    Collections.rotate(order, (int) (-day % order.size()));
    return order;
  }

  /**
   * The tiles are numbered by the core words alone, so that a seed deals the same ones however many
   * extra words are accepted. If that order spells an extra word, they are laid out in another.
   */
  private Optional<Rack> scrambled(String word, Random random) {
    // Going by way of a second fair order makes sure that Shuffle has one to go to.
    return stirred(Rack.dealt(word), random, lexicon::isFairToCore)
        .flatMap(first -> stirred(first, random, lexicon::isFairToCore))
        .map(second -> Rack.dealt(second.pool()))
        .map(rack -> lexicon.accepts(rack.pool()) ? shuffled(rack, random).orElse(rack) : rack);
  }

  /** What a word has in common with its anagrams. */
  public static String sorted(String word) {
    char[] letters = word.toCharArray();
    Arrays.sort(letters);
    return new String(letters);
  }
}
