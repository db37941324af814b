package dev.cartouche.words.distiller;

import dev.cartouche.words.distiller.WordNet.Sense;
import dev.cartouche.words.rules.lexicon.WordList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds a word's hint: the definition of the meaning that people think of first, or nothing. */
final class HintPicker {
  private final Scowl scowl;
  private final WordNet wordNet;
  private final Definitions definitions;

  HintPicker(Scowl scowl, WordNet wordNet, WordList blocked) {
    this.scowl = scowl;
    this.wordNet = wordNet;
    this.definitions = new Definitions(scowl, wordNet, blocked);
  }

  Optional<String> hint(String word) {
    return mainSenses(word).stream()
        .flatMap(sense -> definitions.asHint(word, sense.synset()).stream())
        .findFirst();
  }

  /** How often the word was met in WordNet's tagged texts. */
  int count(String word) {
    return senses(word).stream().mapToInt(Sense::count).sum();
  }

  /** The senses that are known to be usual, best first. */
  private List<Sense> mainSenses(String word) {
    List<Sense> senses = senses(word);
    senses.sort(Comparator.comparingInt(HintPicker::weight).reversed().thenComparing(Sense::rank));
    if (senses.isEmpty()) {
      return senses;
    }
    Sense best = senses.get(0);
    if (share(best, senses) <= leastShare(word, best)) {
      return List.of();
    }
    return senses.stream()
        .filter(sense -> sense.equals(best) || isSameIdea(word, sense, best))
        .toList();
  }

  /**
   * The chance that the word has this sense. Each gets one use free, so a few uses prove little.
   */
  private static double share(Sense sense, List<Sense> senses) {
    return (sense.count() + 1.0) / senses.stream().mapToInt(each -> each.count() + 1).sum();
  }

  /** Short words have many senses and few anagrams, and a thing is easier to guess than an idea. */
  private static double leastShare(String word, Sense sense) {
    if (sense.synset().isTangible() && sense.rank() == 1) {
      return 0.24;
    }
    return word.length() <= 4 ? 0.33 : word.length() <= 6 ? 0.5 : 0.6;
  }

  /** Whether a sense is the best one in another part of speech, as the plough is to ploughing. */
  private static boolean isSameIdea(String word, Sense sense, Sense best) {
    return 2 * weight(sense) >= weight(best)
        && best.synset().links("+", word).stream()
            .anyMatch(link -> link.target().equals(sense.synset().id()));
  }

  /** A word on its own is read as a noun more often than it is in running text. */
  private static int weight(Sense sense) {
    return sense.count() * (sense.synset().partOfSpeech() == 'n' ? 3 : 2);
  }

  /** The senses that are not names. The texts are American, so "plough" is counted as "plow". */
  private List<Sense> senses(String word) {
    List<Sense> senses = new ArrayList<>();
    for (Sense sense : wordNet.senses(word)) {
      Synset synset = sense.synset();
      if (synset.lemmas().contains(word)) {
        int count = sense.count();
        for (String lemma : synset.lemmas()) {
          if (scowl.isOtherSpelling(lemma) && lemma.regionMatches(0, word, 0, 2)) {
            count += countOf(lemma, synset);
          }
        }
        senses.add(new Sense(synset, sense.rank(), count));
      }
    }
    return senses;
  }

  private int countOf(String word, Synset synset) {
    return wordNet.senses(word).stream()
        .filter(sense -> sense.synset().id().equals(synset.id()))
        .mapToInt(Sense::count)
        .sum();
  }
}
