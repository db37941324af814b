package dev.cartouche.words.rules.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks every target by rules written apart from the distiller's. */
class TargetsTest {
  private static final Lexicon LEXICON = Lexicon.load();
  private static final List<Target> TARGETS = LEXICON.targets();

  @Test
  void thereAreEnoughOfEveryLengthAndDifficulty() {
    assertThat(TARGETS).hasSizeGreaterThanOrEqualTo(3000);
    assertThat(TARGETS.stream().map(Target::word))
        .doesNotHaveDuplicates()
        .isSorted()
        .allMatch(word -> word.matches("[a-z]{3,10}") && LEXICON.accepts(word));
    for (int length = Target.SHORTEST; length <= Target.LONGEST; length++) {
      for (Difficulty difficulty : Difficulty.values()) {
        assertThat(targets(length, difficulty)).hasSizeGreaterThanOrEqualTo(20);
      }
    }
  }

  @Test
  void difficultyFollowsHowWellAWordIsKnown() {
    assertThat(targets(3, Difficulty.EVERYDAY)).contains("bed", "car", "sun");
    assertThat(targets(10, Difficulty.HARD)).contains("equanimity", "promontory");
  }

  @Test
  void ploughIsAboutFarming() {
    assertThat(LEXICON.target("plough").orElseThrow().hint()).contains("farm", "soil");
  }

  @Test
  void everyEverydayTargetHasAHintOfOurOwn() throws IOException {
    Set<String> own = Set.copyOf(Files.readAllLines(Path.of("src/main/dictionary/hints.txt")));
    assertThat(TARGETS)
        .filteredOn(target -> target.difficulty() == Difficulty.EVERYDAY)
        .isNotEmpty()
        .allMatch(target -> own.contains(target.word() + " " + target.hint()));
  }

  @Test
  void hintsAreShortPlainAndNameNobody() {
    assertThat(TARGETS).allMatch(target -> target.hint().matches("[a-z0-9 ,;()'-]{20,120}"));
  }

  @Test
  void noHintGivesAwayItsWordOrStem() {
    assertThat(givesAway(new Target("baker", "someone who bakes bread", 0))).isTrue();
    assertThat(givesAway(new Target("unhappy", "not happy", 0))).isTrue();
    assertThat(TARGETS.stream().filter(TargetsTest::givesAway)).isEmpty();
  }

  @Test
  void noTargetOrHintIsOnTheBlocklist() throws IOException {
    Set<String> own =
        Files.readAllLines(Path.of("src/main/dictionary/blocklist.rot13")).stream()
            .filter(line -> !line.startsWith("#"))
            .flatMap(line -> words(LexiconTest.rot13(line)))
            .collect(Collectors.toSet());
    assertThat(own).hasSizeGreaterThan(200).allMatch(LEXICON::isBlocked);
    assertThat(TARGETS.stream().flatMap(target -> words(target.word() + " " + target.hint())))
        .noneMatch(LEXICON::isBlocked);
  }

  @Test
  void everyTargetHasAFairScramble() {
    Random random = new Random(1);
    assertThat(TARGETS.stream().filter(target -> !scrambles(target.word(), random))).isEmpty();
  }

  private static boolean scrambles(String word, Random random) {
    List<String> letters = new ArrayList<>(word.chars().mapToObj(Character::toString).toList());
    for (int attempt = 0; attempt < 200; attempt++) {
      Collections.shuffle(letters, random);
      if (LEXICON.isFairScramble(String.join("", letters))) {
        return true;
      }
    }
    return false;
  }

  private static boolean givesAway(Target target) {
    String word = target.word();
    return target.hint().contains(word)
        || words(target.hint())
            .filter(other -> !List.of("the", "and", "for", "not", "with", "that").contains(other))
            .anyMatch(
                other ->
                    (stem(other).length() > 2 && stem(other).equals(stem(word)))
                        || (other.length() > 3 && word.contains(other))
                        || other.regionMatches(0, word, 0, 4));
  }

  private static String stem(String word) {
    return word.replaceFirst("(?<=...)(e|y|s|es|ies|ed|ied|er|ers|ing|ly|ness|ful|less)$", "");
  }

  private static Stream<String> words(String text) {
    return Stream.of(text.split("[^a-z]+")).filter(word -> !word.isEmpty());
  }

  private static List<String> targets(int length, Difficulty difficulty) {
    return TARGETS.stream()
        .filter(target -> target.word().length() == length && target.difficulty() == difficulty)
        .map(Target::word)
        .toList();
  }
}
