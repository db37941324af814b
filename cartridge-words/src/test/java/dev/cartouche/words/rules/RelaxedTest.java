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

class RelaxedTest {
  private static final Dealer DEALER = new Dealer(Lexicon.load());

  @Test
  void lengthsStayMixedAndASkippedWordScoresNothingAndNeverReturns() {
    List<Target> targets = new ArrayList<>();
    Run run = DEALER.start(Mode.RELAXED, 5, 1);
    for (int word = 0; word < 60; word++) {
      targets.add(run.target());
      run = DEALER.skip(run);
    }
    assertThat(run.score()).isZero();
    assertThat(targets).doesNotHaveDuplicates().noneMatch(t -> t.difficulty() == Difficulty.HARD);
    assertThat(targets.subList(40, 60).stream().map(target -> target.word().length()))
        .contains(3, 4, 5, 6, 7, 8, 9, 10);
  }

  @Test
  void timeDoesNotPass() {
    Run run = DEALER.start(Mode.RELAXED, 5, 1);
    assertThat(run.ticked()).isEqualTo(run);
  }

  @Property(seed = "4", tries = 60)
  void revealingFinishesAnyRowAndEachLetterIsPaidForOnce(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 17) int level) {
    Run run = DEALER.start(Mode.RELAXED, seed, level);
    String word = run.target().word();
    int size = word.length();
    Random random = new Random(seed);
    for (int press = 0; press <= size && !run.rack().row().equals(word); press++) {
      for (int move = random.nextInt(2 * size); move > 0; move--) {
        run = run.with(run.rack().move(random.nextInt(size), random.nextInt(2 * size)));
      }
      int before = run.revealed().size();
      run = run.reveal();
      Rack rack = run.rack();
      assertThat(Rack.isLayout(size, rack.places(), rack.slots())).isTrue();
      assertThat(run.points()).isEqualTo(10 * size * (size - run.revealed().size()));
      if (!rack.row().equals(word)) {
        assertThat(run.revealed()).doesNotHaveDuplicates().hasSize(before + 1);
        assertThat(rack.agrees(word, run.revealed().get(before))).isTrue();
      }
    }
    assertThat(run.rack().row()).isEqualTo(word);
  }
}
