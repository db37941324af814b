package dev.cartouche.words.distiller;

import dev.cartouche.words.distiller.WordNet.Sense;
import dev.cartouche.words.rules.lexicon.WordList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Joins our own list of offensive words with those that WordNet marks. */
final class Blocklist {
  private static final Set<String> LABELS = Set.of("disparagement", "ethnic_slur", "obscenity");

  /** Many senses carry their label only in the definition. */
  private static final Pattern LABEL_IN_WORDS =
      Pattern.compile(
          "(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting)"
              + " (term|name|word|slang|reference)|ethnic slur|\\((offensive|derogatory|vulgar)");

  private Blocklist() {}

  /** Our words, those with at least half their senses marked, and the inflections of both. */
  static WordList of(Set<String> ownInRot13, WordNet wordNet, Scowl scowl) {
    Set<String> bases = new HashSet<>();
    ownInRot13.forEach(word -> bases.add(rot13(word)));
    for (String word : wordNet.words()) {
      List<Sense> senses = wordNet.senses(word);
      long marked = senses.stream().filter(s -> isMarked(word, s.synset(), wordNet)).count();
      if (2 * marked >= senses.size() && word.length() > 2) {
        bases.add(word);
      }
    }
    Set<String> blocked = new HashSet<>(bases);
    for (String base : bases) {
      blocked.add(base + "s");
      for (String form : Stems.inflections(base)) {
        // A short word's seeming inflections are often other words, as "spiced" is.
        if (scowl.words().contains(form) && !Stems.mayComeFromAnother(form, bases, scowl)) {
          blocked.add(form);
        }
      }
    }
    return WordList.of(blocked);
  }

  static boolean isMarked(String word, Synset synset, WordNet wordNet) {
    return wordNet.labels(";u", word, synset).stream().anyMatch(LABELS::contains)
        || LABEL_IN_WORDS.matcher(synset.definition()).find();
  }

  private static String rot13(String word) {
    StringBuilder plain = new StringBuilder();
    word.chars().forEach(c -> plain.append((char) ('a' + (c - 'a' + 13) % 26)));
    return plain.toString();
  }
}
