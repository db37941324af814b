package dev.cartouche.words.distiller;

import dev.cartouche.words.rules.lexicon.Target;
import dev.cartouche.words.rules.lexicon.WordList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Chooses the words that the game sets. */
record TargetPicker(
    Scowl scowl, WordNet wordNet, WordList core, WordList blocked, HintPicker hints) {
  private static final int LARGEST_SIZE = 35;

  /** The targets, commonest first. */
  List<Target> pickAllBut(Set<String> unwanted) {
    return wordNet.words().stream()
        .filter(word -> word.length() >= Target.SHORTEST && word.length() <= Target.LONGEST)
        .filter(word -> scowl.size(word) <= LARGEST_SIZE && !unwanted.contains(word))
        .filter(word -> !isPaddedForm(word))
        .filter(word -> isPolite(word) && !isInflection(word) && canScramble("", word))
        .flatMap(word -> hints.hint(word).map(h -> new Target(word, h, commonness(word))).stream())
        .sorted(Comparator.comparingInt(Target::commonness).reversed().thenComparing(Target::word))
        .toList();
  }

  private boolean isPolite(String word) {
    return !blocked.contains(word)
        && wordNet.senses(word).stream()
            .noneMatch(sense -> Blocklist.isMarked(word, sense.synset(), wordNet));
  }

  /** WordNet defines "bound" and "arms" by their rarer meanings, not as forms of other words. */
  private boolean isInflection(String word) {
    return wordNet.irregularBases(word).stream().anyMatch(base -> !base.equals(word))
        || (!word.endsWith("ss") && (comesFrom("s", 'n', word) || comesFrom("s", 'v', word)))
        || comesFrom("es", 'n', word)
        || (!word.endsWith("eed") && word.length() > 3 && comesFrom("ed", 'v', word))
        || (word.length() > 4 && comesFrom("ing", 'v', word))
        || (wordNet.has(word, 'a') && (comesFrom("er", 'a', word) || comesFrom("est", 'a', word)));
  }

  /** "Unfasten" and "aptness" make dull puzzles, and their definitions lean on the plain word. */
  private boolean isPaddedForm(String word) {
    return scowl.size(word) > 10
        && (comesFrom("ness", 'a', word)
            || (word.startsWith("un") && scowl.size(word.substring(2)) <= LARGEST_SIZE));
  }

  private boolean comesFrom(String ending, char partOfSpeech, String word) {
    return Stems.without(ending, word).stream()
        .anyMatch(base -> scowl.size(base) <= 50 && wordNet.has(base, partOfSpeech));
  }

  /** Whether the rest of the letters can follow those dealt without making a word or offending. */
  private boolean canScramble(String dealt, String rest) {
    if (rest.isEmpty()) {
      return !core.contains(dealt) && !blocked.occursIn(dealt);
    }
    for (int i = rest.length() - 1; i >= 0; i--) {
      String next = dealt + rest.charAt(i);
      if (!blocked.occursIn(next)
          && canScramble(next, rest.substring(0, i) + rest.substring(i + 1))) {
        return true;
      }
    }
    return false;
  }

  /** SCOWL's size sets the band, and each doubling of WordNet's count moves a word up. */
  private int commonness(String word) {
    int band = scowl.size(word) == 10 ? 50 : scowl.size(word) == 20 ? 35 : 10;
    int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(hints.count(word));
    return Math.min(100, band + 6 * doublings);
  }
}
