package dev.cartouche.words.rules.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WordListTest {
  @Property(seed = "5", tries = 300)
  void agreesWithAPlainList(@ForAll("lists") List<String> words, @ForAll("word") String text) {
    WordList list = WordList.of(words);
    assertThat(list.contains(text)).isEqualTo(words.contains(text));
    assertThat(list.occursIn(text)).isEqualTo(words.stream().anyMatch(text::contains));
    assertThat(list.anagrams(text))
        .isEqualTo(
            words.stream()
                .filter(word -> Arrays.equals(sorted(word), sorted(text)))
                .distinct()
                .sorted()
                .toList());
  }

  @Provide
  Arbitrary<String> word() {
    return Arbitraries.strings().withChars("abz").ofMinLength(1).ofMaxLength(5);
  }

  @Provide
  Arbitrary<List<String>> lists() {
    return word().list().ofMaxSize(40);
  }

  private static int[] sorted(String word) {
    return word.chars().sorted().toArray();
  }
}
