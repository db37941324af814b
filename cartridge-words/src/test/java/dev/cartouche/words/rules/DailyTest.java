package dev.cartouche.words.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.words.rules.lexicon.Lexicon;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DailyTest {
  private static final LocalDate FIRST = LocalDate.of(2026, 1, 1);
  private static final Lexicon LEXICON = Lexicon.load();
  private static final Dealer DEALER = new Dealer(LEXICON);

  @Test
  void aDayIsTheSameForEveryone() {
    assertThat(play(FIRST)).containsExactly("cave", "onset", "mutual", "atheist", "reproach");
  }

  @Test
  @Tag("soak")
  void aYearIsSolvableAndNoWordReturnsWithin150Days() {
    List<String> words = new ArrayList<>();
    for (int day = 0; day < 366; day++) {
      List<String> set = play(FIRST.plusDays(day));
      assertThat(set).extracting(String::length).containsExactly(4, 5, 6, 7, 8);
      assertThat(words.subList(5 * Math.max(0, day - 150), 5 * day))
          .doesNotContainAnyElementsOf(set);
      words.addAll(set);
    }
  }

  /** Spells each word from its tiles. */
  private static List<String> play(LocalDate day) {
    Run run = DEALER.daily(day);
    while (!run.isComplete()) {
      assertThat(LEXICON.isFairScramble(run.rack().pool())).isTrue();
      String word = run.target().word();
      for (int i = 0; i < word.length(); i++) {
        run = run.with(run.rack().tap(run.rack().inPool(word.charAt(i)).orElseThrow()));
      }
      assertThat(DEALER.isSolved(run)).isTrue();
      run = DEALER.next(run);
    }
    return run.solved();
  }
}
