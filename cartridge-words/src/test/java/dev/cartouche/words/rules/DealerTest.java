package dev.cartouche.words.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.words.rules.lexicon.Difficulty;
import dev.cartouche.words.rules.lexicon.Lexicon;
import dev.cartouche.words.rules.lexicon.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DealerTest {
  private static final Lexicon LEXICON = Lexicon.load();
  private static final Dealer DEALER = new Dealer(LEXICON);

  @Test
  void noScrambleOfAnyTargetIsAWordOrOffensive() {
    Random random = new Random(1);
    for (Target target : LEXICON.targets()) {
      Rack rack = Rack.dealt(target.word());
      for (int shuffle = 0; shuffle < 3; shuffle++) {
        rack = DEALER.shuffled(rack, random).orElse(rack);
        assertFair(rack.pool(), target);
      }
    }
  }

  @Property(seed = "3", tries = 60)
  void aDealIsFairAndCanBeShuffledWithTilesPlaced(
      @ForAll long seed, @ForAll @IntRange(min = -2, max = 40) int level) {
    Run run = DEALER.start(Mode.TIMED, seed, level);
    assertThat(DEALER.start(Mode.TIMED, seed, level)).isEqualTo(run);
    assertFair(run.rack().pool(), run.target());
    assertThat(DEALER.shuffled(run.rack(), new Random(seed))).isPresent();

    Rack begun = run.rack().tap(1);
    Rack shuffled = DEALER.shuffled(begun, new Random(seed)).orElse(begun);
    assertThat(shuffled.row()).isEqualTo(begun.row());
    assertFair(shuffled.cleared().pool(), run.target());
  }

  @Test
  void aRunClimbsFromShortEverydayWordsToLongHardOnesAndNeverRepeats() {
    List<Target> targets = new ArrayList<>();
    Run run = DEALER.start(Mode.TIMED, 7, 1);
    for (int word = 0; word < 300; word++) {
      targets.add(run.target());
      run = DEALER.next(run);
    }
    assertThat(targets.stream().map(target -> Dealer.sorted(target.word())))
        .doesNotHaveDuplicates();
    assertThat(targets.subList(0, 5))
        .allMatch(target -> target.word().length() <= 4)
        .allMatch(target -> target.difficulty() == Difficulty.EVERYDAY);
    assertThat(targets.subList(29, 100))
        .allMatch(target -> target.word().length() == 10)
        .allMatch(target -> target.difficulty() == Difficulty.HARD);
  }

  /** These are the tiles of version 1.0.0, to which "ide" was no word. */
  @Test
  void aSeedDealsTheTilesThatItAlwaysDidButNeverLaysThemOutAsAWord() {
    List<String> dealt = new ArrayList<>();
    for (Run run = DEALER.start(Mode.TIMED, 12, 1); run.level() <= 32; run = DEALER.next(run)) {
      dealt.add(run.rack().letters());
      assertFair(run.rack().pool(), run.target());
    }
    assertThat(dealt).anyMatch(LEXICON::accepts);
    assertThat(String.join(" ", dealt))
        .isEqualTo(
            "bxo ide lfil rpia tlfi lkisl aglf eianv bduil trtlea nsepd lysmbo altlew"
                + " wfarear oersyt ryptevo lieusit guvsioor oovdaac aiperdas mishiidn agidnsosi"
                + " aaoaipnr iortntaip dleushooh tcynmraome treryirto opnraagadp ceomhnerpd"
                + " tuxietlaon rdsyoiaitl dndpnyceee");
  }

  @Test
  void playGoesOnWhenEveryWordHasBeenSolved() {
    Run run = DEALER.start(Mode.TIMED, 1, 1);
    List<String> all = LEXICON.targets().stream().map(Target::word).toList();
    Run next =
        DEALER.next(
            new Run(
                Mode.TIMED,
                1,
                1,
                Run.LAST_LEVEL,
                Run.TOP_SCORE,
                all,
                run.target(),
                run.rack(),
                List.of(),
                run.clock()));
    assertThat(next.rack().size()).isEqualTo(10);
    assertThat(next.score()).isEqualTo(Run.TOP_SCORE);
  }

  @Test
  void anyWordOfAllTheLettersIsRight() {
    assertThat(solves("decimal", "medical")).isTrue();
    assertThat(solves("brief", "fibre")).isTrue();
    assertThat(solves("brief", "fiber")).isTrue();
    assertThat(solves("stop", "pots")).isTrue();
    assertThat(solves("stop", "pot")).isFalse();
    assertThat(solves("stop", "ptos")).isFalse();
  }

  @Test
  void longerWordsAndTimeLeftAreWorthMore() {
    Run three = DEALER.start(Mode.TIMED, 1, 1);
    Run late = three.ticked();
    while (late.clock().seconds() > 30) {
      late = late.ticked();
    }
    assertThat(DEALER.next(late).score()).isPositive().isLessThan(DEALER.next(three).score());
    assertThat(DEALER.next(late).clock()).isEqualTo(Clock.FULL);
    assertThat(DEALER.start(Mode.TIMED, 1, 3).points()).isGreaterThan(three.points());
  }

  private static boolean solves(String word, String typed) {
    Rack rack = Rack.dealt(word);
    for (int i = 0; i < typed.length(); i++) {
      rack = rack.tap(rack.inPool(typed.charAt(i)).orElseThrow());
    }
    return DEALER.isSolved(
        new Run(
            Mode.TIMED,
            0,
            1,
            1,
            0,
            List.of(),
            new Target(word, "a hint", 50),
            rack,
            List.of(),
            Clock.FULL));
  }

  private static void assertFair(String scramble, Target target) {
    assertThat(Dealer.sorted(scramble)).isEqualTo(Dealer.sorted(target.word()));
    assertThat(LEXICON.accepts(scramble) || LEXICON.isOffensive(scramble)).as(scramble).isFalse();
  }
}
