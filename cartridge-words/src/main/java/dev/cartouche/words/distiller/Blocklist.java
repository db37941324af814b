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

  /** Many senses carry their label only in the definition, as in "offensive term for". */
  private static final List<String> WARNINGS =
      List.of(
          "offensive", "obscene", "vulgar", "derogatory", "disparaging", "pejorative", "insulting");

  private static final Pattern AFTER_WARNING = Pattern.compile(" (term|name|word|slang|reference)");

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
        || warns(synset.definition());
  }

  private static boolean warns(String definition) {
    for (String warning : WARNINGS) {
      int at = definition.indexOf(warning);
      if (at >= 0
          && AFTER_WARNING.matcher(definition.substring(at + warning.length())).lookingAt()) {
        return true;
      }
    }
    return definition.contains("ethnic slur")
        || WARNINGS.stream()
            .anyMatch(w -> definition.startsWith(w, 1) && definition.startsWith("("));
  }

  private static String rot13(String word) {
    StringBuilder plain = new StringBuilder();
    word.chars().forEach(c -> plain.append((char) ('a' + (c - 'a' + 13) % 26)));
    return plain.toString();
  }
}
