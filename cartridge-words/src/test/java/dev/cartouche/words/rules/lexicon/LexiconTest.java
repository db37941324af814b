package dev.cartouche.words.rules.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LexiconTest {
  private static final Lexicon LEXICON = Lexicon.load();

  @Test
  void acceptsBothSpellingsAndInflections() {
    assertThat(
            words(
                "colour color realise realize plough plow tyre tire centre center sceptic skeptic"
                    + " travelled traveled judgement judgment grey gray gaol mice geese went ran"
                    + " quicker quickest quickly medical decimal claimed cafe naive email a i"))
        .allMatch(LEXICON::accepts);
  }

  @Test
  void acceptsRareAndModernWordsButSetsNoneOfThem() {
    assertThat(words("tase tased vlog emoji selfie upvote wifi halloumi qat zax"))
        .allMatch(LEXICON::accepts)
        .noneMatch(LEXICON::isFairScramble)
        .allMatch(word -> LEXICON.target(word).isEmpty());
  }

  @Test
  void refusesNamesAbbreviationsAndNonWords() {
    assertThat(
            words(
                "london paris monday jane kyle colorado nasa etc mph kcal hhd mb ln b ts xiv"
                    + " dog's don't aet teh woulds anythings a1 日本"))
        .noneMatch(LEXICON::accepts);
    assertThat(List.of("", " ", "cat ", "x".repeat(5000))).noneMatch(LEXICON::accepts);
    assertThat(LEXICON.anagrams("")).isEmpty();
    assertThat(LEXICON.anagrams("a-e")).isEmpty();
  }

  @Test
  void acceptsEveryListedWordAndFindsItsAnagrams() throws IOException {
    List<String> all = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/main/dictionary/scowl"))) {
      for (Path file : files.sorted().toList()) {
        all.addAll(Files.readAllLines(file));
      }
    }
    Files.readAllLines(Path.of("src/main/dictionary/modern-words.txt")).stream()
        .filter(line -> !line.startsWith("#"))
        .forEach(line -> all.addAll(words(line)));
    assertThat(all).hasSizeGreaterThan(200_000).allMatch(LEXICON::accepts);
    Map<String, List<String>> families =
        all.stream().collect(Collectors.groupingBy(LexiconTest::sorted));
    for (int i = 0; i < all.size(); i += 211) {
      String letters = sorted(all.get(i));
      assertThat(LEXICON.anagrams(letters))
          .isSorted()
          .containsExactlyInAnyOrderElementsOf(families.get(letters));
    }
  }

  @Test
  void ignoresLetterCaseAndAccents() {
    assertThat(words("MEDICAL Medical MEDİCAL medıcal CAFÉ naïve")).allMatch(LEXICON::accepts);
    assertThat(LEXICON.target("PLOUGH")).isPresent();
    assertThat(LEXICON.target("ghlopu")).isEmpty();
  }

  @Test
  void blocksOurOwnWordsAndThoseWordNetMarks() {
    // The last two come only from WordNet's labels, and the two before are inflections.
    for (String word : words(rot13("shpx avttre cnxv juberf snegrq cncvfg ubefrfuvg"))) {
      assertThat(LEXICON.isBlocked(word)).as(rot13(word)).isTrue();
      assertThat(LEXICON.isOffensive("Q" + word.toUpperCase(Locale.ROOT) + "Z")).isTrue();
      assertThat(LEXICON.isFairScramble("q" + word)).isFalse();
    }
    assertThat(words("class spiced boy frog grape")).noneMatch(LEXICON::isBlocked);
  }

  @Test
  void aFairScrambleIsNoWord() {
    assertThat(LEXICON.isFairScramble("ghlopu")).isTrue();
    assertThat(LEXICON.isFairScramble("plough")).isFalse();
  }

  static String rot13(String text) {
    StringBuilder out = new StringBuilder();
    text.chars().forEach(c -> out.append((char) (c < 'a' ? c : 'a' + (c - 'a' + 13) % 26)));
    return out.toString();
  }

  private static String sorted(String word) {
    return word.chars().sorted().mapToObj(Character::toString).collect(Collectors.joining());
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
