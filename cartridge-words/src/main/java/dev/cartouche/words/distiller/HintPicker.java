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
    if (best.count() == 0) {
      // Without counts WordNet's order means nothing, so there must be no choice to make.
      return senses.size() <= 2 ? List.of(best) : List.of();
    }
    return senses.stream().filter(sense -> 2 * weight(sense) >= weight(best)).toList();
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
